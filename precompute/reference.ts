// The definition of a Life-like automaton, as plainly as it can be run. It checks the engine, so it
// shares nothing with it.

export type Cell = readonly [x: number, y: number];

/** The live cells, each written as "x,y". */
export type LiveCells = ReadonlySet<string>;

export interface Law {
  readonly born: readonly number[];
  readonly survives: readonly number[];
  readonly neighbours: (cell: Cell) => Cell[];
}

export const worldOf = (cells: readonly Cell[]): LiveCells => new Set(cells.map(String));

export const cellOf = (name: string): Cell => name.split(',').map(Number) as [number, number];

/** For each cell beside a live one, how many of its neighbours are alive. */
function neighbourCounts(world: LiveCells, law: Law): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of world) {
    for (const neighbour of law.neighbours(cellOf(name)).map(String)) {
      counts.set(neighbour, (counts.get(neighbour) ?? 0) + 1);
    }
  }
  return counts;
}

export function nextGeneration(world: LiveCells, law: Law): LiveCells {
  const counts = neighbourCounts(world, law);
  const lives = (name: string): boolean => (world.has(name) ? law.survives : law.born).includes(counts.get(name) ?? 0);
  return new Set([...world, ...counts.keys()].filter(lives));
}
