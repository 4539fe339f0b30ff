// A table that would take too long to become a decision tree is kept as Golly keeps it: for each state of each cell, a bit
// for every transition that allows it. A step is then slower, but the rule is ready at once.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { type DecisionTree, MIDDLE } from '../decision-tree.ts';
import { imagesOfRing } from '../neighbourhood.ts';
import type { StateSet, TableSection, Transition } from './table-section.ts';

/** The kernel tries so many transitions at once. */
const GROUP = 128;
const BYTES_PER_TRANSITION = 160;

export function listTransitions(table: TableSection, budget: Budget): DecisionTree {
  const { states, layout } = table;
  const all: Transition[] = [];
  const keys = new WeakMap<StateSet, string>();
  const keyOf = (set: StateSet): string => keys.get(set) ?? (keys.set(set, String(set.toSorted())).get(set) as string);
  for (const { inputs, output } of table.transitions) {
    const [middle, ...ring] = inputs;
    const images =
      table.symmetry === 'permute'
        ? ordersOf(ring, keyOf)
        : imagesOfRing(ring.length, table.symmetry).map((image) => image.map((from) => ring[from]));
    for (const image of images) {
      budget.spend(COST.expandTransition);
      budget.hold('transitions', BYTES_PER_TRANSITION * all.push({ inputs: [middle, ...image], output }));
    }
  }

  const groups = Math.max(1, Math.ceil(all.length / GROUP));
  const words = (groups * GROUP) / 32;
  budget.hold('decision tree', 4 * (9 * states * words + all.length));
  const nodes = new Uint32Array(9 * states * words + all.length);
  const places = [MIDDLE, ...layout.ring];
  // A cell that is no neighbour allows every transition.
  for (let place = 0; place < 9; place++)
    if (!places.includes(place)) nodes.fill(-1, place * states * words, (place + 1) * states * words);
  for (const [index, { inputs, output }] of all.entries()) {
    for (const [at, set] of inputs.entries()) {
      budget.spend(COST.compareListItem * set.length);
      for (const state of set) nodes[(places[at] * states + state) * words + (index >> 5)] |= 1 << index;
    }
    nodes[9 * states * words + index] = output;
  }
  return { states, cells: 9, isMiddleFirst: false, nodes, root: 0, listWords: words };
}

/** Each different order of some sets. */
function* ordersOf(sets: readonly StateSet[], keyOf: (set: StateSet) => string): Generator<StateSet[]> {
  if (sets.length === 0) yield [];
  for (const [at, first] of sets.entries()) {
    if (sets.findIndex((set) => keyOf(set) === keyOf(first)) < at) continue;
    for (const rest of ordersOf(sets.toSpliced(at, 1), keyOf)) yield [first, ...rest];
  }
}
