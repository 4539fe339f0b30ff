// What the playground has open, kept in step with the address bar and the browser's history.

import type { Rule } from '../../engine/rules/rule.ts';
import type { Catalogue, CatalogueEntry } from '../../engine/starts/catalogue.ts';
import { defaultRule, kindOfStart } from '../../engine/starts/start.ts';
import type { PanalLifeElement } from '../player/panal.d.ts';
import type { Player } from '../player/player.ts';
import { type HasPlayer, PLAYER } from '../player/player-key.ts';
import { isSame, picked, type Settings, START_SETTINGS } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import { fitsInLink, fragmentOf, type LinkState, stateOf, UNLINKED } from './address.ts';
import { notify } from './notice.ts';
import { keepForReload, takeAfterReload } from './reload.ts';
import { WORLDS } from './worlds.ts';

/** Browsers refuse to rewrite the address much more often, for long. */
const ADDRESS_MILLISECONDS = 350;
const LONGEST_TITLE = 100;

export class Playground {
  /** The names that came with patterns, by their start, so that undoing brings a name back. */
  private readonly titles = new Map<string | undefined, string>();
  private readonly watchers: Array<() => void> = [];
  private lastRestart: Promise<unknown> = Promise.resolve();
  /** Whether the next address is a new page of history, and leaves the present one as it is. */
  private opensNewEntry = false;
  /** What the present page of history holds, and the player's source when that was written. */
  private written: { readonly state: LinkState; readonly source: string } | undefined;
  /** Pages of history that have been gone to, but are not yet on screen. */
  private arrivals = 0;
  private writtenAt = -Infinity;
  private writing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly player: PanalLifeElement,
    readonly catalogue: Catalogue,
  ) {
    this.watch(() => this.scheduleAddress());
    player.addEventListener('change', () => this.announce());
    player.addEventListener('pause', () => player.ready.then(() => this.writeAddress()));
    addEventListener('popstate', () => this.openAddress());
    addEventListener('pagehide', () => {
      const isCurrent = this.isOpen && this.arrivals === 0 && !this.opensNewEntry;
      keepForReload({ state: isCurrent ? this.state : undefined, undoHistory: player.undoHistory });
    });
  }

  private get isOpen(): boolean {
    return this.player.hasAttribute('start');
  }

  get state(): LinkState {
    const { settings } = this.player;
    const title = this.titles.get(settings.start);
    return title ? { ...settings, title } : settings;
  }

  /** Generation 0 and its rule. */
  get start(): Settings {
    return picked(this.player.settings, START_SETTINGS);
  }

  get entry(): CatalogueEntry | undefined {
    const { start = 'b' } = this.player.settings;
    return kindOfStart(start) === 'name' ? this.catalogue.get(start) : undefined;
  }

  /** What lies behind the element, for the tools that plug into it. */
  get controller(): Player {
    return (this.player as unknown as HasPlayer)[PLAYER];
  }

  get rule(): Rule {
    return this.controller.state.run?.rule ?? defaultRule('b');
  }

  get title(): string {
    const { start, seed, title } = this.state;
    if (start === 'soup') return `Soup ${seed}`;
    return (
      this.entry?.title ?? title ?? (start === 'random' ? 'Random soup' : start === 'b' ? 'Empty grid' : 'Your pattern')
    );
  }

  /** Calls back whenever what is on screen changes. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  /** Calls back when the start, its rule or its title changes, and not for each generation. */
  watchStart(watcher: () => void): void {
    let seen: LinkState = {};
    this.watch(() => {
      const { state } = this;
      const isNew = [...START_SETTINGS, 'title' as const].some((name) => state[name] !== seen[name]);
      seen = state;
      if (isNew) watcher();
    });
  }

  private announce(): void {
    if (this.isOpen) for (const watcher of this.watchers) watcher();
  }

  /** Opens something else, on a new page of the browser's history. Rejects if it is refused. */
  async open(state: LinkState, file?: string): Promise<void> {
    this.writeAddress();
    this.opensNewEntry = true;
    try {
      await this.load({ ...picked(this.player.settings, ['fps', 'grid', 'halfstep']), ...state }, file);
    } catch (error) {
      this.opensNewEntry = false;
      throw error;
    }
  }

  /**
   * Opens another start in the same look, at the same speed.
   *
   * @param choose Waits its turn: one tap can both leave a field that changes the grid, and fill that grid.
   *   It may choose nothing.
   */
  restart(choose: () => Settings | Promise<Settings | undefined>): Promise<void> {
    const restarted = this.lastRestart.then(async () => {
      const start = await choose();
      if (start) await this.open({ ...picked(this.player.settings, ['step', 'shape', 'theme', 'fg', 'bg']), ...start });
    });
    this.lastRestart = restarted.catch(() => undefined);
    return restarted;
  }

  /** `open`, for a link in one of the panels. */
  async openAndReveal(state: LinkState): Promise<void> {
    await this.open(state);
    this.revealPlayer();
  }

  /** On a phone, the panels lie a screen below the player, and a keyboard may cover it. */
  revealPlayer(): void {
    if (matchMedia('(pointer: coarse)').matches) (document.activeElement as HTMLElement | null)?.blur();
    find('.viewer').scrollIntoView({ block: 'nearest' });
  }

  openFirstPage(): Promise<void> {
    const { state, undoHistory } = takeAfterReload();
    if (undoHistory) this.player.undoHistory = undoHistory;
    return this.openAddress(state);
  }

  private async openAddress(
    state: LinkState = history.state ?? stateOf(location) ?? WORLDS.bees.settings,
  ): Promise<void> {
    clearTimeout(this.writing);
    this.opensNewEntry = false;
    try {
      if (state.start === UNLINKED) throw new Error('Its pattern was too large for a link. Open its file instead.');
      this.arrivals++;
      await this.load(state, undefined, true).finally(() => this.arrivals--);
      this.written = undefined;
      this.writeAddress();
    } catch (error) {
      // The link stays in the history, where it can be put right.
      this.opensNewEntry = true;
      if (!this.isOpen) await this.load(WORLDS.bees.settings).catch(notify);
      notify(`This link cannot be opened. ${(error as Error).message}`);
    }
  }

  private async load({ title, ...settings }: LinkState, file?: string, isReturn = false): Promise<void> {
    const { player } = this;
    player.pause();
    await this.controller.edits.load(settings, file, isReturn);
    notify();
    if (title) this.titles.set(player.settings.start, [...title].slice(0, LONGEST_TITLE).join(''));
    this.announce();
    this.writeAddress();
  }

  /** New cells are written at once. A new generation or view can wait. */
  private scheduleAddress(): void {
    const { playing, settings } = this.player;
    const hasNewCells = !isSame(settings, this.written?.state ?? {}, START_SETTINGS);
    // Storing a large pattern takes several frames' time, and can wait for a pause.
    if (!hasNewCells && playing && !fitsInLink(settings)) return;
    clearTimeout(this.writing);
    const wait = this.writtenAt + ADDRESS_MILLISECONDS - performance.now();
    if (wait > 0 && !hasNewCells) this.writing = setTimeout(() => this.writeAddress(), wait);
    else this.writeAddress();
  }

  private writeAddress(): void {
    clearTimeout(this.writing);
    // What is on screen still belongs to the page that was left.
    if (this.arrivals > 0 || !this.isOpen) return;
    const { state } = this;
    const fragment = fragmentOf(state);
    const source = JSON.stringify(this.player.source);
    // Undo can go back to something that was opened before, which must not take the place of a drawing.
    if (this.written && source !== this.written.source) this.opensNewEntry = true;
    if (fragment !== location.hash || !fitsInLink(state)) {
      try {
        // What no link can hold is kept with the page of history, and so survives a reload.
        history[this.opensNewEntry ? 'pushState' : 'replaceState'](
          fitsInLink(state) ? null : state,
          '',
          `/${fragment}`,
        );
      } catch {
        // Safari refuses a long run of changes, as from a key that is held down, and later relents.
        this.writing = setTimeout(() => this.writeAddress(), ADDRESS_MILLISECONDS);
        return;
      }
      this.opensNewEntry = false;
      this.writtenAt = performance.now();
    }
    this.written = { state, source };
  }
}
