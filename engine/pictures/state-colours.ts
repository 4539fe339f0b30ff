// The colour of each state, under a rule with more than two.

import { hasMarks, isTwoState, roleOf } from '../rules/facts.ts';
import { type Rule, tilingOf } from '../rules/rule.ts';
import {
  blend,
  type Colour,
  type ColourOptions,
  type Colours,
  channelsOf,
  chosenPalette,
  coloursOf,
  type Palette,
  paletteOf,
  type Theme,
  themeOf,
} from './palette.ts';

/** Dying cells begin at their own hue, and end this near the background. The eye cannot tell more steps apart. */
const FADE = { end: 0.8, steps: 32, fromChosen: 0.4 };
const DYING = { ink: { light: '#4a94e0', dark: '#4a78e6' }, honey: { light: '#f2ba45', dark: '#c2601a' } };
/** For a rule table's states from 3 on. They show in either theme, and come round again lighter or darker. */
const HUES = ['#e5484d', '#1fa36b', '#a05ce0', '#17a8bd', '#ee7ab8', '#96ad1f', '#9c6644', '#8a93a6', '#5670f0'];
const GOLDEN_SHARE = 0.382;
/** Ratios of contrast with the background, as in WCAG: what can just be seen, and what is clear. */
const CONTRAST = { least: 1.25, clear: 1.8 };
const THEMES = ['dark', 'light'] as const;

/** As `coloursOf`, with the colours of the rule's states. */
export function coloursUnder(rule: Rule, options: ColourOptions): Colours {
  const choice = { ...options, bg: options.bg ?? ownBackground(rule, options) };
  const { palette, darkPalette } = coloursOf(tilingOf(rule), choice);
  return {
    palette: withStates(palette, rule, options.theme === 'dark' ? 'dark' : 'light', choice),
    darkPalette: darkPalette && withStates(darkPalette, rule, 'dark', choice),
  };
}

/** As `chosenPalette`, with the colours of the rule's states. */
export function paletteUnder(rule: Rule, theme: Theme, choice: ColourOptions): Palette {
  return withStates(chosenPalette(tilingOf(rule), theme, choice), rule, theme, choice);
}

/**
 * What a rule table's colours were picked for, unless a theme is asked for: its colour for state 0, or else the
 * background on which more of them are clear. Undefined if any will do.
 */
export function ownBackground(rule: Rule, { theme = 'auto' }: ColourOptions): Colour | undefined {
  if (!rule.colours || theme !== 'auto') return undefined;
  const [own, ...colours] = givenColours(rule);
  const backgrounds = THEMES.map((each) => paletteOf(tilingOf(rule), each).background);
  const [onDark, onLight] = backgrounds.map(
    (background) => colours.filter((colour) => colour && contrast(colour, background) < CONTRAST.clear).length,
  );
  return own ?? (onDark + onLight > 0 ? backgrounds[Number(onLight < onDark)] : undefined);
}

function withStates(palette: Palette, rule: Rule, defaultTheme: Theme, { fg, bg }: ColourOptions): Palette {
  if (isTwoState(rule)) return palette;
  const theme = themeOf(bg) ?? defaultTheme;
  const isHoney = tilingOf(rule) === 'hexagons';
  const themed = paletteOf(tilingOf(rule), theme);
  const ground = palette.background === 'transparent' ? themed.background : palette.background;
  const dying =
    fg && fg !== 'transparent' ? blend(fg, ground, FADE.fromChosen) : DYING[isHoney ? 'honey' : 'ink'][theme];
  // Honey beside ink, and ink beside honey.
  const accent = paletteOf(isHoney ? 'squares' : 'hexagons', theme).cell;
  const given = givenColours(rule);

  const colourOf = (state: number): Colour => {
    if (state === 0) return palette.background;
    if (state === 1 && (fg || !given[1])) return palette.cell;
    if (roleOf(rule, state) === 'dying') {
      const age = Math.round((FADE.steps * (state - 1.5)) / (rule.states - 1.5)) / FADE.steps;
      return blend(dying, ground, FADE.end * age);
    }
    // As in Golly, the envelope is a dim blue, marks are green alive and red dead, the start is yellow, and a boundary grey.
    if (hasMarks(rule))
      return [
        blend(dying, ground, 0.72),
        themed.born,
        blend(themed.dying, ground, 0.45),
        accent,
        paletteOf('squares', theme).rim,
      ][state - 2];
    const colour = given[state] ?? (state === 2 ? accent : hueOf(state - 3, ground, themed.text));
    return given[state] && ground === given[0] ? colour : visibleOn(ground, colour, theme);
  };
  const states = Array.from({ length: rule.states }, (_, state) => colourOf(state));
  return { ...palette, cell: states[1], states };
}

function givenColours({ colours = [] }: Rule): Array<Colour | undefined> {
  return colours.map((rgb) => (rgb === undefined ? rgb : `#${rgb.toString(16).padStart(6, '0')}`));
}

function hueOf(index: number, ground: Colour, text: Colour): Colour {
  const shift = ((Math.floor(index / HUES.length) * GOLDEN_SHARE + 0.5) % 1) - 0.5;
  return blend(HUES[index % HUES.length], shift > 0 ? text : ground, 1.2 * Math.abs(shift));
}

/** A colour that would be lost on a background is darkened or lightened until it is clear. */
function visibleOn(ground: Colour, colour: Colour, theme: Theme): Colour {
  if (contrast(colour, ground) >= CONTRAST.least) return colour;
  const shades = Array.from({ length: 20 }, (_, step) =>
    blend(colour, theme === 'dark' ? '#ffffff' : '#000000', step / 20),
  );
  return shades.find((shade) => contrast(shade, ground) >= CONTRAST.clear) ?? colour;
}

function contrast(...colours: [Colour, Colour]): number {
  const [a, b] = colours.map((colour) => {
    const [red, green, blue] = channelsOf(colour).map((channel) => (channel / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}
