/** Display frames come a little early or late, and 60 ticks a second must not miss every other one. */
const SLACK_MILLISECONDS = 4;

/** Ticks in time with the display, and never while the last tick is unfinished. */
export class Clock {
  private request = 0;
  private due = 0;
  private isTicking = false;

  constructor(private readonly tick: () => Promise<void>) {}

  /** @param fps 0 stops it. */
  run(fps: number): void {
    cancelAnimationFrame(this.request);
    if (fps === 0) return;
    const interval = 1000 / fps;
    const onFrame = async (now: number): Promise<void> => {
      this.request = requestAnimationFrame(onFrame);
      if (this.isTicking || now < this.due - SLACK_MILLISECONDS) return;
      // Time that was lost is not made up for.
      this.due = (now - this.due < interval ? this.due : now) + interval;
      this.isTicking = true;
      await this.tick();
      this.isTicking = false;
    };
    this.due = Math.min(this.due, performance.now() + interval);
    this.request = requestAnimationFrame(onFrame);
  }
}
