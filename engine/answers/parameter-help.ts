// What the command's help and OpenAPI say of each parameter. It is apart from the parsers, which the player downloads.

import { SHAPES } from '../pictures/lattice.ts';
import { listed } from '../prose.ts';
import type { ParameterName } from './parameters.ts';

export const PARAMETER_HELP: Record<ParameterName, { readonly about: string; readonly example: string }> = {
  rule: {
    about:
      'a name, or B/S, Generations or other notation, perhaps with a grid: life:T40,30 wraps and life:P40,30 has walls',
    example: 'B36/S23',
  },
  table: { about: 'the text of a rule file, for a start that does not carry its own', example: '@RULE Name …' },
  at: { about: "where the top-left of the start's bounding box goes", example: '-3,12' },
  update: { about: 'inplace: on a finite grid, each cell changes as soon as it has counted', example: 'inplace' },
  pick: { about: 'which pattern of a file that holds several, from 1', example: '2' },
  marks: { about: "a drawing's character for each state, from 0", example: '.O' },
  background: { about: 'alive: under a B0 rule that alternates, the start is an odd generation', example: 'dead' },
  seed: { about: 'which soup: a whole number for random, and any text for soup or a census', example: '7' },
  symmetry: { about: "a soup's symmetry, by Catagolue's name (default: C1)", example: 'D8_1' },
  soups: { about: 'which soups to search, as from-to (default: 0-999)', example: '0-1999' },
  size: { about: 'the size of a random soup (default: the grid, else 33x33)', example: '40x30' },
  percent: { about: 'how full a random soup is (default: 12)', example: '35' },
  step: { about: 'generations between two points or frames', example: '10' },
  view: { about: 'only the cells in this window: x,y,width,height', example: '-10,-10,40,30' },
  fit: {
    about:
      'core: frame what stays, and leave out the ships that have escaped. fill: with view, on a honeycomb, show the cells in the corners too',
    example: 'core',
  },
  width: { about: "the picture's width in pixels, in place of cell", example: '400' },
  label: { about: 'write the generation and the population under each frame', example: '1' },
  cell: { about: 'pixels to a cell', example: '8' },
  shape: { about: `the cells' shape: ${listed(SHAPES, 'or')}`, example: 'round' },
  theme: { about: 'light, dark or auto, which follows the page where it can', example: 'dark' },
  fg: { about: "the cells' colour: a CSS name, hex without #, or transparent", example: 'ffb300' },
  bg: { about: 'the background: a CSS name, hex without #, or transparent', example: 'transparent' },
  grid: { about: 'draw the grid lines', example: '1' },
  preview: { about: 'mark the cells about to be born and to die', example: '1' },
  fps: { about: 'frames a second', example: '10' },
  generation: { about: 'the generation that the player opens at', example: '42' },
  autoplay: { about: 'the player starts by itself', example: '0' },
  controls: { about: 'the player shows its controls', example: '0' },
  editable: { about: 'cells can be drawn and erased in the player', example: '1' },
  halfstep: { about: 'the player marks the cells that will change before each step', example: '1' },
  with: { about: 'the spaceship to collide with (default: glider)', example: 'lwss' },
  makes: { about: 'only the collisions that leave exactly this object, or nothing', example: 'block' },
  kind: { about: 'only patterns of this kind', example: 'gun' },
  q: { about: 'only patterns that mention these terms, or have this apgcode', example: 'gosper' },
  v: { about: 'ignored: for refreshing an image proxy', example: '2' },
};
