import { TABLES } from '../data/index.ts';
import { answer, parseQuery } from '../engine/answers/ask.ts';
import { Budget } from '../engine/budget.ts';
import { Kernel } from '../engine/steppers/kernel.ts';

/** After fewer, V8 may still be optimising when the first request comes. */
const ROUNDS = 10;

/**
 * Gives the table's longest answer a few times, to no one. Start-up may take a second, but a request on
 * the free plan only 10 ms, most of which the first would otherwise spend waiting for the compiler.
 */
export function warmUp(kernel: WebAssembly.Module): void {
  const query = parseQuery({ start: 'bees', path: ['150', 'cells'], origin: '' });
  const resources = { ...TABLES, kernel: new Kernel(kernel) };
  for (let round = 0; round < ROUNDS; round++) answer(query, resources, new Budget());
}
