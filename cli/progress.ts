import { grouped } from '../engine/prose.ts';

const QUIET_MS = 500;
const REFRESH_MS = 100;
/** The engine reports millions of times a second, which is too often to read the clock. */
const REPORTS_PER_LOOK = 16;

/** One line on a terminal, for a run that takes a while. */
export class Progress {
  private due = performance.now() + QUIET_MS;
  private reports = 0;
  private shown = false;

  /** @param goal The last generation, or 0 if it is not known. */
  constructor(
    private readonly terminal: NodeJS.WriteStream,
    private readonly goal: number,
  ) {}

  report(generation: number): void {
    if (++this.reports % REPORTS_PER_LOOK !== 0 || !this.terminal.isTTY || performance.now() < this.due) return;
    const ofGoal = this.goal > 0 ? ` of ${grouped(this.goal)} (${Math.floor((100 * generation) / this.goal)}%)` : '';
    this.clear();
    this.terminal.write(`Generation ${grouped(generation)}${ofGoal}`);
    this.due = performance.now() + REFRESH_MS;
    this.shown = true;
  }

  clear(): void {
    if (!this.shown) return;
    this.terminal.cursorTo(0);
    this.terminal.clearLine(0);
  }
}
