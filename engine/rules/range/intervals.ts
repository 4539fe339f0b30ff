// Sets of sums, as `6-9,12` writes them.

/** From the first sum to the last, both included. */
export type Interval = readonly [from: number, to: number];

export function includes(intervals: readonly Interval[], sum: number): boolean {
  return intervals.some(([from, to]) => from <= sum && sum <= to);
}

/** In order, with none that touch. */
export function merged(intervals: readonly Interval[]): Interval[] {
  const result: Array<[number, number]> = [];
  for (const [from, to] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else result.push([from, to]);
  }
  return result;
}

export function shifted(intervals: readonly Interval[], by: number): Interval[] {
  return intervals.map(([from, to]) => [from + by, to + by]);
}

export function clipped(intervals: readonly Interval[], [least, most]: Interval): Interval[] {
  return intervals.flatMap(([from, to]): Interval[] =>
    from > most || to < least ? [] : [[Math.max(from, least), Math.min(to, most)]],
  );
}

/** The sums within `all` that are in none of some merged intervals. */
export function complement(intervals: readonly Interval[], all: Interval): Interval[] {
  const gaps = [...intervals, [Infinity]].map(
    ([from], at): Interval => [(intervals[at - 1]?.[1] ?? -Infinity) + 1, from - 1],
  );
  return clipped(gaps, all);
}

export function formatIntervals(intervals: readonly Interval[]): string {
  return intervals.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join();
}
