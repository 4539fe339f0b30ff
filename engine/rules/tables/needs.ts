// What a transition still needs, part of the way through the neighbours: a set of states for each that is left.
//
// Under `permute` it needs those sets in any order, so a neighbour may use up any one that it fits, and the 40,320
// orders are never listed.

import type { Budget } from '../../budget.ts';
import { ListStore } from '../list-store.ts';
import type { StateSet } from './table-section.ts';

/** One way in which the next neighbour can fit. */
export interface NeedStep {
  readonly states: StateSet;
  /** The need that is then left. */
  readonly rest: number;
}

/** Sets and needs go by number, and equal ones have the same. */
export class Needs {
  private readonly setStore: ListStore;
  private readonly sets: StateSet[] = [];
  private readonly setIds = new WeakMap<StateSet, number>();
  private readonly needs: ListStore;
  private readonly steps: Array<readonly NeedStep[] | undefined> = [];
  private readonly sure: boolean[] = [];

  constructor(
    private readonly states: number,
    private readonly isInAnyOrder: boolean,
    budget: Budget,
  ) {
    this.setStore = new ListStore('sets of states', budget);
    this.needs = new ListStore('needs of transitions', budget);
  }

  setId(set: StateSet): number {
    const id = this.setIds.get(set) ?? this.setStore.idOf(set.toSorted(ascending));
    this.setIds.set(set, id);
    this.sets[id] ??= set;
    return id;
  }

  idOf(sets: number[]): number {
    const need = this.needs.idOf(this.isInAnyOrder ? sets.sort(ascending) : sets);
    if (need === this.sure.length) {
      this.sure.push(sets.every((set) => this.sets[set].length === this.states));
      this.steps.push(undefined);
    }
    return need;
  }

  /** Is a need met whatever states the remaining neighbours are in? */
  isSure(need: number): boolean {
    return this.sure[need];
  }

  stepsOf(need: number): readonly NeedStep[] {
    this.steps[need] ??= this.findSteps([...this.needs.list(need)]);
    return this.steps[need];
  }

  private findSteps(sets: readonly number[]): NeedStep[] {
    const choices = this.isInAnyOrder ? [...new Set(sets)] : [sets[0]];
    return choices.map((set) => ({ states: this.sets[set], rest: this.idOf(sets.toSpliced(sets.indexOf(set), 1)) }));
  }
}

function ascending(a: number, b: number): number {
  return a - b;
}
