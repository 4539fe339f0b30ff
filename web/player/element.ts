import { PanalError } from '../../engine/errors.ts';
import { parseGeneration } from '../../engine/formats/values.ts';
import type { Box } from '../../engine/geometry.ts';
import { Player } from './player.ts';
import {
  ALL_SETTINGS,
  type SettingName,
  type Settings,
  SHOWN_SETTINGS,
  START_SETTINGS,
  settingsOf,
} from './settings.ts';

/**
 * `<panal-life>`. Its attributes say what it opens on; `docs/embedding.md` lists them.
 *
 * @example <panal-life start="bees" generation="42" controls></panal-life>
 */
export class PanalLife extends HTMLElement {
  static readonly observedAttributes = ALL_SETTINGS;

  #instance: Player | undefined;
  /** Attributes that the page has set and the player has yet to take up. */
  readonly #changed = new Set<SettingName>(['start', 'autoplay']);
  #isBehind = true;
  #isWriting = false;

  constructor() {
    super();
    const text = new MutationObserver(() => this.hasAttribute('start') || this.#note('start'));
    text.observe(this, { childList: true, characterData: true, subtree: true });
  }

  /** The generation on screen. Setting it jumps there. */
  get generation(): number {
    return this.#player.playback.moment.generation;
  }

  set generation(generation: number) {
    this.goTo(generation);
  }

  /** A bigint only where a number would be rounded. */
  get population(): number | bigint {
    const population = this.#player.stage.frame?.population ?? 0;
    return population <= Number.MAX_SAFE_INTEGER ? Number(population) : population;
  }

  /** Null when nothing lives. */
  get bounds(): Box | null {
    return this.#player.stage.frame?.bounds ?? null;
  }

  get playing(): boolean {
    return this.#player.playing;
  }

  /** What is on screen, as the attributes that would show it again. */
  get settings(): Settings {
    return this.#player.settings;
  }

  /** Resolves when all that has been asked of the player is on screen, or has been refused. */
  get ready(): Promise<void> {
    return this.#player.playback.idle;
  }

  play(): void {
    this.#player.setPlaying(true);
  }

  pause(): void {
    this.#player.setPlaying(false);
  }

  /** A negative number steps back. */
  step(generations = 1): Promise<void> {
    parseGeneration(String(Math.abs(generations)), 'A step');
    return this.#player.step(generations);
  }

  goTo(generation: number | string): Promise<void> {
    return this.#player.goTo(parseGeneration(String(generation), 'The generation'));
  }

  reset(): Promise<void> {
    return this.goTo(0);
  }

  /** Fits the pattern in view, and follows it from then on. */
  fit(): void {
    this.#player.aim({ follows: true });
  }

  /** Replaces `settings`, as a change that can be undone. Rejects, and changes nothing, if they are refused. */
  load(settings: Settings, file?: string): Promise<void> {
    return this.#player.load(settings, file);
  }

  /** The cells on screen, as the settings of a start. */
  async snapshot(): Promise<Settings> {
    const link = await this.#player.playback.snapshot();
    return link ? settingsOf(link) : {};
  }

  undo(): Promise<void> {
    return this.#player.travel('undo');
  }

  redo(): Promise<void> {
    return this.#player.travel('redo');
  }

  connectedCallback(): void {
    this.#note('theme');
  }

  disconnectedCallback(): void {
    // One that is only being moved is back by then, and carries on with its work.
    queueMicrotask(() => this.isConnected || this.#instance?.playback.release());
  }

  attributeChangedCallback(name: SettingName, before: string | null, after: string | null): void {
    // The generation on screen moves on from its attribute, so setting that again means going back.
    if (!this.#isWriting && (before !== after || name === 'generation')) this.#note(name);
  }

  /** Attributes that are set together take effect together: a new start may only fit the new rule. */
  #note(name: SettingName): void {
    this.#changed.add(name);
    this.#isBehind = true;
    queueMicrotask(() => this.isConnected && this.#player);
  }

  /** The player, up to date with the attributes. */
  get #player(): Player {
    this.#instance ??= new Player({
      element: this,
      read: () => attributesOf(this),
      write: (settings) => this.#write(settings),
      emit: (type, error) => this.#emit(type, error),
    });
    if (this.#isBehind) this.#catchUp(this.#instance);
    return this.#instance;
  }

  /** What is refused stays in `#changed`, to be tried again when the page has put it right. */
  #catchUp(player: Player): void {
    this.#isBehind = false;
    try {
      player.configure();
    } catch (error) {
      this.#changed.add('start');
      player.fail(error as Error);
      return;
    }
    const changed = [...this.#changed];
    const has = (...names: SettingName[]): boolean => names.some((name) => changed.includes(name));
    this.#changed.clear();

    const { generation = 0, view, autoplay } = player.parameters;
    if (has('autoplay') && autoplay && !matchMedia('(prefers-reduced-motion)').matches) player.setPlaying(true);
    if (has(...START_SETTINGS)) {
      const opening = { settings: attributesOf(this), file: this.textContent };
      player
        .open(() => opening)
        .catch((error) => {
          this.#changed.add('start');
          player.fail(error);
        });
      return;
    }
    if (has('view', 'cell')) player.aim({ view, follows: true });
    if (has('generation')) player.goTo(generation);
    if (has('preview', 'halfstep')) player.step(0);
  }

  #write(settings: Settings): void {
    this.#isWriting = true;
    for (const name of SHOWN_SETTINGS) {
      const text = settings[name];
      if (text === undefined) this.removeAttribute(name);
      else this.setAttribute(name, text);
    }
    this.#isWriting = false;
  }

  #emit(type: string, error?: Error): void {
    const detail = error
      ? { code: error instanceof PanalError ? error.code : 'internal-error', message: error.message }
      : { generation: this.generation, population: this.population };
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

function attributesOf(element: Element): Settings {
  const entries = ALL_SETTINGS.map((name) => {
    const text = element.getAttribute(name) ?? undefined;
    // HTML allows `controls="controls"` for `controls`.
    return [name, text === name && name !== 'start' ? '' : text];
  });
  return Object.fromEntries(entries);
}

declare global {
  interface HTMLElementTagNameMap {
    'panal-life': PanalLife;
  }
}
