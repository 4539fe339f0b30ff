// The ways in which so many neighbours can lie around a cell, when turns and mirror images count as
// one. Alan Hensel's letters name them on squares. On a honeycomb they are ortho, meta and para.

import { countBits } from '../cells/bits.ts';
import type { Point } from '../geometry.ts';
import { ALL_ALIVE, bitAt, bitsAt, imagesOfRing, NEIGHBOURS, type Neighbourhood } from './neighbourhood.ts';

interface Lettering {
  /** The neighbours, in order around the cell. */
  readonly ring: readonly Point[];
  /** For counts from 0 up to half the ring, one drawing of each letter. A greater count's is its opposite's, inverted. */
  readonly drawings: ReadonlyArray<Readonly<Record<string, string>>>;
}

// biome-ignore format: tables
const LETTERINGS: Readonly<Record<Neighbourhood, Lettering>> = {
  moore: {
    ring: [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]],
    drawings: [
      {},
      { c: '.o......', e: 'o.......' },
      { a: 'oo......', c: '.o.o....', e: 'o.o.....', i: 'o...o...', k: 'o..o....', n: '.o...o..' },
      {
        a: 'ooo.....', c: '.o.o.o..', e: 'o.o.o...', i: '.ooo....', j: 'o.oo....',
        k: 'o.o..o..', n: 'oo.o....', q: 'oo...o..', r: 'oo..o...', y: 'o..o.o..',
      },
      {
        a: 'oooo....', c: '.o.o.o.o', e: 'o.o.o.o.', i: 'oo.oo...', j: 'o.o.o..o', k: 'oo.o..o.', n: '.ooo.o..',
        q: 'ooo..o..', r: 'ooo.o...', t: '.ooo..o.', w: '.oo.oo..', y: 'oo.o.o..', z: 'oo..oo..',
      },
    ],
  },
  hexagonal: {
    ring: [[0, -1], [1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1]],
    drawings: [{}, {}, { m: 'o.o...', o: 'oo....', p: 'o..o..' }, { m: 'oo.o..', o: 'ooo...', p: 'o.o.o.' }],
  },
  'von-neumann': { ring: NEIGHBOURS['von-neumann'], drawings: [{}, {}, {}] },
};

function drawingsFor(neighbourhood: Neighbourhood, count: number): Readonly<Record<string, string>> {
  const { ring, drawings } = LETTERINGS[neighbourhood];
  return drawings[Math.min(count, ring.length - count)];
}

/** In alphabetical order. None if the count has only one arrangement, or no letters for them. */
export function lettersFor(neighbourhood: Neighbourhood, count: number): string[] {
  return Object.keys(drawingsFor(neighbourhood, count));
}

const known = new Map<Neighbourhood, readonly string[]>();

/** For each of the 512 surroundings, the count of live neighbours and any letter: `0`, `2a`, `4z`. */
export function arrangementsOf(neighbourhood: Neighbourhood): readonly string[] {
  if (!known.has(neighbourhood)) known.set(neighbourhood, nameArrangements(neighbourhood));
  return known.get(neighbourhood) as string[];
}

function nameArrangements(neighbourhood: Neighbourhood): string[] {
  const { ring } = LETTERINGS[neighbourhood];
  const images = imagesOfRing(ring.length, [neighbourhood === 'hexagonal' ? 6 : 4, true]);
  const bits = ring.map(bitAt);
  const letters = new Map<number, string>();
  for (let count = 0; count <= ring.length; count++) {
    const live = 2 * count > ring.length ? '.' : 'o';
    for (const [letter, drawing] of Object.entries(drawingsFor(neighbourhood, count))) {
      for (const image of images) {
        const cells = image.reduce((all, from, place) => (drawing[from] === live ? all | bits[place] : all), 0);
        letters.set(cells, letter);
      }
    }
  }
  const neighbours = bitsAt(ring);
  return Array.from(
    { length: ALL_ALIVE + 1 },
    (_, cells) => `${countBits(cells & neighbours)}${letters.get(cells & neighbours) ?? ''}`,
  );
}
