import type { Verdict } from '../engine/checking/schemas.ts';
import { ask } from './ask.ts';
import type { CheckOptions } from './options.ts';

/**
 * Whether a program's output is right, and what its mistake is.
 *
 * @param printed Its boards, as text or as arrays of rows. With `start`, its counts for that start.
 * @example check([[[0, 0, 0], [1, 1, 1], [0, 0, 0]], [[0, 1, 0], [0, 1, 0], [0, 1, 0]]]).right // true
 * @example check([6, 10, 12, 26], { start: 'bees' }).right // true
 */
export function check(
  printed: string | Uint8Array | ReadonlyArray<number | bigint | ArrayLike<ArrayLike<number | boolean> | string>>,
  { start = 'custom', ...options }: CheckOptions = {},
): Verdict {
  const file = Array.isArray(printed) ? printed.map(asPrinted).join('\n') : (printed as string | Uint8Array);
  return JSON.parse(ask({ file, scene: start }, 'check', 'json', options));
}

function asPrinted(item: number | bigint | ArrayLike<ArrayLike<number | boolean> | string>): string {
  if (typeof item !== 'object') return String(item);
  const rows = Array.from(item, (row) => (typeof row === 'string' ? row : Array.from(row, Number).join('')));
  return `${rows.map((row) => `|${row}|`).join('\n')}\n`;
}
