// A player's behaviour: how settings and commands change its state, and how that state is shown.
// `element.ts` is its public face, `playback.ts` holds the state, and `edits.ts` has what can be undone.

import type { Parameters } from '../../engine/answers/parameters.ts';
import type { Theme } from '../../engine/pictures/palette.ts';
import { ownBackground } from '../../engine/pictures/state-colours.ts';
import { tilingOf } from '../../engine/rules/rule.ts';
import type { CameraMode, Stroke } from '../simulator/messages.ts';
import type { Attributes, Changes } from './attributes.ts';
import { Clock } from './clock.ts';
import { Controls } from './controls.ts';
import { countsOf } from './counts.ts';
import { Edits, type EditsOwner } from './edits.ts';
import { Events, type EventsOwner } from './events.ts';
import { labelsFor } from './labels.ts';
import { momentAfter, momentAt } from './moment.ts';
import { type Display, Playback, type PlayerState } from './playback.ts';
import {
  DEFAULT_FPS,
  picked,
  readableParametersOf,
  restarted,
  type SettingName,
  type Settings,
  SHOWN_SETTINGS,
  START_SETTINGS,
  without,
} from './settings.ts';
import { afterChanges, hasSameCells, SOURCE_SETTINGS } from './source.ts';
import type { Speed } from './speeds.ts';
import { Stage, type StageOwner } from './stage.ts';
import { themeAround } from './theme.ts';

/** The parts of the state that show at once. The rest show when their picture comes. */
const DISPLAYED = ['run', 'shown', 'cameraMode', 'isWaiting', 'error'] as const;

export class Player implements Display, StageOwner, EditsOwner, EventsOwner {
  readonly playback = new Playback(this);
  readonly edits = new Edits(this.playback, this);
  readonly controls: Controls;
  readonly stage: Stage;
  playing = false;
  /** The attributes that are not about the start, as far as they can be read. */
  parameters: Parameters = {};

  private readonly clock = new Clock(() => this.tick());
  private readonly events = new Events(this);
  /** Why one of those attributes cannot be read. */
  private attributeError: Error | undefined;
  private theme: Theme = 'light';
  private isOnScreen = false;

  constructor(
    readonly element: HTMLElement,
    readonly attributes: Attributes,
  ) {
    this.controls = new Controls(element.attachShadow({ mode: 'open' }));
    this.stage = new Stage(this.controls.stage, this.playback, this);
    this.controls.textColour.addEventListener('transitionend', () => this.refresh());
    new ResizeObserver(() => {
      if (!element.isConnected) return;
      this.playback.update({ cameraMode: refitted(this.state.cameraMode) });
      this.refresh();
    }).observe(this.controls.stage);
    new IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      this.keepTime();
    }).observe(element);
  }

  get state(): PlayerState {
    return this.playback.state;
  }

  /** What is on screen, as the attributes that would show it again. */
  get settings(): Settings {
    const { run, cameraMode } = this.state;
    const moment = this.playback.shownMoment ?? this.state.moment;
    const written = this.attributes.read();
    const present: Settings = {
      ...(run ? restarted(written, run.link) : written),
      generation: moment.generation > 0 ? String(moment.generation) : undefined,
      preview: moment.hasPreview ? '1' : undefined,
      view: this.stage.view,
      cell: cameraMode.follows ? written.cell : undefined,
    };
    return picked(present, SHOWN_SETTINGS);
  }

  get appearance(): Settings {
    const { grid } = this.describe().look;
    return {
      theme: this.theme,
      ...(this.tableBackground && { bg: this.tableBackground }),
      ...this.stage.appearance(grid),
    };
  }

  /** The background that a table's colours call for, if the page has chosen none. */
  private get tableBackground(): string | undefined {
    const { run } = this.state;
    return run && !this.parameters.bg ? ownBackground(run.rule, this.parameters) : undefined;
  }

  get speed(): Speed {
    return { fps: this.parameters.fps ?? DEFAULT_FPS, step: this.parameters.step ?? 1 };
  }

  /** Takes up what the page has set. The look changes at once, and the cells in their turn. */
  applyChanges({ set, changed, text }: Changes): void {
    const has = (...names: readonly SettingName[]): boolean => names.some((name) => changed.includes(name));
    this.readAttributes();
    const { view, autoplay, preview = false } = this.parameters;
    const { given, isLoaded } = this.state.source;
    const hasNewCells = has(...START_SETTINGS) || (text !== undefined && (isLoaded || !given.start));
    const isJump = 'generation' in set && !this.events.echoes.take(set.generation);
    const isRetry = hasNewCells && this.state.error && !this.state.run;
    if ((has('autoplay') || isRetry) && autoplay && !matchMedia('(prefers-reduced-motion)').matches)
      this.setPlaying(true);

    const change = (state: PlayerState): Partial<PlayerState> | undefined => {
      const source = afterChanges(state.source, set, text);
      this.attributes.write(source.current, SOURCE_SETTINGS);
      const { parameters, error } = readableParametersOf({ generation: source.current.generation });
      const { generation = 0 } = parameters;
      if (!state.run || !hasSameCells(source, state.source)) {
        return {
          source,
          run: undefined,
          moment: { generation, hasPreview: preview },
          cameraMode: { view, follows: true },
        };
      }
      this.playback.update({ source });
      // The generation on screen moves on from its attribute, so setting that again means going back.
      return isJump && !error ? this.jumpTo(generation) : undefined;
    };
    if (text !== undefined || SOURCE_SETTINGS.some((name) => name in set)) {
      this.playback.command(change, { interrupts: hasNewCells || isJump });
    }
    if (has('view', 'cell')) this.playback.update({ cameraMode: { view, follows: true } });
    if (has('preview', 'halfstep') && !hasNewCells) this.step(0);
    if (text !== undefined || isJump || Object.keys(set).some((name) => name !== 'generation')) this.refresh();
  }

  /** One that is refused is left out, and explained until it is put right. */
  private readAttributes(): void {
    const { parameters, error = this.attributes.mistake() } = readableParametersOf(
      without(this.attributes.read(), START_SETTINGS),
    );
    const isNewError = error && error.message !== this.attributeError?.message;
    this.parameters = parameters;
    this.attributeError = error;
    this.keepTime();
    if (isNewError) this.events.emitError(error);
  }

  /** Replaces the attributes that say what is shown. */
  writeSettings(settings: Settings): void {
    this.attributes.write(settings, SHOWN_SETTINGS);
    this.readAttributes();
    this.readSurroundings();
  }

  /** Makes the cells on screen, with a stroke on them, the new start. */
  draw(stroke: Stroke): Promise<void> {
    return this.edits.edit(() => this.playback.cellsOnScreen(stroke));
  }

  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    this.keepTime();
    this.updateControls();
    this.events.emit(playing ? 'play' : 'pause');
  }

  step(generations: number): Promise<void> {
    return this.playback.command(({ moment }) => ({ moment: momentAfter(moment, generations, this.parameters) }), {
      interrupts: false,
    });
  }

  goTo(generation: number): Promise<void> {
    return this.playback.command(() => this.jumpTo(generation));
  }

  private jumpTo(generation: number): Partial<PlayerState> {
    return { moment: momentAt(generation, this.parameters), cameraMode: refitted(this.state.cameraMode) };
  }

  /** Gives up on a slow generation, for the one on screen or else the first. */
  stop(): void {
    const { generation = 0 } = this.playback.shownMoment ?? {};
    if (this.state.isWaiting) this.goTo(generation === this.state.moment.generation ? 0 : generation);
  }

  setCamera(cameraMode: CameraMode): void {
    this.playback.update({ cameraMode });
    this.playback.repaint();
  }

  setSpeed({ fps, step }: Speed): void {
    this.attributes.write({ fps: String(fps), step: step > 1 ? String(step) : undefined }, ['fps', 'step']);
    this.readAttributes();
    this.refresh();
  }

  /** A frame may come between a player's removal and the news that it is off screen. */
  private async tick(): Promise<void> {
    if (this.isInPage() && !this.stage.stroke) await this.step(this.speed.step);
  }

  private keepTime(): void {
    this.clock.run(this.playing && this.isOnScreen ? this.speed.fps : 0);
  }

  /** Redraws everything, after a change of the attributes or of the page around the player. */
  refresh(): void {
    this.readSurroundings();
    this.playback.repaint();
  }

  private readSurroundings(): void {
    const { theme = 'auto' } = this.parameters;
    this.theme = theme === 'auto' ? themeAround(this.element) : theme;
    this.controls.setLabels(labelsFor(this.element));
    this.updateControls();
    this.stage.measure();
  }

  updateControls(): void {
    const { parameters, edits, stage } = this;
    const { run, moment, cameraMode, isWaiting, error } = this.state;
    this.controls.setColours(run ? tilingOf(run.rule) : 'squares', this.theme, this.describe().look);
    this.controls.update({
      ...countsOf(this.state),
      playing: this.playing,
      speed: this.speed,
      controls: parameters.controls === true,
      editable: this.isEditable(),
      canSelect: stage.selector !== undefined,
      tool: stage.pressedTool,
      follows: cameraMode.follows && !cameraMode.view,
      canUndo: edits.undoStack.next('undo') !== undefined,
      canRedo: edits.undoStack.next('redo') !== undefined,
      awaited: isWaiting ? moment.generation : undefined,
      error: (error ?? this.attributeError)?.message,
    });
  }

  isEditable(): boolean {
    return this.parameters.editable === true;
  }

  isInteractive(): boolean {
    return this.isEditable() || this.parameters.controls === true;
  }

  togglePlaying(): void {
    this.setPlaying(!this.playing);
  }

  isInPage(): boolean {
    return this.element.isConnected;
  }

  describe(): ReturnType<Display['describe']> {
    const { shape, grid = this.isEditable() || undefined, fg, bg = this.tableBackground, cell } = this.parameters;
    const { viewport, cursor, stroke } = this.stage;
    return { look: { shape, grid, fg, bg, cell, theme: this.theme }, viewport, cursor, stroke };
  }

  update(before: PlayerState): void {
    const { shown, error } = this.state;
    if (DISPLAYED.every((part) => this.state[part] === before[part])) return;
    this.stage.update(shown !== before.shown);
    this.updateControls();
    if (error && error !== before.error) {
      this.setPlaying(false);
      this.events.emitError(error);
    }
    this.events.announce(shown, before.shown);
  }
}

/** A camera that follows the pattern finds it afresh. Any other stays where it is. */
function refitted(cameraMode: CameraMode): CameraMode {
  return cameraMode.follows ? { ...cameraMode, camera: undefined } : cameraMode;
}
