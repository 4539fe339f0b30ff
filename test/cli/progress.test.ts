import { expect, onTestFinished, test, vi } from 'vitest';
import { Progress } from '../../cli/progress.ts';

function shownAfter(milliseconds, isTTY) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const progress = new Progress({ isTTY, write: (line) => lines.push(line), cursorTo() {}, clearLine() {} }, 4000);
  vi.advanceTimersByTime(milliseconds);
  for (let report = 0; report < 100; report++) progress.report(1000);
  return lines;
}

test('progress shows on a terminal, once a run is long', () => {
  expect(shownAfter(1000, true)).toEqual(['Generation 1,000 of 4,000 (25%)']);
  expect(shownAfter(100, true)).toEqual([]);
  expect(shownAfter(1000, false)).toEqual([]);
});
