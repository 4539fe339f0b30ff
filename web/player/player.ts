// A player's behaviour: what its settings, buttons and keys do. `element.ts` is its public face.

import type { Parameters } from '../../engine/answers/parameters.ts';
import type { Theme } from '../../engine/pictures/palette.ts';
import type { Frame, Framing, Stroke } from '../simulator/scene.ts';
import type { Opened } from '../simulator/simulator.ts';
import { Clock } from './clock.ts';
import { obey, obeyKey } from './commands.ts';
import { Controls, type Tool } from './controls.ts';
import { labelsFor } from './labels.ts';
import { momentAfter, momentAt } from './moment.ts';
import { type Opening, Playback, type Screen } from './playback.ts';
import { DEFAULT_FPS, parametersOf, picked, restarted, type Settings, SHOWN_SETTINGS } from './settings.ts';
import type { Speed } from './speeds.ts';
import { type Director, Stage } from './stage.ts';
import { themeAround } from './theme.ts';
import { UndoStack } from './undo.ts';

interface Host {
  readonly element: HTMLElement;
  read(): Settings;
  /** Replaces the settings that say what is shown. */
  write(settings: Settings): void;
  emit(type: 'generation' | 'change' | 'play' | 'pause' | 'error', error?: Error): void;
}

interface Memory {
  readonly settings: Settings;
  readonly framing: Framing;
}

export class Player implements Screen, Director {
  readonly playback = new Playback(this);
  readonly stage: Stage;
  playing = false;
  parameters: Parameters = {};

  private readonly controls: Controls;
  private readonly clock = new Clock(() => this.tick());
  private readonly history = new UndoStack<Memory>();
  private chosenTool: Tool = 'draw';
  private theme: Theme = 'light';
  private isOnScreen = false;
  private awaited: number | undefined;
  private announced: Settings = {};

  constructor(private readonly host: Host) {
    const { element } = host;
    const root = element.attachShadow({ mode: 'open' });
    this.controls = new Controls(
      root,
      labelsFor(element),
      (command) => obey(this, command),
      (speed) => this.setSpeed(speed),
    );
    this.stage = new Stage(this.controls.stage, this.playback, this);
    element.addEventListener('keydown', (event) => obeyKey(this, event));
    this.controls.ink.addEventListener('transitionend', () => this.refresh());
    new ResizeObserver(() => {
      if (!element.isConnected) return;
      this.playback.loosen();
      this.refresh();
    }).observe(this.controls.stage);
    new IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      this.keepTime();
    }).observe(element);
  }

  /** What is on screen, as the attributes that would show it again. */
  get settings(): Settings {
    const { opened, moment, framing } = this.playback;
    const written = this.host.read();
    const present: Settings = {
      ...(opened ? restarted(written, opened.link) : written),
      generation: moment.generation > 0 ? String(moment.generation) : undefined,
      preview: moment.marked ? '1' : undefined,
      view: this.stage.view,
      cell: framing.follows ? written.cell : undefined,
    };
    return picked(present, SHOWN_SETTINGS);
  }

  get speed(): Speed {
    return { fps: this.parameters.fps ?? DEFAULT_FPS, step: this.parameters.step ?? 1 };
  }

  private get memory(): Memory {
    return { settings: this.settings, framing: this.playback.framing };
  }

  /** Takes up the host's settings, but for the start, the generation and the view. Throws if one is refused. */
  configure(): void {
    this.parameters = parametersOf(this.host.read());
    this.keepTime();
    this.refresh();
  }

  private write(settings: Settings): void {
    this.host.write(settings);
    this.configure();
  }

  open(choose: () => Opening | undefined): Promise<void> {
    this.controls.showError();
    return this.playback.open(choose);
  }

  /** Opens other settings as a change that can be undone. */
  load(settings: Settings, file?: string): Promise<void> {
    const accept = ({ link }: Opened): void => {
      // A player that was waiting to be told what to show has nothing to go back to.
      if (this.host.read().start !== undefined || this.stage.frame?.bounds) this.history.record(this.memory);
      this.write(restarted(settings, link));
    };
    return this.open(() => ({ settings, file, accept }));
  }

  async commit(stroke: Stroke): Promise<void> {
    this.setPlaying(false);
    this.dismissError();
    const accept = ({ link }: Opened): void => {
      this.history.record(this.memory);
      this.write({ ...restarted(this.host.read(), link), generation: undefined });
    };
    await this.playback.draw(stroke, accept).catch((error) => this.fail(error));
  }

  async travel(direction: 'undo' | 'redo'): Promise<void> {
    this.setPlaying(false);
    await this.open(() => {
      const memory = this.history.travel(direction, this.memory);
      return memory && { ...memory, accept: () => this.write(memory.settings) };
    }).catch((error) => this.fail(error));
  }

  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    this.keepTime();
    this.updateControls();
    this.host.emit(playing ? 'play' : 'pause');
  }

  step(generations: number): Promise<void> {
    this.dismissError();
    return this.playback.move((moment) => momentAfter(moment, generations, this.parameters));
  }

  goTo(generation: number): Promise<void> {
    this.dismissError();
    return this.playback.jump(momentAt(generation, this.parameters));
  }

  aim(framing: Framing): void {
    this.playback.framing = framing;
    this.playback.repaint();
  }

  setSpeed({ fps, step }: Speed): void {
    this.write({ ...this.host.read(), fps: String(fps), step: step > 1 ? String(step) : undefined });
  }

  /** A frame may come between a player's removal and the news that it is off screen. */
  private async tick(): Promise<void> {
    if (this.isInPage() && !this.stage.stroke) await this.step(this.speed.step);
  }

  private keepTime(): void {
    this.clock.run(this.playing && this.isOnScreen ? this.speed.fps : 0);
  }

  /** Falls back to the generation last shown, or to the start if that is the one being waited for. */
  stop(): void {
    const { generation } = this.playback.moment;
    if (this.awaited !== undefined) this.goTo(this.awaited === generation ? 0 : generation);
  }

  choose(tool: Tool): void {
    this.chosenTool = tool;
    // Only someone who has asked for a pencil gives up scrolling the page by touch.
    this.controls.stage.style.touchAction = tool === 'move' ? '' : 'none';
    this.refresh();
  }

  private refresh(): void {
    const { theme = 'auto' } = this.parameters;
    this.theme = theme === 'auto' ? themeAround(this.host.element) : theme;
    this.updateControls();
    this.stage.measure();
    this.playback.repaint();
  }

  private updateControls(): void {
    const { parameters, playback, history } = this;
    this.controls.setColours(playback.opened?.rule.neighbourhood ?? 'moore', this.theme, parameters);
    this.controls.update({
      generation: playback.moment.generation,
      population: this.stage.frame?.population ?? 0,
      playing: this.playing,
      speed: this.speed,
      controls: parameters.controls === true,
      editable: this.isEditable(),
      tool: this.chosenTool,
      follows: playback.framing.follows && !playback.framing.view,
      canUndo: history.can('undo'),
      canRedo: history.can('redo'),
    });
  }

  isEditable(): boolean {
    return this.parameters.editable === true;
  }

  tool(): Tool | undefined {
    if (this.isEditable()) return this.chosenTool;
    return this.parameters.controls ? 'move' : undefined;
  }

  tap(): void {
    if (!this.tool()) obey(this, 'play');
  }

  isInPage(): boolean {
    return this.host.element.isConnected;
  }

  describe(): ReturnType<Screen['describe']> {
    const { shape, grid = this.isEditable() || undefined, fg, bg, cell } = this.parameters;
    const { viewport, cursor, stroke } = this.stage;
    return { look: { shape, grid, fg, bg, cell, theme: this.theme }, viewport, cursor, stroke };
  }

  show(frame: Frame, isNew: boolean): void {
    this.stage.show(frame);
    this.updateControls();
    if (isNew) this.host.emit('generation');
    const settings = this.settings;
    const isChanged = SHOWN_SETTINGS.some((name) => settings[name] !== this.announced[name]);
    this.announced = settings;
    if (isChanged) this.host.emit('change');
  }

  waitFor(generation?: number): void {
    this.awaited = generation;
    this.controls.showWait(generation);
  }

  /** A player with no start has only its error to show. */
  private dismissError(): void {
    if (this.playback.opened) this.controls.showError();
  }

  fail(error: Error): void {
    this.setPlaying(false);
    this.controls.showError(error.message);
    this.host.emit('error', error);
  }
}
