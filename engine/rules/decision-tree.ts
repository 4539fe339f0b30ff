// A rule with any number of states, as Golly's `@TREE` has it: each node asks for the state of one cell, and the
// answers lead to the middle cell's next state. Equal nodes are shared.

import type { Budget } from '../budget.ts';
import { lowestBit } from '../cells/bits.ts';
import { ListStore } from './list-store.ts';

export interface DecisionTree {
  readonly states: number;
  /** How many cells are asked. `placesAsked` gives their order. */
  readonly cells: 5 | 9;
  /** Golly's trees ask for the middle cell last. A table's tree is far smaller if it asks for that first. */
  readonly isMiddleFirst: boolean;
  /** A node is `states` entries. Each is the index of the next node's first entry, or in the last level a state. */
  readonly nodes: Uint32Array;
  readonly root: number;
  /** If `nodes` is no tree but the list of `tables/transition-list.ts`: the words for each state of each cell. */
  readonly listWords?: number;
}

type TreeShape = Pick<DecisionTree, 'states' | 'cells' | 'isMiddleFirst'>;

// A place is a cell's index among the nine in reading order.
export const MIDDLE = 4;
export const NEIGHBOURS_ASKED = { 5: [1, 3, 5, 7], 9: [0, 2, 6, 8, 1, 3, 5, 7] } as const;

export function placesAsked({ cells, isMiddleFirst }: TreeShape): number[] {
  return isMiddleFirst ? [MIDDLE, ...NEIGHBOURS_ASKED[cells]] : [...NEIGHBOURS_ASKED[cells], MIDDLE];
}

/** @param nine States in reading order. */
export function decide(tree: DecisionTree, nine: ArrayLike<number>): number {
  const { cells, isMiddleFirst, nodes, root, listWords } = tree;
  if (listWords) return firstThatFits(tree, listWords, nine);
  let at = isMiddleFirst ? nodes[root + nine[MIDDLE]] : root;
  for (const place of NEIGHBOURS_ASKED[cells]) at = nodes[at + nine[place]];
  return isMiddleFirst ? at : nodes[at + nine[MIDDLE]];
}

function firstThatFits({ nodes, states }: DecisionTree, words: number, nine: ArrayLike<number>): number {
  for (let word = 0; word < words; word++) {
    let fitting = -1;
    for (let place = 0; place < 9 && fitting !== 0; place++)
      fitting &= nodes[(place * states + nine[place]) * words + word];
    if (fitting !== 0) return nodes[9 * states * words + 32 * word + lowestBit(fitting)];
  }
  return nine[MIDDLE];
}

/** A rule that reads the neighbours one by one, and sums up in a number all that matters of those it has read. */
export interface Summariser {
  readonly states: number;
  readonly cells: DecisionTree['cells'];
  /** The summary after one more neighbour. It is 0 before the first. */
  add(summary: number, place: number, state: number): number;
  /** The next state of the middle cell. */
  outcome(summary: number, middle: number): number;
}

/** Takes time for each different summary, however many neighbourhoods share it. */
export function buildDecisionTree(rule: Summariser, budget: Budget): DecisionTree {
  const { states, cells } = rule;
  const shape = { states, cells, isMiddleFirst: false };
  const builder = new DecisionTreeBuilder(shape, budget);
  const places = placesAsked(shape);
  const known = places.map(() => new Map<number, number>());
  const nodeFor = (depth: number, summary: number): number => {
    let node = known[depth].get(summary);
    if (node !== undefined) return node;
    const place = places[depth];
    const entries: number[] = [];
    for (let state = 0; state < states; state++) {
      entries.push(
        place === MIDDLE ? rule.outcome(summary, state) : nodeFor(depth + 1, rule.add(summary, place, state)),
      );
    }
    node = builder.add(depth, entries);
    known[depth].set(summary, node);
    return node;
  };
  return builder.finish(nodeFor(0, 0));
}

/** Takes nodes, children first, and keeps each different one once. */
export class DecisionTreeBuilder {
  private readonly store: ListStore;

  constructor(
    private readonly shape: TreeShape,
    budget: Budget,
  ) {
    this.store = new ListStore('decision tree', budget);
  }

  /** Returns the entry that leads to this node. */
  add(depth: number, entries: readonly number[]): number {
    return this.store.idOf([...entries, depth]) * this.shape.states;
  }

  finish(root: number): DecisionTree {
    const { shape, store } = this;
    const { states } = shape;
    const nodes = new Uint32Array(store.count * states);
    for (let id = 0; id < store.count; id++) nodes.set(store.list(id).subarray(0, states), id * states);
    return { ...shape, nodes, root };
  }
}
