export const ENGLISH = {
  locale: 'en',
  player: 'Cellular automaton',
  keys: 'Enter plays and pauses, Space steps, B steps back, R resets, the arrows pan, [ and ] zoom, F fits, - and + set the speed.',
  editingKeys: 'Shift with the arrows moves a cursor, and X toggles its cell.',
  play: 'Play',
  pause: 'Pause',
  step: 'Step forward',
  back: 'Step back',
  reset: 'Reset',
  speed: 'Speed',
  perSecond: 'generations a second',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit and follow',
  draw: 'Draw',
  erase: 'Erase',
  select: 'Select',
  move: 'Pan',
  undo: 'Undo',
  redo: 'Redo',
  generation: 'Generation',
  population: 'Population',
  waiting: 'Computing generation',
  stop: 'Stop',
};

export type Labels = typeof ENGLISH;

const SPANISH: Labels = {
  locale: 'es',
  player: 'Autómata celular',
  keys: 'Intro reproduce y pausa, Espacio avanza, B retrocede, R reinicia, las flechas desplazan, [ y ] cambian el zoom, F encuadra, - y + cambian la velocidad.',
  editingKeys: 'Mayús con las flechas mueve un cursor, y X cambia su célula.',
  play: 'Reproducir',
  pause: 'Pausar',
  step: 'Avanzar un paso',
  back: 'Retroceder un paso',
  reset: 'Reiniciar',
  speed: 'Velocidad',
  perSecond: 'generaciones por segundo',
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  fit: 'Encuadrar y seguir',
  draw: 'Dibujar',
  erase: 'Borrar',
  select: 'Seleccionar',
  move: 'Desplazar',
  undo: 'Deshacer',
  redo: 'Rehacer',
  generation: 'Generación',
  population: 'Población',
  waiting: 'Calculando la generación',
  stop: 'Detener',
};

export function labelsFor(element: Element): Labels {
  return /^es\b/i.test(element.closest('[lang]')?.getAttribute('lang') ?? '') ? SPANISH : ENGLISH;
}
