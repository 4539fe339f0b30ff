// What the address does not hold, kept by the tab while its page reloads.

import type { LinkState } from './address.ts';
import { keepInTab, keptInTab } from './tab-storage.ts';

const KEY = 'playground';

export interface Unsaved {
  /** What was on screen, which the address may have been a moment behind. */
  readonly state?: LinkState;
  readonly undoHistory?: object;
}

export function keepForReload(unsaved: Unsaved): void {
  if (!keepInTab(KEY, unsaved)) keepInTab(KEY, { state: unsaved.state });
}

/** Nothing, unless this page is a reload. */
export function takeAfterReload(): Unsaved {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = keptInTab<Unsaved>(KEY);
  keepInTab(KEY, null);
  return kept && navigation?.type === 'reload' ? kept : {};
}
