// What the player and the playground draw, as a screenshot shows it. No test looks at text, so fonts do not matter.

import { describe, expect, test } from 'vitest';
import { paletteOf } from '../../../engine/pictures/palette.ts';
import { chromiumPath } from '../../support/browser.ts';
import { blobsIn, cellsIn, decodePng } from '../../support/pixels.ts';
import { openPlayground } from './open-playground.ts';
import { DESKTOP, drag, eventually, PHONE, pointOf, settled, useVisitor } from './visitor.ts';

const CELL = 20;
// biome-ignore format: pairs
const GLIDER = [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]];
const COLOURS = '@COLORS\n1 255 0 0\n2 0 255 0\n3 0 0 255\n';
const TABLE = `@RULE Rgb\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,1,1,1,1,2\n${COLOURS}`;
const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);
const coloursOf = (neighbourhood, theme) =>
  Object.fromEntries(Object.entries(paletteOf(neighbourhood, theme)).map(([name, hex]) => [name, `${hex.slice(1)}ff`]));

const shotOf = async (locator) => decodePng(await locator.screenshot());
const areaOf = (image, colour) => cellsIn(image, 1, colour).length;

/** The picture of a player that has cell (0, 0) in its middle, read by cells. */
async function screenOf(player) {
  await settled(player.page());
  const image = await shotOf(player.getByRole('application'));
  const near = Array.from({ length: 17 }, (_, index) => index - 8);
  const at = (x, y) => image.at(image.width / 2 + CELL * x, image.height / 2 + CELL * y);
  return {
    image,
    at,
    cellsOf: (colour) => near.flatMap((y) => near.filter((x) => at(x, y) === colour).map((x) => [x, y])),
    /** The share of a level line, and the pixels just beside it, that has a colour. */
    shareOfLine(y, from, to, isInk) {
      const points = Array.from({ length: CELL * (to - from) }, (_, pixel) => from + pixel / CELL);
      return points.filter((x) => [-2, -1, 0, 1].some((off) => isInk(at(x, y + off / CELL)))).length / points.length;
    },
  };
}

/** A thin line is blended with what lies under it. */
const isLike = (colour) => (other) =>
  [0, 2, 4].every(
    (at) => Math.abs(Number.parseInt(colour.substr(at, 2), 16) - Number.parseInt(other.substr(at, 2), 16)) < 70,
  );

describe.skipIf(!chromiumPath).each(['light', 'dark'])('in the %s theme', (theme) => {
  const { embed, visit } = useVisitor();
  const [ink, honey] = [coloursOf('squares', theme), coloursOf('hexagons', theme)];

  describe('a player draws', () => {
    const playerOf = async (attributes, view = `view="0,0,1,1" cell="${CELL}"`) =>
      (await embed(`<panal-life theme="${theme}" ${view} ${attributes} style="width:420px"></panal-life>`)).locator(
        'panal-life',
      );
    const show = async (...inputs) => screenOf(await playerOf(...inputs));

    test.each([
      ['square', 1],
      ['tile', 0.74],
      ['round', 0.58],
    ])('each cell as a %s', async (shape, share) => {
      const { image, cellsOf, at } = await show(`start="bo-2bo-3o" shape="${shape}"`);
      expect([cellsOf(ink.cell), at(0, 0)]).toEqual([GLIDER, ink.background]);
      const inked = cellsIn(image, 1, isLike(ink.cell)).length;
      expect(inked / 5 / CELL ** 2).toBeCloseTo(share, 1);
    });

    test('hexagons on a comb', async () => {
      const { image, at } = await show('start="2o-bo" rule="bees"');
      const [row, corner] = [Math.sqrt(3) / 2, 0.42];
      expect(blobsIn(image, honey.cell)).toHaveLength(3);
      expect([at(0.5, row), at(0, -corner), at(-0.38, -corner)]).toEqual([honey.cell, honey.cell, honey.background]);
      expect(areaOf(image, honey.grid)).toBeGreaterThan(1000);
    });

    test('grid lines, dots or nothing under the cells', async () => {
      const shareUnder = async (grid) =>
        (await show(`start="b" ${grid}`)).shareOfLine(0.5, -5, 5, (colour) => colour !== ink.background);
      expect([await shareUnder('grid'), await shareUnder('grid="0"')]).toEqual([1, 0]);
      const dots = await shareUnder('');
      expect(dots > 0.05 && dots < 0.3).toBe(true);
    });

    test("a wall as a solid rim, and a torus's edge as a dashed one", async () => {
      const shareOfRim = async (grid) =>
        (await show(`start="b" grid="0" rule="life:${grid}"`)).shareOfLine(-4.5, -4, 4, isLike(ink.rim));
      expect(await shareOfRim('P9,9')).toBe(1);
      const dashed = await shareOfRim('T9,9');
      expect(dashed > 0.3 && dashed < 0.9).toBe(true);
    });

    test('marks on the cells about to be born and to die', async () => {
      const { cellsOf, at } = await show('start="3o" preview');
      expect(cellsOf(ink.born).map(String)).toEqual(['1,-1', '1,1']);
      expect([0, 1, 2].map((x) => [at(x, 0), at(x, 0.35)].includes(ink.dying))).toEqual([true, false, true]);
    });

    test('each state in its colour', async () => {
      const { at } = await show(`start="rle_ABC" table="${TABLE}"`);
      expect([at(0, 0), at(1, 0), at(2, 0)]).toEqual(['ff0000ff', '00ff00ff', '0000ffff']);
    });

    test('cells smaller than a pixel, where they are', async () => {
      const { image } = await show('start="block+block@400,0" grid="0"', 'view="-640,0,1680,1"');
      const inked = cellsIn(image, 1, (colour) => colour !== ink.background).filter(([, y]) => Math.abs(y - 210) < 99);
      const places = inked.map((pixel) => String(pixel.map((coordinate) => Math.round(coordinate / 10))));
      expect([...new Set(places)]).toEqual(['16,21', '26,21']);
    });

    test("a stroke while it is under way, and the keyboard's cursor", async () => {
      const player = await playerOf('start="b" editable');
      const { mouse, keyboard } = player.page();
      await mouse.move(...(await pointOf(player)));
      await mouse.down();
      await mouse.move(...(await pointOf(player, 2 * CELL)));
      expect((await screenOf(player)).cellsOf(ink.cell).map(String)).toEqual(['0,0', '1,0', '2,0']);
      await mouse.up();
      for (const _ of [1, 2, 3]) await keyboard.press('Shift+ArrowDown');
      expect((await screenOf(player)).shareOfLine(2.5, -0.5, 0.5, isLike(ink.text))).toBe(1);
    });

    test('an icon on every button', async () => {
      const player = await playerOf('start="b" controls editable');
      for (const icon of await player.locator('button:visible svg').all()) {
        const { data } = await shotOf(icon);
        expect(
          Math.max(...data.filter((_, at) => at % 12 === 0).map((red) => Math.abs(red - data[0]))),
        ).toBeGreaterThan(40);
      }
    });
  });

  describe('the playground draws', () => {
    const open = (start, device = DESKTOP) =>
      openPlayground(visit, start && `/#start=${start}&view=0,0,1,1&cell=${CELL}`, { ...device, colorScheme: theme });
    const highlighted = async (player) => (await screenOf(player)).cellsOf(ink.born);

    test('a selection, with a dashed outline', async () => {
      const { page, player, press } = await open('bo-2bo-3o%2B2o-2o@-6,-6&grid=0');
      await press('Select');
      await drag(page, await pointOf(player, -CELL, -CELL), await pointOf(player, 3 * CELL, 3 * CELL));
      await eventually(() => highlighted(player)).toEqual(GLIDER);
      const outline = (await screenOf(player)).shareOfLine(-0.75, -0.5, 2.5, isLike(ink.born));
      expect(outline > 0.3 && outline < 0.9).toBe(true);
    });

    test('what is pasted, turned and placed, and leaves it where the mouse rested', async () => {
      const { page, player, press } = await open('bo-2bo-3o');
      for (const name of ['Select', 'Select all', 'Cut', 'Paste']) await press(name);
      await eventually(() => highlighted(player)).toEqual(moved(GLIDER, -1, -1));
      await page.mouse.move(...(await pointOf(player, 4 * CELL, 3 * CELL)));
      await page.waitForTimeout(400);
      const { x, y } = await page.getByRole('button', { name: 'Place' }).boundingBox();
      await page.mouse.move(x + 10, y + 10, { steps: 4 });
      await press('Turn clockwise');
      // biome-ignore format: pairs
      const turned = moved([[0, 0], [0, 1], [2, 1], [0, 2], [1, 2]], 3, 2);
      await eventually(() => highlighted(player)).toEqual(turned);
      await press('Place');
      await press('Pan');
      await eventually(async () => (await screenOf(player)).cellsOf(ink.cell)).toEqual(turned);
    });

    test("a selection on both sides of a torus's edge", async () => {
      const { page, player, press } = await open('3o&rule=life:T9,9&at=2,0');
      for (const name of ['Select', 'Select all']) await press(name);
      await eventually(async () => (await highlighted(player)).length).toBe(3);
      await page.keyboard.press('ArrowRight');
      await eventually(async () => (await highlighted(player)).map(String)).toEqual(['-4,0', '3,0', '4,0']);
    });

    test('a colour for each state to choose from', async () => {
      const { page } = await open(`rle_ABC&table=${encodeURIComponent(TABLE)}`);
      const picker = await shotOf(page.locator('#states'));
      const places = ['ff0000ff', '00ff00ff', '0000ffff'].map((colour) => blobsIn(picker, colour)[0].x);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    });

    test("the bees' rising curve in the chart", async () => {
      const { page } = await open();
      await page.locator('#chart-note').getByText('up to').waitFor();
      const chart = await shotOf(page.locator('#chart'));
      const isCurve = (colour) => isLike(honey.cell)(colour) && colour.slice(4, 6) < '60';
      const heightAt = (share) =>
        Array.from({ length: chart.height }, (_, y) => chart.at(share * chart.width, y)).findIndex(isCurve);
      const [early, middle, late] = [0.35, 0.7, 0.93].map(heightAt);
      expect(late >= 0 && late < middle && middle < early).toBe(true);
    });

    test('each of the opening bees as a hexagon of its own, on a phone', async () => {
      const { player } = await open(undefined, {
        ...PHONE,
        viewport: { width: 375, height: 667 },
        deviceScaleFactor: 3,
      });
      expect(blobsIn((await screenOf(player)).image, honey.cell)).toHaveLength(1029);
    });
  });
});
