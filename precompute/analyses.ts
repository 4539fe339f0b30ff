import { analyse } from '../engine/analysis/analyse.ts';
import { namerOf } from '../engine/analysis/names.ts';
import { report } from '../engine/analysis/report.ts';
import { Budget } from '../engine/budget.ts';
import type { Catalogue } from '../engine/starts/catalogue.ts';
import { resolveStart } from '../engine/starts/resolve.ts';
import type { Kernel } from '../engine/steppers/kernel.ts';

/** Analyses every pattern of the catalogue. The text has one a line, so that it diffs well. */
export function computeAnalyses(kernel: Kernel, catalogue: Catalogue): string {
  const studies = catalogue.entries.map(({ name }) => {
    const budget = new Budget();
    const { pattern, rule } = resolveStart({ start: name, parameters: {} }, catalogue, budget, kernel);
    return { name, pattern, rule, findings: analyse({ kernel, rule, budget }, pattern) };
  });
  const found = Object.fromEntries(studies.map(({ name, findings }) => [name, findings]));
  const lines = studies.map(
    ({ name, pattern, rule, findings }) =>
      `"${name}":${JSON.stringify(report(findings, { pattern, rule }, catalogue, namerOf(catalogue, found, rule)))}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}
