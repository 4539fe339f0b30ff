// The page's side of a simulation: which generation is shown and from where. Commands run one
// after another, so each sees what the last left. A start and a generation determine everything,
// so the worker is only a cache, and work that is no longer wanted is stopped by ending it.

import type { Link } from '../../engine/starts/link.ts';
import type { StartRequest } from '../../engine/starts/start.ts';
import type { Frame, Framing, Scene, Stroke } from '../simulator/scene.ts';
import type { Opened, Simulator } from '../simulator/simulator.ts';
import { Abandoned, Thread } from '../thread.ts';
import type { Moment } from './moment.ts';
import { parametersOf, requestOf, type Settings, settingsOf } from './settings.ts';

/** Milliseconds before a picture counts as slow in coming. */
const PATIENCE = 400;

export interface Screen {
  isInPage(): boolean;
  describe(): Pick<Scene, 'look' | 'viewport' | 'cursor' | 'stroke'>;
  /** @param isNew Whether these are other cells than were last shown. */
  show(frame: Frame, isNew: boolean): void;
  /** With no generation when the wait is over. */
  waitFor(generation?: number): void;
  fail(error: Error): void;
}

export interface Opening {
  readonly settings: Settings;
  readonly file?: string;
  /** In place of the settings' `view`. */
  readonly framing?: Framing;
  /** Called once the start has been read, before it replaces the last. */
  accept?(opened: Opened): void;
}

export class Playback {
  opened: Opened | undefined;
  moment: Moment = { generation: 0, marked: false };
  framing: Framing = { follows: true };

  private readonly thread = new Thread<Simulator>('simulator.js');
  private request: StartRequest | undefined;
  private threadHasStart = false;
  private isShown = false;
  private queue: Promise<unknown> = Promise.resolve();
  /** Waiting commands that make the pictures before them pointless. */
  private overtakers = 0;
  private repaintIsDue = false;

  constructor(private readonly screen: Screen) {}

  get isBusy(): boolean {
    return this.thread.isBusy;
  }

  /** Settles when every command given so far has. */
  get idle(): Promise<void> {
    return this.queue.then(() => undefined);
  }

  /**
   * Rejects, and changes nothing, if the start is refused.
   *
   * @param choose Called when the commands before it are done. It may choose nothing.
   */
  open(choose: () => Opening | undefined): Promise<void> {
    return this.overtake(async () => {
      const opening = choose();
      if (!opening) return;
      const { settings, file, framing, accept } = opening;
      const { generation = 0, preview = false, view } = parametersOf(settings);
      await this.replaceStart(requestOf(settings, file), accept);
      this.framing = framing ?? { view, follows: true };
      await this.show({ generation, marked: preview });
    });
  }

  /** Makes the cells on screen, with a stroke on them, the new start. */
  draw(stroke: Stroke, accept: (opened: Opened) => void): Promise<void> {
    return this.overtake(async () => {
      const { marked } = this.moment;
      const link = await this.cutting(stroke);
      if (link) await this.replaceStart(requestOf(settingsOf(link)), accept);
      await this.show({ ...this.moment, marked }, false);
    });
  }

  /** The cells on screen as a start. */
  snapshot(): Promise<Link | null | undefined> {
    return this.enqueue(async () => (this.moment.generation === 0 ? this.opened?.link : this.cutting()));
  }

  /** To a moment near this one, which the camera follows the pattern to. */
  move(next: (moment: Moment) => Moment): Promise<void> {
    return this.enqueue(() => this.show(next(this.moment)));
  }

  /** To any moment, where the camera finds the pattern afresh. */
  jump(moment: Moment): Promise<void> {
    return this.overtake(() => {
      this.loosen();
      return this.show(moment);
    });
  }

  /** Lets a camera that follows the pattern fit it afresh. */
  loosen(): void {
    if (this.framing.follows) this.framing = { ...this.framing, camera: undefined };
  }

  repaint(): void {
    if (this.repaintIsDue) return;
    this.repaintIsDue = true;
    this.enqueue(async () => {
      this.repaintIsDue = false;
      // It would start a worker that nothing ends.
      if (!this.screen.isInPage()) return;
      if (this.overtakers > 0) this.repaint();
      else await this.show(this.moment, false);
    });
  }

  /** Frees the worker. The next command starts another. */
  release(): void {
    this.overtake(async () => this.endThread());
  }

  private enqueue<T>(command: () => Promise<T>): Promise<T> {
    const result = this.queue.then(command);
    // Whoever gave the command hears of its failure. The next runs regardless.
    this.queue = result.catch(() => undefined);
    return result;
  }

  private overtake(command: () => Promise<void>): Promise<void> {
    this.overtakers++;
    return this.enqueue(() => {
      this.overtakers--;
      return command();
    });
  }

  private endThread(): void {
    this.thread.end();
    this.threadHasStart = false;
  }

  private async replaceStart(request: StartRequest, accept?: (opened: Opened) => void): Promise<void> {
    const opened = await this.thread.call('open', request);
    accept?.(opened);
    this.request = request;
    this.opened = opened;
    this.threadHasStart = true;
    this.isShown = false;
    this.moment = { generation: 0, marked: false };
  }

  /** False if there is no start to work on. */
  private async prepareThread(): Promise<boolean> {
    if (!this.request) return false;
    if (!this.threadHasStart) await this.thread.call('open', this.request);
    this.threadHasStart = true;
    return true;
  }

  private async cutting(stroke?: Stroke): Promise<Link | null> {
    return (await this.prepareThread()) ? this.thread.call('cutting', this.moment.generation, stroke) : null;
  }

  private async show(moment: Moment, mayFollow = true): Promise<void> {
    const { screen } = this;
    const watch = setInterval(() => (this.overtakers ? this.endThread() : screen.waitFor(moment.generation)), PATIENCE);
    try {
      if (!(await this.prepareThread())) return;
      const { framing } = this;
      const scene = { ...screen.describe(), ...moment, ...framing, follows: framing.follows && mayFollow };
      const frame = await this.thread.call('render', scene);
      // The user may have moved the camera in the meantime.
      if (framing === this.framing) this.framing = { ...framing, camera: frame.camera };
      const isNew = !this.isShown || moment.generation !== this.moment.generation;
      this.moment = moment;
      this.isShown = true;
      screen.show(frame, isNew);
    } catch (error) {
      if (error instanceof Abandoned) return;
      // This also frees the memory of a pattern that outgrew it.
      this.endThread();
      screen.fail(error as Error);
    } finally {
      clearInterval(watch);
      screen.waitFor();
    }
  }
}
