// Which groups of cells must be one object. At each place that several groups reach, every part of a
// split must do alone just what it does in company: bring about the cell that is its own, and no other.
//
// Most places leave no choice. Where one does, as when either of two neighbours could hold back a
// birth, each choice is tried.

import type { Budget } from '../budget.ts';
import { lowestBit } from '../cells/bits.ts';
import { COST } from '../costs.ts';
import { isNineBits } from '../rules/facts.ts';
import { next, type RangeOneRule } from '../rules/rule.ts';
import { nextState } from '../rules/step.ts';
import type { UnionFind } from './union-find.ts';

const BYTES_PER_MEMBER = 8;

/** One place in one phase. */
export interface Site {
  /** For the step from this phase. */
  readonly rule: RangeOneRule;
  /** The live cells among its surroundings, and the bit of each. */
  readonly cells: readonly number[];
  readonly bits: readonly number[];
  /** The cell there next. */
  readonly next: number | undefined;
  /** The state of every cell, at this site or any other. */
  readonly states: readonly number[];
}

/** Some groups, sorted into parts. */
type Partition = readonly number[][];

/** Each way to merge groups into the most parts that run alone. */
export function finestPartitions(sites: readonly Site[], groups: UnionFind, budget: Budget): UnionFind[] {
  let finest: UnionFind[] = [];
  const search = (parts: UnionFind, depth: number): void => {
    budget.hold('partitions', (finest.length + depth) * parts.size * BYTES_PER_MEMBER);
    const choices = mergeWhereForced(sites, parts, budget);
    const most = finest[0]?.count ?? 0;
    if (choices.length === 0 && parts.count > most) finest = [parts];
    else if (choices.length === 0 && parts.count === most) finest.push(parts);
    for (const choice of choices.sort((a, b) => b.length - a.length)) {
      budget.spend(COST.copyMember * parts.size);
      const merged = parts.copy();
      for (const part of choice) for (const group of part) merged.join(part[0], group);
      if (merged.count >= (finest[0]?.count ?? 0)) search(merged, depth + 1);
    }
  };
  search(groups, 1);
  return finest;
}

/** Returns the choices at a site that is still wrong, or none if all are right. */
export function mergeWhereForced(sites: readonly Site[], parts: UnionFind, budget: Budget): Partition[] {
  for (;;) {
    const before = parts.count;
    let choices: Partition[] = [];
    budget.spend(COST.judgeSite * sites.length);
    for (const site of sites) {
      if (isRight(site, parts)) continue;
      choices = choicesAt(site, parts, budget);
      mergeCommon(choices, parts);
    }
    if (parts.count === before) return choices;
  }
}

/** Does each group at a site run alone, as they are? */
function isRight(site: Site, groups: UnionFind): boolean {
  for (const cell of site.cells) if (!runsAlone([groups.of(cell)], site, groups)) return false;
  return site.next === undefined || runsAlone([groups.of(site.next)], site, groups);
}

function choicesAt(site: Site, groups: UnionFind, budget: Budget): Partition[] {
  const cells = site.next === undefined ? site.cells : [...site.cells, site.next];
  const partitions = partitionsOf([...new Set(cells.map((cell) => groups.of(cell)))]);
  budget.spend(COST.judgePartition * partitions.length);
  return partitions.filter((partition) => partition.every((part) => runsAlone(part, site, groups)));
}

function runsAlone(part: readonly number[], site: Site, groups: UnionFind): boolean {
  const { rule, cells, bits, states } = site;
  let surroundings = 0;
  for (let index = 0; index < cells.length; index++) {
    if (part.includes(groups.of(cells[index]))) surroundings |= bits[index];
  }
  const wanted = site.next !== undefined && part.includes(groups.of(site.next)) ? states[site.next] : 0;
  if (isNineBits(rule)) return Number(next(rule, surroundings)) === wanted;
  const around = Array(9).fill(0);
  for (const [index, bit] of bits.entries()) if (surroundings & bit) around[lowestBit(bit)] = states[cells[index]];
  return nextState(rule, around) === wanted;
}

/** At range 1 no more than five groups meet at a place, so these are few. */
function partitionsOf([first, ...rest]: readonly number[]): Partition[] {
  if (first === undefined) return [[]];
  return partitionsOf(rest).flatMap((partition) => [
    [[first], ...partition],
    ...partition.map((part, index) => partition.with(index, [first, ...part])),
  ]);
}

/** Merges the groups that share a part in every choice. */
function mergeCommon(choices: readonly Partition[], groups: UnionFind): void {
  const present = choices[0].flat();
  const partsOf = (group: number): string =>
    String(choices.map((choice) => choice.findIndex((part) => part.includes(group))));
  for (const group of present)
    groups.join(
      group,
      present.find((other) => partsOf(other) === partsOf(group)),
    );
}
