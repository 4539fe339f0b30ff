// A player's state, and the commands that change it. Commands run one after another, so each sees
// what the last left. The state says what is wanted, and the picture catches up with it. The worker
// is only a cache, so work that is no longer wanted is stopped by ending it.

import type { StartRequest } from '../../engine/starts/start.ts';
import type { CameraMode, Rendering, RenderRequest, Stroke } from '../simulator/messages.ts';
import type { OpenedStart, Simulator } from '../simulator/simulator.ts';
import { Abandoned, Thread } from '../thread.ts';
import { loadEntriesFor } from './entries.ts';
import type { Moment } from './moment.ts';
import { requestOf, type Settings, settingsOf } from './settings.ts';
import { NO_SOURCE, type Source } from './source.ts';

/** After so long, a picture is said to be on its way, or is abandoned if another is wanted. */
const SLOW_MILLISECONDS = 400;
const BEGINNING: Moment = { generation: 0, hasPreview: false };

/** A start that has been read, and the request that opens it again in a new worker. */
export interface LoadedStart extends OpenedStart {
  readonly request: StartRequest;
}

export interface PlayerState {
  readonly source: Source;
  /** Undefined until the source has been opened. Every command tries that again. */
  readonly run?: LoadedStart;
  readonly moment: Moment;
  readonly cameraMode: CameraMode;
  /** What is on screen, which lags behind the rest while a picture is on its way. */
  readonly shown?: Rendering & { readonly run: LoadedStart; readonly moment: Moment };
  /** Whether that picture is slow in coming. */
  readonly isWaiting?: boolean;
  /** Why the last command failed. */
  readonly error?: Error;
}

export interface Display {
  isInPage(): boolean;
  describe(): Pick<RenderRequest, 'look' | 'viewport' | 'cursor' | 'stroke'>;
  /** Called after every change of the state. */
  update(before: PlayerState): void;
}

export class Playback {
  state: PlayerState = { source: NO_SOURCE, moment: BEGINNING, cameraMode: { follows: true } };

  private readonly thread = new Thread<Simulator>('simulator.js');
  private runInThread: LoadedStart | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** How many commands are waiting that make the picture under way pointless. */
  private interruptions = 0;
  private needsRepaint = false;
  private queuedRepaint: Promise<void> | undefined;

  constructor(private readonly display: Display) {}

  get isBusy(): boolean {
    return this.thread.isBusy;
  }

  /** Resolves when every command given so far is on screen, or has failed. */
  get idle(): Promise<void> {
    return this.queue.then(() => this.queuedRepaint);
  }

  /** Undefined while the picture is still that of an earlier start. */
  get shownMoment(): Moment | undefined {
    const { shown, run } = this.state;
    return shown?.run === run ? shown?.moment : undefined;
  }

  update(changes: Partial<PlayerState>): void {
    const before = this.state;
    this.state = { ...before, ...changes };
    this.display.update(before);
  }

  /**
   * Waits for its turn, changes the state, and shows the result.
   *
   * @param change If it throws, the command rejects and changes nothing. It may choose to change nothing.
   * @param interrupts Whether slow work that is ahead of it is abandoned.
   * @param follows Whether the camera may move to keep the pattern in view.
   */
  command(
    change: (state: PlayerState) => Partial<PlayerState> | undefined | Promise<Partial<PlayerState> | undefined>,
    { interrupts = true, follows = true } = {},
  ): Promise<void> {
    return this.enqueue(interrupts, async () => {
      const changes = await change(this.state);
      if (!changes) return;
      this.update(changes);
      await this.show(follows, true);
    });
  }

  /** Reads a start, for a command to change to. A refusal leaves the worker with the last one. */
  async open(settings: Settings, file?: string): Promise<LoadedStart> {
    const request = requestOf(settings, file);
    this.runInThread = { ...(await this.openInThread(request)), request };
    return this.runInThread;
  }

  /** For a command: the cells on screen as a start, with a stroke on them. Undefined if that changes none. */
  async cellsOnScreen(stroke?: Stroke): Promise<Settings | undefined> {
    const { run } = this.state;
    const moment = this.shownMoment;
    if (!run || !moment) return undefined;
    if (!stroke && moment.generation === 0) return settingsOf(run.link);
    await this.prepareThread();
    const link = await this.thread.call('linkAt', moment.generation, stroke);
    return link ? settingsOf(link) : undefined;
  }

  snapshot(): Promise<Settings | undefined> {
    return this.enqueue(false, () => this.cellsOnScreen());
  }

  /** The fields of the `Pattern` on screen, for an editor. */
  cells(): Promise<object> {
    return this.enqueue(false, async () => {
      await this.prepareThread();
      return this.thread.call('cellsAt', this.shownMoment?.generation ?? 0);
    });
  }

  /** Draws the same moment again, after a change of the look or of the camera. */
  repaint(): void {
    this.needsRepaint = true;
    this.queuedRepaint ??= this.enqueue(false, async () => {
      this.queuedRepaint = undefined;
      const isRefused = this.state.error && !this.state.run;
      // Out of the page, it would start a worker that nothing ends.
      if (this.needsRepaint && this.interruptions === 0 && this.display.isInPage() && !isRefused)
        await this.show(false);
    });
  }

  /** Frees the worker. The next command starts another. */
  release(): void {
    this.enqueue(true, async () => this.endThread());
  }

  private enqueue<T>(interrupts: boolean, task: () => Promise<T>): Promise<T> {
    if (interrupts) this.interruptions++;
    const result = this.queue.then(async () => {
      if (interrupts) this.interruptions--;
      try {
        return await task();
      } finally {
        // What the command interrupted is still wanted, unless it has drawn something else.
        if (interrupts && this.needsRepaint) this.repaint();
      }
    });
    // Whoever gave the command hears of its failure. The next runs regardless.
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async openInThread(request: StartRequest): Promise<OpenedStart> {
    this.thread.prepare();
    return this.thread.call('open', request, await loadEntriesFor(request.start)).catch((error) => {
      // A worker never asks again for a script that it failed to import.
      if (error.code === 'internal-error') this.endThread();
      throw error;
    });
  }

  private endThread(): void {
    this.thread.end();
    this.runInThread = undefined;
  }

  private async prepareThread(): Promise<LoadedStart> {
    const { source, run } = this.state;
    if (!run) {
      const opened = await this.open({ ...source.current, generation: undefined }, source.text);
      this.update({ run: opened });
      return opened;
    }
    if (this.runInThread !== run) await this.openInThread(run.request);
    this.runInThread = run;
    return run;
  }

  private async show(mayFollow: boolean, clearsError = false): Promise<void> {
    let watch: ReturnType<typeof setInterval> | undefined;
    try {
      const run = await this.prepareThread();
      if (clearsError && this.state.error) this.update({ error: undefined });
      watch = setInterval(
        () => (this.interruptions > 0 ? this.endThread() : this.update({ isWaiting: true })),
        SLOW_MILLISECONDS,
      );
      this.needsRepaint = false;
      const { moment, cameraMode } = this.state;
      const follows = cameraMode.follows && mayFollow;
      const rendering = await this.thread.call('render', {
        ...this.display.describe(),
        ...moment,
        ...cameraMode,
        follows,
      });
      this.update({
        shown: { ...rendering, run, moment },
        isWaiting: false,
        // The user may have moved the camera in the meantime.
        ...(cameraMode === this.state.cameraMode && { cameraMode: { ...cameraMode, camera: rendering.camera } }),
      });
    } catch (error) {
      this.needsRepaint = error instanceof Abandoned;
      if (this.needsRepaint) this.update({ isWaiting: false });
      else this.fail(error as Error);
    } finally {
      clearInterval(watch);
    }
  }

  /** Falls back to what is on screen, or else to the beginning. The picture of an earlier start is not kept. */
  private fail(error: Error): void {
    // This also frees the memory of a pattern that outgrew it.
    this.endThread();
    const { run, moment } = this.state;
    const fallback = this.shownMoment;
    if (fallback) this.update({ error, isWaiting: false, moment: fallback });
    else this.update({ error, isWaiting: false, moment: run ? BEGINNING : moment, shown: undefined });
    if (run && !fallback && moment.generation > 0) this.repaint();
  }
}
