import { expect, test } from 'vitest';
import { ask, askJson } from '../../support/ask.ts';
import { blobsIn, cellsIn, decodeGif, decodePng } from '../../support/pixels.ts';

const PLAIN = 'shape=square&fg=red&bg=white';
const RED = 'ff0000ff';
const png = (address) => decodePng(ask(address));
const textsIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]);
const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);

test.each(['1103', '1e9', '1e15'])(
  "fit=core frames the R-pentomino's ash at %s, without its six gliders",
  (generation) => {
    const image = png(`r-pentomino/${generation}.png?fit=core&cell=1&${PLAIN}`);
    expect(cellsIn(image, 1, RED)).toHaveLength(116 - 6 * 5);
    expect(image.width).toBeLessThan(120);
  },
);

test.each([
  ['a lone ship', 'glider/400'],
  ['ships that part', 'glider+glider:r180@-9,-9/40'],
  ['a ship that is on its way in', 'glider+block@40,40/0'],
  ['a honeycomb that grows', 'bees/20'],
])('fit=core leaves out nothing of %s', (_, address) => {
  expect(ask(`${address}.svg?fit=core`)).toBe(ask(`${address}.svg`));
});

test('a pattern with too many cells for fit=core is refused with a remedy that works', () => {
  expect(() => ask('gosper-gun/1e9.png?fit=core')).toThrow(/Finding the core.*Use fit=all/);
  expect(png('gosper-gun/1e9.png?fit=all').width).toBeGreaterThan(0);
});

test("a methuselah's loop frames its core, unless told to frame all", () => {
  expect(ask('r-pentomino.svg')).toBe(ask('r-pentomino.svg?fit=core'));
  const heightWith = (query) => sizeOf(ask(`gliders-by-the-dozen.svg?cell=2${query}`))[1];
  expect(heightWith('')).toBeLessThan(heightWith('&fit=all'));
});

test.each(['glider/0', 'bees/30', 'r-pentomino/1e6', 'glider/0-6/strip'])('%s is as wide as asked', (address) => {
  for (const width of [97, 400, 1001]) {
    expect(png(`${address}.png?width=${width}`).width).toBe(width);
    expect(sizeOf(ask(`${address}.svg?width=${width}`))[0]).toBe(width);
  }
});

test('options that contradict each other, or leave no room, are refused with a remedy that works', () => {
  expect(() => ask('glider.png?width=90&cell=4')).toThrow(/Give one of them/);
  expect(() => ask('glider.png?fit=core&view=0,0,9,9')).toThrow(/Give one of them/);
  expect(() => ask('glider.png?label&width=20')).toThrow('width=80 or more');
  expect(png('glider.png?label&width=80').width).toBe(80);
  expect(() => ask('o-o-o-o.png?width=4000')).toThrow('width=2560 or less');
  expect(png('o-o-o-o.png?width=2560').height).toBe(4096);
});

test('a strip has each generation in its turn, over its number', () => {
  expect(textsIn(ask('glider/998-1002/strip?step=2'))).toEqual(['998', '1,000', '1,002']);
  const bars = blobsIn(png(`blinker/0-3/strip.png?cell=5&${PLAIN}`), RED).sort((a, b) => a.x - b.x);
  expect(bars.map(({ area }) => area)).toEqual([75, 75, 75, 75]);
  expect(new Set(bars.map(({ y }) => y)).size).toBe(1);
  expect(new Set(bars.slice(1).map(({ x }, index) => x - bars[index].x)).size).toBe(1);
});

test('a label gives the generation and the population, below the cells', () => {
  expect(textsIn(ask('bees/0-2.svg?label')).join(' ').match(/\d+/g)).toEqual(['0', '6', '1', '10', '2', '12']);
  const [bare, labelled] = ['', '&label'].map((query) => decodeGif(ask(`blinker/0-1.gif?${PLAIN}${query}`)));
  const band = ({ data, width }) => Buffer.from(data.subarray(4 * width * bare[0].height)).toString('hex');
  expect(labelled.map((frame) => cellsIn(frame, 1, RED))).toEqual(bare.map((frame) => cellsIn(frame, 1, RED)));
  expect(band(labelled[0])).not.toBe(band(labelled[1]));
});

test('a start as a PNG is its generation 0, and a colour may have a CSS name', () => {
  expect(ask('glider.png?fg=RebeccaPurple&bg=gold')).toEqual(ask('glider/0.png?fg=639&bg=ffd700'));
  expect(() => ask('glider.png?fg=constructor')).toThrow(/CSS colour name/);
});

test("a PNG chart's curve peaks where the population does", () => {
  const { populations } = askJson('diehard/0-130');
  const ink = cellsIn(png('diehard/0-130/chart.png?fg=red'), 1, RED);
  const [left, right] = [Math.min, Math.max].map((pick) => pick(...ink.map(([x]) => x)));
  const peak = Math.round((130 * (ink[0][0] - left)) / (right - left));
  expect(populations[peak]).toBe(Math.max(...populations));
});
