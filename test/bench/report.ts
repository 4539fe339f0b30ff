export const rounded = (value) =>
  (value >= 100 ? Math.round(value) : Number(value.toPrecision(2))).toLocaleString('en');

/** The least time of several, which is the one that the machine disturbed least. */
export function bestOf(repeats, task) {
  let best = { ms: Number.POSITIVE_INFINITY };
  for (let done = 0; done < repeats; done++) {
    const began = performance.now();
    const result = task();
    best = { ms: Math.min(best.ms, performance.now() - began), result };
  }
  return best;
}

/** As Markdown, ready for docs/performance.md. */
export function printTable(heading, rows) {
  for (const row of [heading, heading.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}
