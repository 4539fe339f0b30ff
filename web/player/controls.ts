// Everything in a player's shadow tree, and how it reflects the player's state.

import type { Tiling } from '../../engine/cells/transform.ts';
import { type ColourChoice, chosenPalette, paletteOf, type Theme } from '../../engine/pictures/palette.ts';
import { type IconName, icon } from './icons.ts';
import { ENGLISH, type Labels } from './labels.ts';
import css from './player.css';
import { rankOf, SPEEDS, type Speed } from './speeds.ts';
import { ignoreScrolls } from './swipes.ts';

export type Tool = 'draw' | 'erase' | 'select' | 'move';

/** What a button or a key can ask for. */
export type Command = Exclude<IconName, 'pause'> | 'stop' | 'slower' | 'faster' | 'pauseOrStep';

export interface Status {
  readonly generation: number;
  readonly population: number | bigint;
  readonly playing: boolean;
  readonly speed: Speed;
  readonly controls: boolean;
  readonly editable: boolean;
  readonly canSelect: boolean;
  readonly tool?: Tool;
  readonly follows: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The generation that is slow in coming. */
  readonly awaited?: number;
  readonly error?: string;
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

function buttons(...names: Array<Command & IconName>): string {
  return names.map((name) => `<button id=${name}>${icon(name)}</button>`).join('');
}

const MARKUP = `<i id=textColour></i><div id=frame part=frame>
  <div id=stage part=stage tabindex=0 role=application aria-describedby=keys><canvas aria-hidden=true></canvas></div>
  <p id=keys hidden></p>
  <p id=waiting class=note hidden><span></span><button id=stop></button></p>
  <p id=error class=note role=alert hidden></p>
  <div id=bar part=controls hidden>
    <div id=transport>${buttons('reset', 'back', 'play', 'step')}</div>
    <label id=pace><input type=range max=${SPEEDS.length - 1}><span aria-hidden=true></span></label>
    <p id=counts role=status><span><span></span> <b id=generation></b></span> <span><span></span> <b id=population></b></span></p>
    <div id=tools>${buttons('draw', 'erase', 'select', 'move', 'undo', 'redo')}</div>
    <div id=zoom>${buttons('zoomOut', 'zoomIn', 'fit')}</div>
  </div>
</div>`;

export class Controls {
  readonly stage: HTMLElement;
  /** Has the colour of the text around the player, and ends a transition when that changes. */
  readonly textColour: HTMLElement;
  private readonly slider: HTMLInputElement;
  private labels = ENGLISH;
  private numbers: Intl.NumberFormat | undefined;
  private wasPlaying: boolean | undefined;

  constructor(private readonly root: ShadowRoot) {
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = MARKUP;
    this.stage = this.find('#stage');
    this.textColour = this.find('#textColour');
    this.slider = this.find('input');
  }

  listen(obey: (command: Command) => void, setSpeed: (speed: Speed) => void): void {
    ignoreScrolls(this.slider);
    this.slider.oninput = (): void => setSpeed(SPEEDS[this.slider.valueAsNumber]);
    for (const button of this.root.querySelectorAll('button')) {
      button.onclick = (): void => obey(button.id as Command);
    }
  }

  /** The labels show with the next `update`. */
  setLabels(labels: Labels): void {
    if (labels === this.labels && this.numbers) return;
    this.labels = labels;
    this.numbers = new Intl.NumberFormat(labels.locale);
    this.wasPlaying = undefined;
    for (const button of this.root.querySelectorAll<HTMLElement>('#bar button')) {
      name(button, labels[button.id as IconName]);
    }
    name(this.slider, labels.speed);
    this.stage.ariaLabel = labels.player;
    this.find('#stop').textContent = labels.stop;
    this.find('#counts > :first-child span').textContent = labels.generation;
    this.find('#counts > :last-child span').textContent = labels.population;
  }

  update(status: Status): void {
    const { labels, numbers, slider } = this;
    const { playing, speed, editable, tool, awaited, error } = status;
    if (!numbers) return;
    this.write('#generation', numbers.format(status.generation));
    this.write('#population', numbers.format(status.population));
    if (playing !== this.wasPlaying) {
      const action = playing ? 'pause' : 'play';
      this.wasPlaying = playing;
      this.find('#play').innerHTML = icon(action);
      name(this.find('#play'), labels[action]);
      // Reading every generation aloud would drown everything else.
      this.find('#counts').ariaLive = playing ? 'off' : 'polite';
    }
    const rate = numbers.format(speed.fps * speed.step);
    Object.assign(slider, { value: rankOf(speed), ariaValueText: `${rate} ${labels.perSecond}` });
    this.write('#pace span', `${rate}/s`);
    this.find('#bar').hidden = !status.controls;
    this.find('#bar').className = editable ? 'editable' : '';
    this.find('#tools').hidden = !editable;
    this.find('#select').hidden = !status.canSelect;
    this.write('#keys', editable ? `${labels.keys} ${labels.editingKeys}` : labels.keys);
    for (const id of ['draw', 'erase', 'select', 'move']) this.find(`#${id}`).ariaPressed = String(id === tool);
    this.find('#fit').ariaPressed = String(status.follows);
    // A disabled button would drop the keyboard's focus.
    this.find('#undo').ariaDisabled = String(!status.canUndo);
    this.find('#redo').ariaDisabled = String(!status.canRedo);
    this.find('#waiting').hidden = awaited === undefined;
    if (awaited !== undefined) this.write('#waiting span', `${labels.waiting} ${numbers.format(awaited)}…`);
    this.find('#error').hidden = !error;
    this.write('#error', error ?? '');
  }

  /** The controls keep the theme's own colours, which are sure to be legible. */
  setColours(tiling: Tiling, theme: Theme, choice: ColourChoice): void {
    const { style } = this.find('#frame');
    const colours = {
      ...paletteOf(tiling, theme),
      backdrop: chosenPalette(tiling, theme, choice).background,
    };
    for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, String(colour));
    style.colorScheme = theme;
  }

  /** Writing the same text again would have a screen reader repeat it. */
  private write(selector: string, text: string): void {
    const element = this.find(selector);
    if (element.textContent !== text) element.textContent = text;
  }

  private find<Found extends HTMLElement>(selector: string): Found {
    return this.root.querySelector(selector) as Found;
  }
}

function name(control: HTMLElement, label: string): void {
  Object.assign(control, { title: label, ariaLabel: label });
}
