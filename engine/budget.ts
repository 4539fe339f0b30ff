import { PanalError } from './errors.ts';
import { LIMITS, type Limits, MOST_MEMORY_BYTES, pastLimit } from './limits.ts';

/**
 * What one request may use. Work is counted, not timed, so a request always gets the same verdict.
 * The unit is one generation of one 32×32 tile; everything else is charged at its cost in those.
 */
export class Budget {
  /** The generation that the work has reached, for showing progress. */
  generation = 0;
  /** The kernel that the work runs on, whose memory counts towards the total. */
  kernel = { bytes: 0 };
  #spent = 0;
  #ceiling: number;
  #held = new Map<string, number>();
  #heldBytes = 0;

  /** @param watch Told the total after every charge. It may throw, to abandon the work. */
  constructor(
    readonly limits: Limits = LIMITS,
    private readonly watch?: (spent: number) => void,
  ) {
    this.#ceiling = limits.work;
  }

  get spent(): number {
    return this.#spent;
  }

  get remaining(): number {
    return this.#ceiling - this.#spent;
  }

  /** @param remedy What to change if this charge is the one too many. */
  spend(units: number, remedy = 'Ask for an earlier generation or a smaller answer.'): void {
    if (units > this.remaining) {
      // Work that is charged in advance and refused was never done.
      this.#spent = this.#ceiling;
      throw pastLimit(this.limits, 'work', 'This needs more computing', {
        api: `${remedy} The panal command has no such limit, unless given --work.`,
        page: remedy,
      });
    }
    this.#spent += units;
    this.watch?.(this.#spent);
  }

  /** The largest buffer allowed outside the kernel, such as a pattern or a text being written. */
  get largestBuffer(): number {
    return this.limits.memoryBytes / 4;
  }

  /** What a universe that is opened now may take. */
  get roomForKernel(): number {
    return Math.min(this.limits.memoryBytes, this.limits.totalMemoryBytes - this.#heldBytes);
  }

  /** Refuses unless so many more bytes fit the total. For memory that is soon free again, or held afterwards. */
  checkRoom(bytes: number): void {
    if (this.kernel.bytes + this.#heldBytes + bytes > this.limits.totalMemoryBytes)
      throw this.outOfMemory('totalMemoryBytes');
  }

  /**
   * Accounts for memory outside the kernel, before it is taken. Each use counts at the most that it has needed, so a loop
   * that makes one list after another holds one.
   *
   * @param use Any name, which differs from those of what is in memory at the same time.
   * @param most The limit of this use alone.
   */
  hold(use: string, bytes: number, most: number = this.largestBuffer): void {
    if (bytes > most) throw this.outOfMemory();
    const more = Math.max(0, bytes - (this.#held.get(use) ?? 0));
    this.checkRoom(more);
    if (more > 0) this.#held.set(use, bytes);
    this.#heldBytes += more;
  }

  /** Runs a task whose memory is free again when it ends. If its result is large, that must be held anew. */
  borrow<T>(task: () => T): T {
    const [held, heldBytes] = [this.#held, this.#heldBytes];
    this.#held = new Map();
    try {
      return task();
    } finally {
      this.#held = held;
      this.#heldBytes = heldBytes;
    }
  }

  outOfMemory(limit: 'memoryBytes' | 'totalMemoryBytes' = 'memoryBytes'): PanalError {
    const remedy = 'Ask for an earlier generation, a smaller start or a view of a part.';
    const more =
      this.limits.memoryBytes < MOST_MEMORY_BYTES ? ' The panal command takes more with --memory, up to 4GiB.' : '';
    return pastLimit(this.limits, limit, 'The pattern needs more memory', { api: remedy + more, page: remedy });
  }

  /** Runs `task` on at most `units` of this budget, and on borrowed memory. Undefined if work or memory ran out. */
  attempt<T>(units: number, task: () => T): T | undefined {
    const ceiling = this.#ceiling;
    this.#ceiling = Math.min(ceiling, this.#spent + units);
    try {
      return this.borrow(task);
    } catch (error) {
      const ranOut = error instanceof PanalError && ['work-limit', 'memory-limit'].includes(error.code);
      if (ranOut) return undefined;
      throw error;
    } finally {
      this.#ceiling = ceiling;
    }
  }

  /** For doing again what has been paid for. */
  withoutCharge(task: () => void): void {
    const [spent, ceiling] = [this.#spent, this.#ceiling];
    this.#ceiling = Number.POSITIVE_INFINITY;
    try {
      task();
    } finally {
      [this.#spent, this.#ceiling] = [spent, ceiling];
    }
  }

  /** As `attempt`, but refuses if the budget ends before `units` do. So the outcome never depends on what was left. */
  trial<T>(units: number, task: () => T): T | undefined {
    const outcome = this.attempt(units, task);
    this.spend(1);
    return outcome;
  }
}

export function isOutOfMemory(error: unknown): boolean {
  return error instanceof PanalError && error.code === 'memory-limit';
}
