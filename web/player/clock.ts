/** Display frames come a little early or late, and 60 ticks a second must not miss every other one. */
const SLACK_MILLISECONDS = 4;

/** Ticks in time with the display, which also stops it in a hidden tab. Ticks never overlap. */
export class Clock {
  private fps = 0;
  private due = 0;
  private request = 0;
  private isTicking = false;
  private missedTick = false;

  constructor(private readonly work: () => Promise<void>) {}

  /** @param fps 0 stops it. */
  run(fps: number): void {
    cancelAnimationFrame(this.request);
    this.fps = fps;
    this.missedTick = false;
    if (fps === 0) return;
    this.due = Math.min(this.due, performance.now() + 1000 / fps);
    this.request = requestAnimationFrame(this.onFrame);
  }

  private readonly onFrame = (now: number): void => {
    this.request = requestAnimationFrame(this.onFrame);
    if (now < this.due - SLACK_MILLISECONDS) return;
    const interval = 1000 / this.fps;
    // Time that was lost is not made up for.
    this.due = (now - this.due < interval ? this.due : now) + interval;
    this.missedTick = this.isTicking;
    if (!this.isTicking) this.tick();
  };

  /** A tick that overruns is followed at once: waiting for the next frame would halve the rate. */
  private async tick(): Promise<void> {
    this.isTicking = true;
    do {
      this.missedTick = false;
      await this.work();
    } while (this.missedTick);
    this.isTicking = false;
  }
}
