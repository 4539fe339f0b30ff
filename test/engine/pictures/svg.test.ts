import { expect, test } from 'vitest';
import { PRECOMPUTED } from '../../../data/index.ts';
import { ask } from '../../support/ask.ts';

const textsIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]);

test('every catalogue pattern has a default animation within the limits', () => {
  for (const { name, title } of PRECOMPUTED.catalogue.entries) {
    expect(ask(`${name}.svg`)).toContain(`<title>${title.replace('&', '&amp;').replace("'", '&apos;')}</title>`);
    expect(ask(`${name}.gif`).length).toBeLessThan(4 * 2 ** 20);
  }
});

test('a still has a description and no animation', () => {
  const svg = ask('bees/42.svg');
  expect(svg).toContain('<desc>Generation 42 of a cellular automaton with the rule B234/S23H.</desc>');
  expect(svg).not.toContain('animation');
});

test('only the theme auto follows the page', () => {
  const follows = (query) => ask(`glider/0.svg${query}`).includes('prefers-color-scheme');
  expect(['', '?theme=auto', '?theme=light', '?theme=dark', '?fg=000'].map(follows)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('a chart has labelled axes and round ticks', () => {
  const texts = textsIn(ask('bees/0-150/chart'));
  expect(texts).toEqual(expect.arrayContaining(['Generation', 'Population', '0', '12,000', '140']));
});

test('a sampled chart does not call its highest sample the peak', () => {
  expect(ask('beacon/0-10/chart')).toContain('peaks at 8');
  expect(ask('beacon/0-10/chart?step=2')).not.toContain('peaks');
});

test('a chart of huge populations has short ticks, and one of a single point has no NaN', () => {
  expect(textsIn(ask('max/0-1e9/chart?step=1e8'))).toEqual(expect.arrayContaining(['2e17', '1e9']));
  for (const address of ['b/0-5/chart', 'block/7-7/chart']) expect(ask(address)).not.toMatch(/NaN|Infinity/);
});

test('the default animation of a crowded start is scaled down to fit', () => {
  expect(ask('random.svg?seed=1&percent=50&rule=life&size=700')).toMatch(/<desc>Generations 0 to 3 .* cells to a dot/);
});
