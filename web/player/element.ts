import { parseGeneration } from '../../engine/formats/values.ts';
import type { Box } from '../../engine/geometry.ts';
import { Attributes, attributeText } from './attributes.ts';
import { listenForCommands } from './commands.ts';
import { type CellCount, countsOf, stateCountsOf } from './counts.ts';
import type { PanalLifeElement, PanalLifeProps } from './panal.d.ts';
import { Player } from './player.ts';
import { type HasPlayer, PLAYER } from './player-key.ts';
import { adoptEarlyProperties, defineProperties } from './properties.ts';
import { ALL_SETTINGS, type SettingName, type Settings } from './settings.ts';

/**
 * `<panal-life>`. Its attributes say what it opens on; `docs/embedding.md` lists them.
 *
 * @example <panal-life start="bees" generation="42" controls></panal-life>
 */
export class PanalLife extends HTMLElement implements PanalLifeElement, HasPlayer {
  static readonly observedAttributes = [...ALL_SETTINGS, 'lang'];

  /** Attributes that are set together take effect together: a new start may only fit the new rule. */
  readonly #attributes = new Attributes(this, () => queueMicrotask(() => this.isConnected && this.#upToDate));
  readonly #player = new Player(this, this.#attributes);

  constructor() {
    super();
    listenForCommands(this.#player);
    adoptEarlyProperties(this, PanalLife.prototype);
  }

  get [PLAYER](): Player {
    return this.#player;
  }

  /** The generation on screen. Setting it sets the attribute, which jumps there. */
  get generation(): number {
    return countsOf(this.#player.state).generation;
  }

  get population(): CellCount {
    return countsOf(this.#player.state).population;
  }

  get states(): Record<number, CellCount> | null {
    return stateCountsOf(this.#player.state);
  }

  /** Null when nothing lives. */
  get bounds(): Box | null {
    return this.#player.state.shown?.bounds ?? null;
  }

  get playing(): boolean {
    return (this.isConnected ? this.#upToDate : this.#player).playing;
  }

  /** What is on screen, as the attributes that would show it again. */
  get settings(): Settings {
    return this.#upToDate.settings;
  }

  /** The start that the page or `load` gave, before any drawing. Undo and redo bring back the one they return to. */
  get source(): Settings {
    return this.#player.state.source.given;
  }

  /** The theme, a table's background, the grid lines, view and size of cell that are on screen, whether they were asked for or chosen. */
  get appearance(): Settings {
    return this.#player.appearance;
  }

  /** What can be undone and redone, as plain data that a page may keep through a reload. */
  get undoHistory(): object {
    return { ...this.#player.edits.undoStack.stacks };
  }

  set undoHistory(saved: object) {
    const { undo, redo } = Object(saved);
    if (Array.isArray(undo) && Array.isArray(redo))
      this.#player.edits.undoStack.stacks = { undo: [...undo], redo: [...redo] };
  }

  /** Resolves when all that has been asked of the player is on screen, or has been refused. */
  get ready(): Promise<void> {
    return this.#upToDate.playback.idle;
  }

  play(): void {
    this.#upToDate.setPlaying(true);
  }

  pause(): void {
    this.#upToDate.setPlaying(false);
  }

  /** A negative number steps back. */
  async step(generations = 1): Promise<void> {
    parseGeneration(String(Math.abs(generations)), 'A step');
    return this.#upToDate.step(Number(generations));
  }

  async goTo(generation: number | string): Promise<void> {
    return this.#upToDate.goTo(parseGeneration(String(generation), 'The generation'));
  }

  reset(): Promise<void> {
    return this.goTo(0);
  }

  /** Fits the pattern in view, and follows it from then on. */
  fit(): void {
    this.#upToDate.setCamera({ follows: true });
  }

  /** Replaces `settings`, as a change that can be undone. Rejects, and changes nothing, if they are refused. */
  async load(props: PanalLifeProps | Settings, file?: string): Promise<void> {
    const settings = Object.entries(props).map(([name, value]) => [name, attributeText(name, value)]);
    return this.#upToDate.edits.load(Object.fromEntries(settings), file);
  }

  /** The cells on screen, as the settings of a start. */
  async snapshot(): Promise<Settings> {
    return (await this.#upToDate.playback.snapshot()) ?? {};
  }

  undo(): Promise<void> {
    return this.#upToDate.edits.travel('undo');
  }

  redo(): Promise<void> {
    return this.#upToDate.edits.travel('redo');
  }

  connectedCallback(): void {
    this.#refreshSoon();
  }

  disconnectedCallback(): void {
    // A player that is only being moved is back by then, and carries on with its work.
    queueMicrotask(() => this.isConnected || this.#player.playback.release());
  }

  attributeChangedCallback(name: SettingName | 'lang', before: string | null, after: string | null): void {
    if (name === 'lang') this.#refreshSoon();
    else this.#attributes.noteAttribute(name, before !== after);
  }

  #refreshSoon(): void {
    queueMicrotask(() => this.isConnected && this.#upToDate.refresh());
  }

  /** The player, once it has been told of the page's latest changes. */
  get #upToDate(): Player {
    const changes = this.#attributes.takeChanges();
    if (changes) this.#player.applyChanges(changes);
    return this.#player;
  }
}

defineProperties(PanalLife.prototype);
