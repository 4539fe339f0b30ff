import type { Budget } from '../../engine/budget.ts';
import type { Kernel } from '../../engine/steppers/kernel.ts';
import { Run, type Snapshot } from '../../engine/steppers/run.ts';
import type { Universe } from '../../engine/steppers/universe.ts';

/** A step back leaves a checkpoint this much further back, for the steps that tend to follow. */
const CHECKPOINT_LEAD = 64;
/** A larger checkpoint is kept as a tree. */
const LARGEST_LIST = 4_000_000;

interface Checkpoint {
  readonly generation: number;
  readonly snapshot: Snapshot;
  /** The work that it took to get there from the start. */
  readonly work: number;
}

/**
 * Any generation of a start, in any order. A run only goes forward, so going back is running again.
 * What it gives is valid until the next call. After a refusal, make another timeline.
 */
export class Timeline {
  /** The work that it has taken to count the last generation that was asked for, without any detours. */
  work = 0;
  private checkpoint!: Checkpoint;
  /** This run's generation 0 is the checkpoint. */
  private run!: Run;

  constructor(
    private readonly start: Snapshot,
    private readonly kernel: Kernel,
    private readonly budget: Budget,
  ) {
    this.goOnFrom({ generation: 0, snapshot: start, work: 0 });
  }

  /** The cells that are counted. */
  countedAt(generation: number): Universe {
    const { budget } = this;
    if (this.run.hasComputed && generation < this.checkpoint.generation + this.run.counted.generation)
      this.rewind(generation);
    const before = budget.spent;
    const counted = this.run.counted.advanceTo(generation - this.checkpoint.generation);
    this.work += budget.spent - before;
    return counted;
  }

  /** All the cells, with any marks. */
  at(generation: number): Universe {
    const sinceCheckpoint = this.countedAt(generation).generation;
    return this.run.allAt(sinceCheckpoint);
  }

  snapshotAt(generation: number, mostListed: number): Snapshot {
    const sinceCheckpoint = this.countedAt(generation).generation;
    return this.run.snapshotAt(sinceCheckpoint, mostListed);
  }

  private rewind(generation: number): void {
    const lead = generation - this.checkpoint.generation;
    const isNear = lead >= 0 && lead <= CHECKPOINT_LEAD;
    this.goOnFrom(isNear ? this.checkpoint : { generation: 0, snapshot: this.start, work: 0 });
    if (isNear) return;
    const earlier = Math.max(0, generation - CHECKPOINT_LEAD);
    this.at(earlier);
    // Without the memory for a checkpoint, the run just goes on.
    const snapshot = this.budget.attempt(Infinity, () => this.snapshotAt(earlier, LARGEST_LIST));
    if (snapshot) this.goOnFrom({ generation: earlier, snapshot, work: this.work });
  }

  private goOnFrom(checkpoint: Checkpoint): void {
    this.checkpoint = checkpoint;
    this.work = checkpoint.work;
    this.run = new Run(checkpoint.snapshot, this.kernel, this.budget);
  }
}
