// Everything in a player's shadow tree, and how it reflects the player's state.

import { type ColourChoice, chosenPalette, paletteOf, type Theme } from '../../engine/pictures/palette.ts';
import type { Neighbourhood } from '../../engine/rules/neighbourhood.ts';
import { type IconName, icon } from './icons.ts';
import type { Labels } from './labels.ts';
import css from './player.css';
import { rankOf, SPEEDS, type Speed } from './speeds.ts';

export type Tool = 'draw' | 'erase' | 'move';

/** What a button or a key can ask for. */
export type Command = Exclude<IconName, 'pause'> | 'stop' | 'slower' | 'faster' | 'pauseOrStep';

export interface Status {
  readonly generation: number;
  readonly population: number | bigint;
  readonly playing: boolean;
  readonly speed: Speed;
  readonly controls: boolean;
  readonly editable: boolean;
  readonly tool: Tool;
  readonly follows: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

function markup(labels: Labels): string {
  const buttons = (...names: Array<Command & IconName>): string =>
    names
      .map((name) => `<button id=${name} title="${labels[name]}" aria-label="${labels[name]}">${icon(name)}</button>`)
      .join('');
  return `<i id=ink></i><div id=frame part=frame>
    <div id=stage part=stage tabindex=0 role=application aria-label="${labels.player}" aria-describedby=keys>
      <canvas aria-hidden=true></canvas>
    </div>
    <p id=keys hidden>${labels.keys} <span id=editingKeys></span></p>
    <p id=waiting class=note hidden><span></span><button id=stop>${labels.stop}</button></p>
    <p id=error class=note role=alert hidden></p>
    <div id=bar part=controls>
      <div id=transport>${buttons('reset', 'back', 'play', 'step')}</div>
      <label id=pace><input type=range max=${SPEEDS.length - 1} aria-label="${labels.speed}" title="${labels.speed}"><span aria-hidden=true></span></label>
      <p id=counts role=status>
        <span>${labels.generation} <b id=generation></b></span> <span>${labels.population} <b id=population></b></span>
      </p>
      <div id=tools>${buttons('draw', 'erase', 'move', 'undo', 'redo')}</div>
      <div id=zoom>${buttons('zoomOut', 'zoomIn', 'fit')}</div>
    </div>
  </div>`;
}

export class Controls {
  readonly stage: HTMLElement;
  /** Has the colour of the text around the player, and ends a transition when that changes. */
  readonly ink: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly numbers: Intl.NumberFormat;
  private shown: Partial<Status> = {};

  constructor(
    private readonly root: ShadowRoot,
    private readonly labels: Labels,
    obey: (command: Command) => void,
    setSpeed: (speed: Speed) => void,
  ) {
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = markup(labels);
    this.stage = this.find('#stage');
    this.ink = this.find('#ink');
    this.slider = this.find('input');
    this.numbers = new Intl.NumberFormat(labels.locale);
    this.slider.oninput = (): void => setSpeed(SPEEDS[this.slider.valueAsNumber]);
    for (const button of root.querySelectorAll('button')) button.onclick = (): void => obey(button.id as Command);
  }

  update(status: Status): void {
    const { labels, numbers, shown, slider } = this;
    const { playing, speed, editable, tool } = status;
    this.shown = status;
    this.find('#generation').textContent = numbers.format(status.generation);
    this.find('#population').textContent = numbers.format(status.population);
    if (playing !== shown.playing) {
      const action = playing ? 'pause' : 'play';
      Object.assign(this.find('#play'), { innerHTML: icon(action), title: labels[action], ariaLabel: labels[action] });
      // Reading every generation aloud would drown everything else.
      this.find('#counts').ariaLive = playing ? 'off' : 'polite';
    }
    const rate = numbers.format(speed.fps * speed.step);
    Object.assign(slider, { value: rankOf(speed), ariaValueText: `${rate} ${labels.perSecond}` });
    this.find('#pace span').textContent = `${rate}/s`;
    this.find('#bar').hidden = !status.controls;
    this.find('#bar').className = editable ? 'editable' : '';
    this.find('#tools').hidden = !editable;
    this.find('#editingKeys').textContent = editable ? labels.editingKeys : '';
    for (const name of ['draw', 'erase', 'move']) this.find(`#${name}`).ariaPressed = String(name === tool);
    this.find('#fit').ariaPressed = String(status.follows);
    // A disabled button would drop the keyboard's focus.
    this.find('#undo').ariaDisabled = String(!status.canUndo);
    this.find('#redo').ariaDisabled = String(!status.canRedo);
  }

  /** The controls keep the theme's own colours, which are sure to be legible. */
  setColours(neighbourhood: Neighbourhood, theme: Theme, choice: ColourChoice): void {
    const { style } = this.find('#frame');
    const colours = {
      ...paletteOf(neighbourhood, theme),
      backdrop: chosenPalette(neighbourhood, theme, choice).background,
    };
    for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
    style.colorScheme = theme;
  }

  showWait(generation?: number): void {
    this.find('#waiting').hidden = generation === undefined;
    if (generation === undefined) return;
    this.find('#waiting span').textContent = `${this.labels.waiting} ${this.numbers.format(generation)}…`;
  }

  showError(message?: string): void {
    Object.assign(this.find('#error'), { hidden: !message, textContent: message });
  }

  private find<Found extends HTMLElement>(selector: string): Found {
    return this.root.querySelector(selector) as Found;
  }
}
