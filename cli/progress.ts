import { grouped } from '../engine/prose.ts';

const QUIET_MS = 500;
const REFRESH_MS = 100;
/** The engine reports millions of times a second, which is too often to read the clock. */
const REPORTS_PER_LOOK = 16;

/** One line on a terminal, for work that takes a while. */
export class StatusLine {
  private due = Date.now() + QUIET_MS;
  private shown = false;

  constructor(private readonly terminal: NodeJS.WriteStream) {}

  show(text: () => string): void {
    if (!this.terminal.isTTY || Date.now() < this.due) return;
    this.clear();
    this.terminal.write(text());
    this.due = Date.now() + REFRESH_MS;
    this.shown = true;
  }

  clear(): void {
    if (!this.shown) return;
    this.terminal.cursorTo(0);
    this.terminal.clearLine(0);
  }
}

/** How far a run has come. */
export class Progress extends StatusLine {
  private reports = 0;

  /** @param goal The last generation, or 0 if it is not known. */
  constructor(
    terminal: NodeJS.WriteStream,
    private readonly goal: number,
  ) {
    super(terminal);
  }

  report(generation: number): void {
    if (++this.reports % REPORTS_PER_LOOK === 0) this.show(() => this.describe(generation));
  }

  private describe(generation: number): string {
    const ofGoal = this.goal > 0 ? ` of ${grouped(this.goal)} (${Math.floor((100 * generation) / this.goal)}%)` : '';
    return `Generation ${grouped(generation)}${ofGoal}`;
  }
}
