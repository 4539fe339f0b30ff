// The playground's links: `/#start=bees&generation=42`. People keep them, so every link that has
// ever been written must go on opening the same cells. They are in the fragment, which no server sees.

import { withoutTracking } from '../../engine/answers/tracking.ts';
import { LIMITS } from '../../engine/limits.ts';
import { queryOf, RESERVED_BYTES } from '../../engine/starts/link.ts';
import type { Settings } from '../player/settings.ts';

/** A player's settings, and the name that came with a pasted pattern. */
export type LinkState = Settings & { readonly title?: string };

/** Stands in a link for a pattern that does not fit. */
export const UNLINKED = 'custom';

export function fitsInLink({ start = '', table }: Settings): boolean {
  const room = LIMITS.urlBytes - RESERVED_BYTES - start.length;
  // Escaping makes a table longer, and is slow for one that is far too long already.
  return table === undefined ? room >= 0 : table.length <= room && queryOf({ table }).length <= room;
}

export function fragmentOf(state: LinkState): string {
  const { table: _, ...withoutTable } = state;
  const pairs = new URLSearchParams(fitsInLink(state) ? state : { ...withoutTable, start: UNLINKED });
  // These characters need no escape in a fragment, and a rule reads better without.
  return `#${String(pairs).replace(/%2F|%2C|%3A|%40/g, decodeURIComponent)}`;
}

/** A query is read too, since it is what people guess. Undefined if the link names nothing to open. */
export function stateOf({ hash, search }: Pick<URL, 'hash' | 'search'>): LinkState | undefined {
  const pairs = [hash, search].map((text) => withoutTracking(text.slice(1)));
  const chosen = pairs.find((parameters) => parameters.has('start') || parameters.has('rule'));
  return chosen && Object.fromEntries(chosen);
}
