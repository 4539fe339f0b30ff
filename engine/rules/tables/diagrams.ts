// Decision diagrams over a cell's neighbours. All that matters of the neighbours read so far is which transitions they
// leave possible, and what each of those still needs. So neighbours that leave the same are followed only once.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { ListStore } from '../list-store.ts';
import { MOST_STATES } from '../rule.ts';
import type { Needs } from './needs.ts';

// A diagram is a number: the next state if that is settled, `UNCHANGED` if no transition fits, or else a node.
export const UNCHANGED = MOST_STATES;
const FIRST_NODE = UNCHANGED + 1;

/** A transition that is still possible: its need and its output, as one number. */
export function candidateOf(need: number, output: number): number {
  return (need << 8) | output;
}

/** In an array that has room to grow. */
export const BYTES_PER_CANDIDATE = 16;

const needOf = (candidate: number): number => candidate >> 8;
const outputOf = (candidate: number): number => candidate & 255;

export class Diagrams {
  private readonly nodes: ListStore;
  private readonly lists: ListStore;
  /** The diagram of each list of candidates. */
  private readonly known = new Map<number, number>();
  /** For each need, the last call of `pruned` that met it. */
  private readonly lastMet: number[] = [];
  private calls = 0;

  constructor(
    private readonly states: number,
    private readonly needs: Needs,
    private readonly budget: Budget,
  ) {
    this.nodes = new ListStore('diagrams', budget);
    this.lists = new ListStore('lists of candidates', budget);
  }

  /** Where a diagram leads when the next neighbour is in this state. */
  after(diagram: number, state: number): number {
    return diagram < FIRST_NODE ? diagram : this.nodes.item(diagram - FIRST_NODE, state);
  }

  /** The diagram that gives the output of the first of these candidates to be met. */
  of(all: readonly number[], depth = 0): number {
    if (all.length === 0) return UNCHANGED;
    if (this.needs.isSure(needOf(all[0]))) return outputOf(all[0]);
    this.budget.spend(COST.sortTransition * all.length);
    const candidates = this.pruned(all);
    const list = this.lists.idOf(candidates);
    const known = this.known.get(list);
    if (known !== undefined) return known;

    const children = this.splitByState(candidates, depth).map((rest) => this.of(rest, depth + 1));
    const isSettled = children.every((child) => child < FIRST_NODE && child === children[0]);
    const diagram = isSettled ? children[0] : FIRST_NODE + this.nodes.idOf(children);
    this.known.set(list, diagram);
    return diagram;
  }

  /** For each state of the next neighbour, the candidates that it leaves. */
  private splitByState(candidates: readonly number[], depth: number): number[][] {
    let count = this.states;
    for (const candidate of candidates)
      for (const { states } of this.needs.stepsOf(needOf(candidate))) count += states.length;
    this.budget.spend(COST.tryTransition * count);
    this.budget.hold(`candidates after ${depth} neighbours`, BYTES_PER_CANDIDATE * count);

    const byState: number[][] = [];
    for (let state = 0; state < this.states; state++) byState.push([]);
    for (const candidate of candidates) {
      for (const { states, rest } of this.needs.stepsOf(needOf(candidate))) {
        for (const state of states) byState[state].push(candidateOf(rest, outputOf(candidate)));
      }
    }
    return byState;
  }

  /** Leaves out the candidates that could never be first. Candidates in a row that have one output may stand in any order, and are sorted. */
  private pruned(candidates: readonly number[]): number[] {
    const kept: number[] = [];
    let run: number[] = [];
    const keepRun = (): void => {
      if (run.length > 1) run.sort((a, b) => a - b);
      for (const candidate of run) kept.push(candidate);
      run = [];
    };
    this.calls++;
    for (const candidate of candidates) {
      const need = needOf(candidate);
      while (this.lastMet.length <= need) this.lastMet.push(0);
      if (this.lastMet[need] === this.calls) continue;
      this.lastMet[need] = this.calls;
      if (run.length > 0 && outputOf(run[0]) !== outputOf(candidate)) keepRun();
      if (this.needs.isSure(need)) return [...kept, candidate];
      run.push(candidate);
    }
    keepRun();
    return kept;
  }
}
