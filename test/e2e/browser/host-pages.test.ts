// The player among what other people's pages do: their layouts, their typing mistakes and their scrolling.

import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { eventually, PHONE, pointOf, settingsOf, stateOf, touch, useVisitor, VIEWPORT_TAG } from './visitor.ts';

describe.skipIf(!chromiumPath)("a player in someone's page", () => {
  const { embed } = useVisitor();
  const playerIn = async (body, options) => (await embed(body, options)).locator('panal-life');

  test.each(['display:inline-block', 'float:left', 'display:grid;place-items:center;width:fit-content'])(
    'has a width in a container with %s, and fits a phone',
    async (style) => {
      const body = `${VIEWPORT_TAG}<div style="${style}"><panal-life start="bees" controls></panal-life></div>`;
      expect((await (await playerIn(body)).boundingBox()).width).toBe(640);
      // The body has a margin of 8 px.
      expect((await (await playerIn(body, PHONE)).boundingBox()).width).toBe(375 - 16);
    },
  );

  test('has a picture under height: auto, and keeps to a height that is given', async () => {
    const sized = (height) => playerIn(`<panal-life start="bees" controls style="height:${height}"></panal-life>`);
    expect((await (await sized('auto')).getByRole('application').boundingBox()).height).toBe(370);
    expect((await (await sized('auto;width:400px;aspect-ratio:2')).boundingBox()).height).toBe(200);
    const low = await sized('150px');
    const [whole, play] = [await low.boundingBox(), await low.getByRole('button', { name: 'Play' }).boundingBox()];
    expect(play.y + play.height).toBeLessThan(whole.y + 150);
  });

  test.each([
    ['strat="bees"', 'Unknown attribute "strat". Did you mean start?'],
    ['start="bees" generaton="4"', 'Unknown attribute "generaton". Did you mean generation?'],
    ['src="glider.rle"', 'Unknown attribute "src". Name a pattern in start'],
  ])('explains %s', async (attributes, message) => {
    const player = await playerIn(`<panal-life ${attributes}></panal-life>`);
    expect(await player.getByRole('alert').innerText()).toContain(message);
  });

  test('leaves alone the attributes of any element, and loads settings that are not strings', async () => {
    const player = await playerIn('<panal-life id=a class=b style="" tabindex=0 data-x=1 _ngcontent-c1></panal-life>');
    expect(await player.getByRole('alert').count()).toBe(0);
    await player.evaluate((element) => element.load({ start: 'random', seed: 7, percent: 100, grid: false, at: null }));
    expect(await stateOf(player)).toEqual([0, 33 * 33]);
    expect(await settingsOf(player)).toEqual({ start: 'random', seed: '7', percent: '100', grid: '0' });
  });

  test('goes back to a generation that it has just shown, if the page does not write them back', async () => {
    const player = await playerIn('<panal-life start="bees"></panal-life>');
    await player.evaluate(async (element) => {
      for (const generation of [5, 42]) await element.goTo(generation);
      element.generation = 5;
    });
    expect(await stateOf(player)).toEqual([5, 44]);
  });

  describe('on a phone', () => {
    const TALL = (attributes) =>
      `${VIEWPORT_TAG}<p style="height:150px"></p><panal-life start="glider" ${attributes}></panal-life><p style="height:2000px"></p>`;
    /** It goes so far sideways, and then 140 px up. */
    const swipe = (page, [x, y], sideways) =>
      touch(page, (step) => [{ x: x + (sideways * Math.min(step, 2)) / 2, y: y - 28 * Math.max(0, step - 3) }]);
    const onSlider = async (player, share) => {
      const { x, y, width, height } = await player.getByRole('slider').boundingBox();
      return [x + share * width, y + height / 2];
    };

    test.each(['controls', 'controls editable'])(
      'scrolls for a swipe that sets off sideways, with %s',
      async (more) => {
        const player = await playerIn(TALL(more), PHONE);
        await swipe(player.page(), await pointOf(player, -60, 100), 36);
        await eventually(() => player.page().evaluate(() => scrollY)).toBeGreaterThan(50);
        expect(await settingsOf(player)).toEqual({ start: 'glider' });
      },
    );

    test.each([0, -24])(
      'keeps its speed through a swipe from the slider that goes %i px sideways',
      async (sideways) => {
        const player = await playerIn(TALL('controls'), PHONE);
        const before = await player.getByRole('slider').inputValue();
        await swipe(player.page(), await onSlider(player, 0.95), sideways);
        expect(await settingsOf(player)).toEqual({ start: 'glider' });
        expect(await player.getByRole('slider').inputValue()).toBe(before);
      },
    );

    test('takes a speed from a tap on the slider, and from a short drag along it', async () => {
      const player = await playerIn(TALL('controls'), PHONE);
      const [x, y] = await onSlider(player, 0.97);
      await player.page().touchscreen.tap(x, y);
      await eventually(() => settingsOf(player)).toMatchObject({ fps: '60', step: '1024' });
      await touch(player.page(), (step) => [{ x: x - 6.5 * step, y }]);
      await eventually(() => settingsOf(player)).toEqual({ start: 'glider', fps: '1' });
    });
  });
});
