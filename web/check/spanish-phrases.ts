// Every sentence of a verdict, in Spanish.

import type { Phrases } from '../../engine/checking/phrases.ts';
import type { Point, Size } from '../../engine/geometry.ts';
import { quoted } from '../../engine/prose.ts';

const PLACES = [
  'de arriba a la izquierda',
  'de arriba',
  'de arriba a la derecha',
  'de la izquierda',
  '',
  'de la derecha',
  'de abajo a la izquierda',
  'de abajo',
  'de abajo a la derecha',
];
const SIDES = { top: 'superior', bottom: 'inferior', left: 'izquierdo', right: 'derecho' };

const listed = (items: readonly unknown[], word = 'y'): string =>
  items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`.replace(/ y i/, ' e i').replace(/ o 8/, ' u 8');
const counted = (count: number | bigint, noun: string): string =>
  `${count} ${Number(count) === 1 ? noun : noun.replace(/\S+/g, '$&s')}`;
const size = ({ width, height }: Size): string => `${width || '∞'}x${height || '∞'}`;
const either = (counts: readonly number[]): string =>
  `${listed(counts, 'o')} vecina${String(counts) === '1' ? '' : 's'}`;

function sides(some: ReadonlyArray<keyof typeof SIDES>): string {
  if (some.length === 4) return 'todos los bordes';
  return `${some.length > 1 ? 'los bordes' : 'el borde'} ${listed(some.map((side) => SIDES[side]))}`;
}

function cellsThat(places: readonly Point[], noun: string, [one, many]: readonly [string, string]): string | false {
  const names = listed(places.map(([dx, dy]) => PLACES[3 * dy + dx + 4]));
  return places.length > 0 && (places.length > 1 ? `Las ${noun}s ${names} ${many}.` : `La ${noun} ${names} ${one}.`);
}

const mistakes: Phrases['mistakes'] = {
  inPlace: (order) =>
    `Cada celda cambia antes de que sus vecinas la hayan contado, ${{ rows: 'fila por fila', columns: 'columna por columna', backwards: 'de la última a la primera' }[order]}. Escribe la nueva generación en un segundo tablero.`,
  aliased:
    'Desde el segundo paso, cada celda cambia antes de que sus vecinas la hayan contado. El tablero viejo y el nuevo han pasado a ser el mismo: copia cada fila, o intercambia los dos tableros.',
  late: 'Las celdas que van más tarde en el bucle se leen con una generación de retraso. Da a todas su nuevo estado antes de que ninguna cuente.',
  leftOver:
    'Algunas celdas no se escriben nunca, y conservan lo que había antes en el tablero nuevo. Escribe todas las celdas en cada paso, vivas o muertas.',
  thrownAway: 'El tablero nuevo se pierde, y por eso todos son iguales. Guarda lo que devuelve el paso, e imprime eso.',
  transposed: {
    all: 'Las filas y las columnas están intercambiadas: cada tablero nuevo es el correcto, reflejado en su diagonal.',
    neighbours: 'Las filas y las columnas están intercambiadas al contar las vecinas.',
  },
  someWrap: (wrapping) =>
    `Las vecinas dan la vuelta por ${sides(wrapping)}, pero no por los demás.${String(wrapping) === 'top,left' ? ' En Python y en Ruby, el índice -1 es la última celda.' : ''} Trata igual los cuatro lados.`,
  runsOn: (ends) =>
    `En ${sides(ends)}, una fila continúa en la siguiente, como en una sola lista larga. Comprueba la columna además del índice.`,
  skipped: (at, isCleared) =>
    `En ${sides(at)} las celdas no se calculan, así que ${isCleared ? 'siempre están muertas' : 'nunca cambian'}. Haz que los bucles recorran todo el tablero.`,
  uncounted: (at) => `En ${sides(at)} las celdas nunca se cuentan como vecinas. La condición del borde falla por uno.`,
  clamped: 'Un índice que se sale del tablero se devuelve al borde, y esas celdas se cuentan más de una vez.',
  mirrored: 'Un índice que se sale del tablero se refleja hacia dentro, y esas celdas se cuentan dos veces.',
  absolute: 'El índice -1 se convierte en 1, y debería ser la última celda. Suma el tamaño antes de tomar el resto.',
  wrapsShort:
    'Los índices dan la vuelta una celda antes de tiempo. Toma el resto por el tamaño del tablero, no por su último índice.',
  aliveOutside: 'Las celdas de fuera del tablero se cuentan como vivas.',
  otherEdges: (wraps) =>
    wraps
      ? 'Los bordes se unen como en un toro simple, y los de la regla no.'
      : 'Los bordes son paredes, pero deberían estar unidos.',
  noEdges: 'El programa no tiene bordes, pero la regla tiene un tablero finito.',
  miscounted: ({ missed, extra, twice, self, isSquare }) =>
    [
      isSquare && 'Se cuentan las ocho vecinas de un cuadrado, y en esta regla una celda tiene menos.',
      cellsThat(missed, 'vecina', ['no se cuenta', 'no se cuentan']),
      cellsThat(twice, 'vecina', ['se cuenta dos veces', 'se cuentan dos veces']),
      cellsThat(extra, 'celda', ['se cuenta sin ser vecina', 'se cuentan sin ser vecinas']),
      self > 0 && 'Cada celda se cuenta a sí misma como vecina.',
      self < 0 && 'Cada celda se resta a sí misma de la cuenta, sin haberse sumado.',
    ]
      .filter(Boolean)
      .join(' '),
  otherRule: (ran, meant, { born, unborn, survive, die }) => {
    const changes = [
      born.length > 0 && `una celda nace con ${either(born)}`,
      unborn.length > 0 && `ninguna celda nace con ${either(unborn)}`,
      survive.length > 0 && `una celda sobrevive con ${either(survive)}`,
      die.length > 0 && `una celda muere con ${either(die)}`,
    ].filter(Boolean);
    return `El programa sigue la regla ${ran}, no ${meant}${changes.length > 0 ? ': ' : ''}${listed(changes)}.`;
  },
  shifted: (isAhead) =>
    `El programa da un paso de ${isAhead ? 'más' : 'menos'}. La generación 0 es el propio inicio, y la generación N llega tras N pasos.`,
  misreadStart: 'El inicio está escrito para una forma de guardar el panal en una matriz, y las vecinas para otra.',
  otherStart: (cells) =>
    `La regla se cumple, pero desde otro inicio, como ${cells.map(([x, y]) => `(${x}, ${y})`).join(' ')}.`,
  tooSmall: (generation, wraps) =>
    `La matriz es demasiado pequeña: en la generación ${generation} el patrón ${wraps ? 'ya ha dado la vuelta y choca consigo mismo' : 'ya se corta en un borde'}. Usa una mayor, o un conjunto de celdas vivas.`,
};

const refusals: Phrases['refusals'] = {
  noBoards:
    'No se encontró ningún tablero. Imprime cada generación en filas, con una marca para la celda muerta y otra para la viva. Si hay más marcas, indícalas así: .(OX). Si son recuentos, elige «recuentos».',
  oneBoard:
    'No está claro dónde acaba un tablero y empieza el siguiente. Imprime al menos dos, cada uno bajo un título como «Generación 1».',
  unevenRow: (text, cells, width) =>
    `La fila ${quoted(text.trim())} tiene ${counted(cells, 'celda')}, y la mayoría tiene ${width}. Imprime el mismo rectángulo en cada generación.`,
  unevenBoard: (board, rows, height) =>
    `El tablero ${board} tiene ${counted(rows, 'fila')}, y la mayoría tiene ${height}. Imprime el mismo rectángulo en cada generación, con solo dos marcas.`,
  shortened:
    'El programa omitió celdas de una lista, y puso «...» en su lugar. Imprime la matriz entera, fila por fila.',
  whichAlive: (marks) =>
    `Hay un error tanto si la celda viva es ${listed([...marks].map(quoted), 'como si es')}, así que no se sabe cuál lo es. Indica las marcas, primero la muerta: ${marks} o ${[...marks].reverse().join('')}.`,
  otherSize: (boards, grid) =>
    `Los tableros son de ${size(boards)}, pero el de la regla es de ${size(grid)}. Da a la regla ese tamaño, o ninguno.`,
  manyStates: (rule) =>
    `Los tableros se comprueban con reglas de dos estados y alcance uno, y ${rule} no lo es. Comprueba sus recuentos.`,
  skipsGenerations:
    'Según sus títulos, entre un tablero y otro pasan varias generaciones, y no son lo que resulta del primero. Imprime todas las generaciones para encontrar la primera celda incorrecta.',
  tooMuch:
    'Comprobar tanto necesita más cálculo o memoria de lo permitido. Pega menos tableros, o más pequeños, o usa la orden panal.',
  noCounts:
    'No se encontró ningún recuento. Imprime uno por línea desde la generación 0, o cada uno tras su generación, como en «42 1029».',
  badCount: (line, text) =>
    `La línea ${line} es ${quoted(text)}. Pon en cada línea un número entero, o en todas una generación y su recuento. Si son tableros, elige «tableros».`,
};

export const SPANISH: Phrases = {
  mistakes,
  refusals,
  right: (steps, rule, boards, edges) =>
    `${steps === 1 ? 'El único paso sigue' : `Los ${steps} pasos siguen`} ${rule} en ${size(boards)} celdas${edges ? { walls: ', con paredes en los bordes', torus: ', con los bordes unidos como en un toro', plane: ', como una ventana al plano infinito' }[edges] : ''}.`,
  layouts: {
    diagonal: 'Las vecinas en diagonal están arriba a la izquierda y abajo a la derecha.',
    otherDiagonal: 'Las vecinas en diagonal están arriba a la derecha y abajo a la izquierda.',
    offsetRows: 'El panal se guarda en filas desplazadas.',
    offsetColumns: 'El panal se guarda en columnas desplazadas.',
  },
  edgesUntested: 'No pasó nada en los bordes, así que no se pusieron a prueba.',
  partial: (rule, { width, height }) =>
    `Para eso hacen falta celdas vivas fuera de los tableros. Si los tableros son todo el mundo, sus bordes están mal: indica la regla ${rule}:P${width},${height} para paredes, o ${rule}:T${width},${height} para un toro, y verás dónde.`,
  wrongCell: ({ generation, row, column, neighbours, expected }, wasAlive) =>
    `En la generación ${generation}, la celda de la fila ${row} y la columna ${column} tiene ${counted(neighbours, 'vecina viva')}, así que debería ${expected ? (wasAlive ? 'seguir viva' : 'nacer') : wasAlive ? 'morir' : 'seguir muerta'}.`,
  judgedWith: {
    walls: 'Eso es con paredes en los bordes.',
    torus: 'Eso es con los bordes unidos.',
    plane: 'Eso es en el plano infinito.',
  },
  explanations: (all, ofCounts) => {
    const run = ofCounts ? 'todos los recuentos' : 'todos los tableros';
    const texts = all.map((causes) => causes.map(({ summary }) => summary).join(' Además: '));
    if (all.length === 0) return `Ningún error que Panal conozca reproduce ${run}.`;
    if (all.length > 1)
      return `Cada uno de los siguientes errores reproduce ${run}. ${texts.map((text, at) => `(${at + 1}) ${text}`).join(' ')}`;
    return `${all[0].length > 1 ? 'Los siguientes errores juntos reproducen' : 'El siguiente error reproduce'} ${run}. ${texts[0]}`;
  },
  allDie:
    'Todas las celdas mueren en el primer paso, y eso lo causan muchos errores. Imprime cuántas vecinas cuenta esa celda.',
  tooLittle: 'Estos tableros no bastan para saber por qué.',
  onlyRim:
    'En ese tablero solo fallan celdas del borde. Si el programa imprime solo una parte de su mundo, imprímelo entero.',
  tryStart: 'Cinco pasos desde el inicio sugerido mostrarían más.',
  cutShort: 'El último tablero está incompleto, y no se comprobó.',
  coordinates: 'Las celdas se leyeron como pares de columna y fila.',
  rightCounts: (counts, from, to, rule) =>
    counts === 1
      ? `El recuento de la generación ${from} coincide con ${rule}.`
      : `Los ${counts} recuentos, de la generación ${from} a la ${to}, coinciden con ${rule}.`,
  wrongCount: (generation, expected, got) =>
    `La generación ${generation} debería tener ${counted(expected, 'celda viva')}, no ${got}.`,
  tooFewCounts: 'Estos recuentos no bastan para saber por qué. Da uno por cada generación de la 0 a la 20.',
  checkStart: 'La generación 0 es el propio inicio, así que revisa primero sus celdas.',
  printBoards: 'Los tableros muestran más que los recuentos: imprime unos cuantos y compruébalos.',
  captions: {
    title: 'Un paso de un programa, comprobado',
    boards: (step) => [`Generación ${step}`, 'Lo esperado', `Tu generación ${step + 1}`],
    part: (row, column) => `desde fila ${row}, columna ${column}`,
  },
};
