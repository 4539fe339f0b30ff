// The page's own words. Those of a verdict are in `engine/checking/phrases.ts` and `spanish-phrases.ts`.

const en = {
  language: 'English',
  title: 'Is your program right?',
  text: 'Paste what your Game of Life or your bee colony printed. Panal finds the first wrong cell, and often the mistake behind it. Nothing leaves your browser.',
  printed: 'What your program printed',
  placeholder: 'Five or more generations of a random board work best.',
  kind: 'It printed',
  boards: 'boards',
  counts: 'counts',
  rule: 'Rule',
  marks: 'Marks: dead, then alive',
  start: 'Start',
  guessed: 'found for you',
  submit: 'Check',
  tryOne: 'Or try an example',
  examples: { right: 'A right run', inPlace: 'A broken Life', rule: 'Another broken Life', bees: 'Wrong bee counts' },
  states: { empty: 'The verdict appears here', right: 'Right', wrong: 'Wrong', refused: 'This could not be checked' },
  picture: 'The board before the step, the expected board, and yours',
  legend:
    'The red frame is the first wrong cell, and the green frames are its neighbours. On your board, × should be dead and + should be alive.',
  firstBoard: 'The first board, as it was read',
  betterStart: 'The suggested start',
  terminal: 'In a terminal',
};

const es: typeof en = {
  language: 'Español',
  title: '¿Funciona bien tu programa?',
  text: 'Pega lo que imprimió tu Juego de la Vida o tu colonia de abejas. Panal encuentra la primera celda incorrecta y, a menudo, el error que la causa. Nada sale de tu navegador.',
  printed: 'Lo que imprimió tu programa',
  placeholder: 'Lo mejor son cinco generaciones o más de un tablero al azar.',
  kind: 'Imprimió',
  boards: 'tableros',
  counts: 'recuentos',
  rule: 'Regla',
  marks: 'Marcas: muerta y viva',
  start: 'Inicio',
  guessed: 'se deduce',
  submit: 'Comprobar',
  tryOne: 'O prueba un ejemplo',
  examples: { right: 'Todo bien', inPlace: 'Una Vida con un error', rule: 'Otro error', bees: 'Abejas mal contadas' },
  states: {
    empty: 'El veredicto aparecerá aquí',
    right: 'Correcto',
    wrong: 'Incorrecto',
    refused: 'No se pudo comprobar',
  },
  picture: 'El tablero antes del paso, el esperado y el tuyo',
  legend:
    'El marco rojo es la primera celda incorrecta, y los verdes son sus vecinas. En tu tablero, × debería estar muerta y + debería estar viva.',
  firstBoard: 'El primer tablero, tal como se leyó',
  betterStart: 'El inicio sugerido',
  terminal: 'En una terminal',
};

export const TEXTS = { en, es };
