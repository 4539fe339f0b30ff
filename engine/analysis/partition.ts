// Which groups of cells must be one object. At each place that several groups reach, every part of a
// split must do alone just what it does in company: bring about the cell that is its own, and no other.
//
// Most places leave no choice. Where one does, as when either of two neighbours could hold back a
// birth, each choice is tried.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { bitsAt, NEIGHBOURS, SELF } from '../rules/neighbourhood.ts';
import { next, type Rule } from '../rules/rule.ts';
import type { UnionFind } from './union-find.ts';

/** One place in one phase: the cell there, each neighbour in the rule's order, and the cell there next. */
export interface Site {
  /** For the step from this phase. */
  readonly rule: Rule;
  readonly own: number | undefined;
  readonly around: ReadonlyArray<number | undefined>;
  readonly next: number | undefined;
}

/** Some groups, sorted into parts. */
type Partition = readonly number[][];

/** Each way to merge groups into the most parts that run alone, as a function from a cell to its part. */
export function finestPartitions(
  sites: readonly Site[],
  groups: UnionFind,
  budget: Budget,
): Array<(cell: number) => number> {
  let finest: UnionFind[] = [];
  const search = (parts: UnionFind, open: readonly Site[]): void => {
    let [contested, choices] = [open, [] as Partition[]];
    for (let before = -1; parts.count !== before; ) {
      [before, choices] = [parts.count, []];
      budget.spend(COST.judgeSite * contested.length);
      contested = contested.filter((site) => groupsAt(site, parts).length > 1);
      for (const site of contested) {
        const present = groupsAt(site, parts);
        const isRight = (partition: Partition): boolean => partition.every((part) => runsAlone(part, site, parts));
        if (isRight(present.map((group) => [group]))) continue;
        const partitions = partitionsOf(present);
        budget.spend(COST.judgePartition * partitions.length);
        choices = partitions.filter(isRight);
        mergeCommon(choices, parts);
      }
    }
    const most = finest[0]?.count ?? 0;
    if (choices.length === 0 && parts.count >= most) finest = parts.count > most ? [parts] : [...finest, parts];
    for (const choice of choices.sort((a, b) => b.length - a.length)) {
      budget.spend(COST.copyMember * parts.size);
      const merged = parts.copy();
      for (const part of choice) for (const group of part) merged.join(part[0], group);
      if (merged.count >= (finest[0]?.count ?? 0)) search(merged, contested);
    }
  };
  search(groups, sites);
  return finest.map((parts) => (cell) => parts.of(cell));
}

function groupsAt({ own, around, next }: Site, groups: UnionFind): number[] {
  return [...new Set([own, ...around, next].flatMap((cell) => (cell === undefined ? [] : [groups.of(cell)])))];
}

function runsAlone(part: readonly number[], site: Site, groups: UnionFind): boolean {
  const isInPart = (cell: number | undefined): boolean => cell !== undefined && part.includes(groups.of(cell));
  const neighbours = NEIGHBOURS[site.rule.neighbourhood].filter((_, index) => isInPart(site.around[index]));
  return next(site.rule, bitsAt(neighbours) | (isInPart(site.own) ? SELF : 0)) === isInPart(site.next);
}

/** No more than five groups meet at a place, so these are few. */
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
