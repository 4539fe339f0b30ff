// A bitmap's colours: the background, and a few shades of each ink for the pixels that a figure covers in part.

import { blend, type Channels, type Colour, channelsOf, type Palette } from './palette.ts';
import type { Ink } from './picture.ts';

export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** Where an ink's shades lie in the table, from faint to full. Under many states, the cells have several such runs. */
export interface Shades {
  /** The index before the first. */
  readonly blank: number;
  readonly count: number;
  /** The length of all its runs. */
  readonly length: number;
}

const MOST_SHADES = 7;
/** Besides the background. Two states need only four bits to a pixel. */
const ROOM = { twoStates: 15, manyStates: 255 };
/** For the other inks, where the states leave too little for all to have as many. */
const FEWEST_SHADES = 4;

export class ColourTable {
  readonly colours: Rgba[];
  /** For each state, how far its run lies after the first of the cells' runs. */
  readonly stateOffsets: readonly number[];
  private readonly inks = new Map<Ink, Shades>();

  constructor(palette: Palette, inks: readonly Ink[]) {
    const states = palette.states?.slice(1) ?? [palette.cell];
    const [room, fewest] = palette.states ? [ROOM.manyStates, FEWEST_SHADES] : [ROOM.twoStates, 1];
    const others = inks.length - 1;
    const cellColours = fewerColours([...new Set(states)], room - fewest * others);
    const even = Math.min(MOST_SHADES, Math.floor(room / (others + cellColours.length)));
    const ofOthers = Math.max(even, fewest);
    const ofCells = Math.min(even, Math.floor((room - ofOthers * others) / cellColours.length));

    this.colours = [rgbaOf(palette.background, palette.cell, 0)];
    for (const ink of inks) {
      const [colours, count] = ink === 'cell' ? [cellColours, ofCells] : [[palette[ink]], ofOthers];
      this.inks.set(ink, { blank: this.colours.length - 1, count, length: count * colours.length });
      for (const colour of colours) {
        for (let shade = 1; shade <= count; shade++)
          this.colours.push(rgbaOf(palette.background, colour, shade / count));
      }
    }
    this.stateOffsets = [0, ...states.map((colour) => ofCells * indexOfNearest(colour, cellColours))];
  }

  shadesOf(ink: Ink): Shades {
    return this.inks.get(ink) as Shades;
  }
}

/** Bits to a pixel. */
export function depthOf(colours: readonly Rgba[]): 4 | 8 {
  return colours.length > ROOM.twoStates + 1 ? 8 : 4;
}

/** Gives each pixel its colour's new index, in place. */
export function renumbered(pixels: Uint8Array, indices: readonly number[]): Uint8Array {
  for (let at = 0; at < pixels.length; at++) pixels[at] = indices[pixels[at]];
  return pixels;
}

/** Keeps the first, and then each time the one least like all that are kept. */
function fewerColours(colours: Colour[], most: number): Colour[] {
  if (colours.length <= most) return colours;
  const channels = colours.map(channelsOf);
  const gaps = colours.map(() => Infinity);
  return Array.from({ length: most }, () => {
    const kept = gaps.indexOf(Math.max(...gaps));
    for (const [at, gap] of gaps.entries()) gaps[at] = Math.min(gap, distance(channels[at], channels[kept]));
    return colours[kept];
  });
}

function indexOfNearest(colour: Colour, among: readonly Colour[]): number {
  if (among.includes(colour)) return among.indexOf(colour);
  const gaps = among.map((other) =>
    other === 'transparent' ? Infinity : distance(channelsOf(other), channelsOf(colour)),
  );
  return gaps.indexOf(Math.min(...gaps));
}

/** The square of the distance between two colours. */
function distance(a: Channels, b: Channels): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

/** A colour laid over the background at some strength. */
function rgbaOf(background: Colour, colour: Colour, strength: number): Rgba {
  const opacity = (background === 'transparent' ? 0 : 1 - strength) + (colour === 'transparent' ? 0 : strength);
  const share = background === 'transparent' ? 1 : colour === 'transparent' ? 0 : strength;
  return [...channelsOf(blend(background, colour, share)), Math.round(255 * opacity)];
}
