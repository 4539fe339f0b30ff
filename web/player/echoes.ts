// React and Vue bind a prop by writing back what an event announced, a moment later. By then the player may have moved
// on, so taking that write for a jump would send it back, and start a loop.

/** After so long, an announcement is no longer expected back. */
const ECHO_MILLISECONDS = 1000;

export class Echoes {
  private awaited: Array<{ readonly generation: string; readonly until: number }> = [];
  /** Whether the page has been seen to write back. Any other page may well jump to a generation that it has just seen. */
  private isBound = false;

  expect(generation: number): void {
    this.awaited = [...this.recent, { generation: String(generation), until: performance.now() + ECHO_MILLISECONDS }];
  }

  /** Whether a `generation` that the page has set only repeats what it was told. */
  take(written: string | undefined): boolean {
    const awaited = this.isBound ? this.recent : this.recent.slice(-1);
    const index = awaited.findIndex(({ generation }) => generation === written);
    const isEcho = index >= 0;
    this.isBound ||= isEcho;
    this.awaited = isEcho ? awaited.slice(index + 1) : [];
    return isEcho;
  }

  private get recent(): Echoes['awaited'] {
    return this.awaited.filter(({ until }) => until > performance.now());
  }
}
