export const rounded = (value) =>
  (value >= 100 ? Math.round(value) : Number(value.toPrecision(2))).toLocaleString('en');

/** A short task is repeated for this long, on both sides of a race, since a machine's speed drifts from moment to moment. */
export const SAMPLING_MS = Number(process.env.SAMPLING_MS ?? 1500);

export function timed(task) {
  const began = performance.now();
  const result = task();
  return { ms: performance.now() - began, result };
}

/** The least time of several, which is the one that the machine disturbed least. */
export function bestOf(task) {
  const end = performance.now() + SAMPLING_MS;
  let best = timed(task);
  while (performance.now() < end) {
    const next = timed(task);
    if (next.ms < best.ms) best = next;
  }
  return best;
}

/** As Markdown, ready for docs/performance.md. */
export function printTable(heading, rows) {
  for (const row of [heading, heading.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

export const geometricMean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);
