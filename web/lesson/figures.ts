// Every number that the lesson states, and every world that it shows. The texts have no digits of
// their own, and `test/web/lesson.test.ts` holds these to the engine.

import type { Settings } from '../player/settings.ts';

export const FIGURES = {
  lifeNeighbours: 8,
  lifeBirth: [3],
  lifeSurvival: [2, 3],
  beeNeighbours: 6,
  beeBirth: [2, 3, 4],
  beeSurvival: [2, 3],
  beesAtFirst: 6,
  beeGeneration: 42,
  beesThen: 1029,
  pulsarPeriod: 3,
  gliderCells: 5,
  gliderPeriod: 4,
  pufferPeriod: 8,
  gunPeriod: 30,
  cornerCells: 3,
  cornerLifespan: 1,
  rowCells: 4,
  rowLifespan: 2,
  miniSide: 33,
  miniCells: 1089,
  gliderLap: 132,
  gliderCrash: 63,
  maxCells: 187,
  maxGeneration: 1000,
  maxThen: 259_695,
  maxPeak: 305,
  maxLifespan: 87,
  maxRemains: 28,
  inPlaceLifespan: 2,
} as const;

/** The figures as a language writes them. */
export type Figures = Readonly<Record<keyof typeof FIGURES, string>>;

export function figuresIn(locale: string): Figures {
  const numbers = new Intl.NumberFormat(locale);
  const choices = new Intl.ListFormat(locale, { type: 'disjunction' });
  const written = Object.entries(FIGURES).map(([name, value]) => [
    name,
    choices.format([value].flat().map((count) => numbers.format(count))),
  ]);
  return Object.fromEntries(written);
}

export const WORLDS = {
  life: { start: 'r-pentomino', grid: '1', fps: '4' },
  bees: { start: 'bees', grid: '1', fps: '4' },
  beehive: { start: 'beehive' },
  pulsar: { start: 'pulsar', fps: '3' },
  glider: { start: 'glider', fps: '6' },
  puffer: { start: 'blinker-puffer', fps: '15' },
  gun: { start: 'gosper-gun', view: '-2,-2,44,24', fps: '15' },
  blank: { start: 'b', rule: 'mini' },
  corner: { start: 'o-2o', rule: 'mini' },
  row: { start: '4o', rule: 'mini' },
  soup: { start: 'random', seed: '3', percent: '30', fps: '20' },
  lap: { start: 'glider', rule: 'mini', fps: '20' },
  walls: { start: 'glider', rule: 'life:P33,33', fps: '20' },
  max: { start: 'max', fps: '15' },
  miniMax: { start: 'max', rule: 'mini' },
  halfSteps: { start: 'glider', rule: 'life:T11,11', halfstep: '1', fps: '2' },
  together: { start: 'glider', rule: 'mini', fps: '4' },
  inPlace: { start: 'glider', rule: 'mini', update: 'inplace', fps: '2' },
} as const satisfies Record<string, Settings>;

export type WorldName = keyof typeof WORLDS;

export const SPECIMENS = ['beehive', 'pulsar', 'glider', 'puffer', 'gun'] as const;

/** The worlds that each question can be tried in. It opens on the first. */
export const EXPERIMENTS = {
  settling: ['corner', 'row', 'blank'],
  forever: ['soup', 'gun'],
  travelling: ['blank', 'lap', 'walls'],
  filling: ['max', 'miniMax'],
  halves: ['halfSteps'],
  haste: ['inPlace', 'together'],
} as const satisfies Record<string, readonly WorldName[]>;
