import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { openPlayground } from './open-playground.ts';
import { eventually, PHONE, settingsOf, stateOf, useVisitor } from './visitor.ts';

const LAPTOPS = [
  { width: 1366, height: 657 },
  { width: 1280, height: 600 },
];

describe.skipIf(!chromiumPath)("the playground's layout", () => {
  const { visit } = useVisitor();
  const isInView = (locator) =>
    locator.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });

  test.each(LAPTOPS)('shows Play and the states at $width×$height, and comes back to them', async (viewport) => {
    const { page, press, enter } = await openPlayground(visit, '/#start=langtons-ant', { viewport });
    await press('Select');
    const parts = ['#play', '#states', '#editing'].map((selector) => page.locator(selector));
    expect(await Promise.all(parts.map(isInView))).toEqual([true, true, true]);
    await page.locator('footer').scrollIntoViewIfNeeded();
    await enter('Generation to jump to', '9');
    await eventually(() => Promise.all(parts.map(isInView))).toEqual([true, true, true]);
  });

  test('leaves the arrows and Space to the page, until the player has the focus', async () => {
    const { page, player } = await openPlayground(visit, '/#start=glider', { viewport: LAPTOPS[1] });
    for (const key of ['ArrowDown', 'Space']) {
      await page.locator('#summary').click();
      await page.evaluate(() => scrollTo(0, 0));
      await page.keyboard.press(key);
      await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    }
    expect(await settingsOf(player)).toEqual({ start: 'glider' });
    await player.getByRole('application').focus();
    for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
    expect([await stateOf(player), (await settingsOf(player)).view]).toEqual([[1, 5], expect.any(String)]);
  });

  test("keeps the player's size however long the curl line is", async () => {
    const boxFor = async (start) => (await openPlayground(visit, `/#start=${start}`)).player.boundingBox();
    expect(await boxFor(`${'3ob'.repeat(90)}o&rule=B36/S23&at=3,4`)).toEqual(await boxFor('o'));
  });

  test.each([320, 375])('never breaks the curl line inside a number, at %i px', async (width) => {
    const { page } = await openPlayground(visit, '/#start=bees&generation=123', {
      ...PHONE,
      viewport: { width, height: 700 },
    });
    const linesOfNumber = await page.locator('#curl').evaluate((line) => {
      const range = new Range();
      range.selectNode([...line.childNodes].find((node) => node.textContent.includes('123.txt')));
      return range.getClientRects().length;
    });
    expect(linesOfNumber).toBe(1);
  });
});
