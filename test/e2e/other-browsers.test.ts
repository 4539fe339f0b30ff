// The three ways to embed a pattern, as Firefox and WebKit draw them. The rest is tested in Chromium.

import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { parseRule } from '../../engine/rules/notations.ts';
import { startOtherSite } from '../support/browser.ts';
import { OTHER_BROWSERS } from '../support/other-browsers.ts';
import { cellsIn, decodePng } from '../support/pixels.ts';
import { movedCells, referenceRun } from '../support/reference.ts';
import { eventually } from './browser/visitor.ts';

const origin = inject('origin');
const CORNER = 'position:fixed;top:0;left:0;border:0';
const LOOK = { view: '-2,-2,20,20', fg: 'ff0000', grid: '1' };
// biome-ignore format: pairs
const GLIDER = [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]];
const gliderAt = (generation) => movedCells(referenceRun(GLIDER, parseRule('life'), generation), 2, 2);

for (const [name, launch] of Object.entries(OTHER_BROWSERS)) {
  describe.skipIf(!launch)(`in ${name}`, () => {
    const using = {};
    beforeAll(async () => {
      [using.browser, using.site] = await Promise.all([launch(), startOtherSite()]);
    });
    afterAll(async () => {
      using.site?.stop();
      await using.browser?.close();
    });
    const screen = async () => decodePng(await using.browser.screenshot());
    /** WebKit's screenshot may lag behind its page, so the last page is first seen to go. */
    const show = async (body, headers) => {
      await using.browser.open(using.site.publish('<body style="background:#00f">'));
      await eventually(async () => (await screen()).at(1, 1)).toBe('0000ffff');
      await using.browser.open(using.site.publish(body, headers));
    };
    const redCells = async () => cellsIn(await screen(), 20, 'ff0000ff');
    const painted = async () => {
      await eventually(async () => cellsIn(await screen(), 3, 'ff0000ff').length).toBeGreaterThan(0);
      return screen();
    };

    test('the player counts, paints its cells and plays', async () => {
      const look = Object.entries(LOOK).map(([attribute, value]) => `${attribute}="${value}"`);
      await show(`<script type="module" src="${origin}/panal.js"></script>
        <panal-life start="bees" generation="100" ${look.join(' ')} style="${CORNER};width:400px;height:400px"></panal-life>`);
      const population = await using.browser.evaluate(async () => {
        await customElements.whenDefined('panal-life');
        const player = document.querySelector('panal-life');
        await player.ready;
        const bees = player.population;
        // The worker imports the readers of files for this, from another site.
        player.removeAttribute('start');
        Object.assign(player, { textContent: 'bo$2bo$3o!', generation: 21 });
        return bees;
      });
      expect(population).toBe(5296);
      await eventually(redCells).toEqual(gliderAt(21));
      await using.browser.evaluate(() => document.querySelector('panal-life').play());
      await eventually(() =>
        using.browser.evaluate(() => document.querySelector('panal-life').generation),
      ).toBeGreaterThan(23);
    });

    test('the iframe paints its cells, also when it is visited again', async () => {
      const query = new URLSearchParams({ ...LOOK, generation: 10, autoplay: 0, controls: 0 });
      for (const _ of [1, 2]) {
        await show(
          `<iframe src="${origin}/embed/bo-2bo-3o?${query}" width="400" height="400" style="${CORNER}"></iframe>`,
        );
        await eventually(redCells).toEqual(gliderAt(10));
      }
    });

    test.each([
      ['in a sandbox', 'sandbox="allow-scripts"', {}],
      ['under an embedder policy', '', { 'Cross-Origin-Embedder-Policy': 'require-corp' }],
    ])('the iframe paints its cells %s', async (_, attributes, headers) => {
      const query = new URLSearchParams({ ...LOOK, generation: 10, autoplay: 0, controls: 0 });
      const source = `${origin}/embed/bo-2bo-3o?${query}`;
      await show(`<iframe ${attributes} src="${source}" width="400" height="400" style="${CORNER}"></iframe>`, headers);
      await eventually(redCells).toEqual(gliderAt(10));
    });

    test.each(['/v1/glidr.svg', '/v1/glider/4.txt', '/embed/bees'])('an <img> of %s shows a notice', async (path) => {
      await show(`<img src="${origin}${path}" style="${CORNER}">`);
      // Its title is in red.
      await eventually(async () => cellsIn(await screen(), 2, 'd1403aff').length).toBeGreaterThan(100);
    });

    test('an animated SVG shows each generation', async () => {
      await show(
        `<img src="${origin}/v1/bo-2bo-3o/0-1.svg?${new URLSearchParams(LOOK)}&cell=20&fps=1" style="${CORNER}">`,
      );
      for (const generation of [0, 1, 0]) await eventually(redCells).toEqual(gliderAt(generation));
    });

    test.each(['bees/9.*?cell=20', 'bees/42.*?', 'pulsar/1.*?cell=20&preview=1&grid=1', 'random/0.*?seed=7&cell=12'])(
      'the SVG of %s is the same picture as its PNG',
      async (path) => {
        const showAs = (format) =>
          show(`<img src="${origin}/v1/${path.replace('*', format)}&theme=light&fg=f00" style="${CORNER}">`);
        const [svg, png] = [await showAs('svg').then(painted), await showAs('png').then(painted)];
        const differences = svg.data.filter((value, at) => Math.abs(value - png.data[at]) > 100);
        expect(differences.length).toBeLessThan(svg.data.length / 2000);
      },
    );

    test('the comb behind a scaled SVG is even, with no streaks', async () => {
      await show(`<img src="${origin}/v1/bees.svg?bg=fff&fg=f00" width="330" style="${CORNER}">`);
      const image = await painted();
      const inkOfRow = (y) =>
        Array.from({ length: 300 }, (_, x) => 255 - Number.parseInt(image.at(5 + x, y).slice(4, 6), 16)).reduce(
          (a, b) => a + b,
        );
      // Above the colony, a row of the comb comes every 3.25 pixels. One that is lost leaves a pale streak.
      const darkest = Array.from({ length: 20 }, (_, y) =>
        Math.max(...[2, 3, 4, 5].map((below) => inkOfRow(y + below))),
      );
      expect(Math.min(...darkest) / Math.max(...darkest)).toBeGreaterThan(0.7);
    });
  });
}
