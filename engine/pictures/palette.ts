import type { Tiling } from '../cells/transform.ts';
import { formatColour } from '../formats/values.ts';

/** `#rrggbb`, or `transparent`. */
export type Colour = string;

export interface Palette {
  readonly background: Colour;
  readonly cell: Colour;
  /** Grid lines, and the comb. */
  readonly grid: Colour;
  /** The rim of a finite grid. */
  readonly rim: Colour;
  readonly born: Colour;
  readonly dying: Colour;
  readonly text: Colour;
  /** Under a rule with more than two states, the colour of each. `cell` is that of state 1. */
  readonly states?: readonly Colour[];
}

export type Theme = 'light' | 'dark';

const INK: Readonly<Record<Theme, Palette>> = {
  light: {
    background: '#f8f9fc',
    cell: '#24407a',
    grid: '#d9deea',
    rim: '#7f8cab',
    born: '#0b8a5f',
    dying: '#d1403a',
    text: '#39435a',
  },
  dark: {
    background: '#111726',
    cell: '#8fd3ff',
    grid: '#29334b',
    rim: '#66759a',
    born: '#5fe3a1',
    dying: '#ff7d73',
    text: '#c5cee2',
  },
};

const HONEY: Readonly<Record<Theme, Palette>> = {
  light: { ...INK.light, background: '#fffaec', cell: '#d98400', grid: '#f1e0b4', rim: '#a8884a', text: '#54411c' },
  dark: { ...INK.dark, background: '#1c1508', cell: '#ffbd2e', grid: '#3d2f12', rim: '#8d7238', text: '#ecdab0' },
};

/** Hexagonal rules are drawn in honey, and the rest in ink. */
export function paletteOf(tiling: Tiling, theme: Theme): Palette {
  return (tiling === 'hexagons' ? HONEY : INK)[theme];
}

export interface ColourChoice {
  readonly fg?: Colour;
  readonly bg?: Colour;
}

/** A palette with the user's colours in it, and the others made to suit them. */
export function chosenPalette(tiling: Tiling, theme: Theme, { fg, bg }: ColourChoice): Palette {
  const own = themeOf(bg);
  const base = paletteOf(tiling, own ?? theme);
  const background = bg ?? base.background;
  return { ...base, cell: fg ?? base.cell, background, grid: own ? blend(background, base.text, 0.16) : base.grid };
}

/** The theme that suits a background, if there is one to go by. */
export function themeOf(background?: Colour): Theme | undefined {
  if (background === undefined || background === 'transparent') return undefined;
  const [red, green, blue] = channelsOf(background);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? 'dark' : 'light';
}

export type Channels = [red: number, green: number, blue: number];

export function channelsOf(colour: Colour): Channels {
  const value = colour === 'transparent' ? 0 : Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** The colour a `share` of the way from one to another. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const ends = channelsOf(to);
  return formatColour(channelsOf(from).map((start, index) => Math.round(start + (ends[index] - start) * share)));
}

export interface ColourOptions extends ColourChoice {
  readonly theme?: Theme | 'auto';
}

export interface Colours {
  readonly palette: Palette;
  /** For a dark web page, in a format that can tell. */
  readonly darkPalette?: Palette;
}

export function coloursOf(tiling: Tiling, options: ColourOptions): Colours {
  // A colour for the cells alone was picked for one background, and must not meet the other.
  const { theme = options.fg && !options.bg ? 'light' : 'auto' } = options;
  return {
    palette: chosenPalette(tiling, theme === 'dark' ? 'dark' : 'light', options),
    darkPalette: theme === 'auto' ? chosenPalette(tiling, 'dark', options) : undefined,
  };
}
