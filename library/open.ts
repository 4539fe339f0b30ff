import type { Options } from './options.ts';
import { resolveSource } from './source.ts';
import { takeKernel } from './spare-kernel.ts';
import type { StartSource, Universe } from './types.ts';
import { OpenUniverse } from './universe.ts';
import { splitBudget } from './values.ts';

/**
 * A start at generation 0. `work` limits all that is ever done with it.
 *
 * @example open('gosper-gun').advanceTo(1e9).population() // 166666713n
 */
export function open(source: StartSource, options: Options = {}): Universe {
  const [budget, others] = splitBudget(options);
  const kernel = takeKernel();
  return new OpenUniverse(resolveSource(source, others, budget, kernel), kernel, budget);
}
