import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import {
  accessibilityFaults,
  DESKTOP,
  eventually,
  PHONE,
  settingsOf,
  settled,
  stateOf,
  useVisitor,
} from './visitor.ts';

const LOOKS = {
  'a light desktop': { ...DESKTOP, colorScheme: 'light', reducedMotion: 'reduce' },
  'a dark phone': { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' },
};

describe.skipIf(!chromiumPath)('the pages', () => {
  const { origin, visit } = useVisitor();

  async function expectSound(page, { viewport }) {
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
  }

  test.each(Object.keys(LOOKS))('the playground and its catalogue are accessible on %s', async (look) => {
    const page = await visit('/#start=acorn', LOOKS[look]);
    await page.locator('#census a').first().waitFor();
    await expectSound(page, LOOKS[look]);
    await page.getByRole('button', { name: 'Catalogue' }).click();
    await page.getByLabel('Kind of pattern').selectOption('gun');
    await expectSound(page, LOOKS[look]);
  });

  test.each([
    ['/learn', 'a light desktop', 'With walls', 'Show the answer', 'Step forward'],
    ['/aprende', 'a dark phone', 'Con paredes', 'Ver la respuesta', 'Avanzar un paso'],
  ])('%s has worlds to try and answers to reveal, on %s', async (path, look, walls, reveal, step) => {
    const page = await visit(path, LOOKS[look]);
    await settled(page);
    expect(await page.getByRole('alert').count()).toBe(0);
    const question = page.locator('#travelling');
    await question.getByRole('button', { name: walls }).click();
    await question.getByRole('button', { name: step }).click();
    expect(await stateOf(question.locator('panal-life'))).toEqual([1, 5]);
    expect(await question.getByText('132').isVisible()).toBe(false);
    await question.getByText(reveal).click();
    expect(await question.getByText('132').isVisible()).toBe(true);
    await expectSound(page, LOOKS[look]);
  });

  test('the lesson opens its half-steps unmarked, and takes them one by one at any speed', async () => {
    const page = await visit('/learn', LOOKS['a light desktop']);
    const player = page.locator('#halves panal-life');
    await player.getByRole('slider').press('End');
    const seen = [];
    while (seen.length < 4) {
      const { generation = 0, preview } = await settingsOf(player);
      seen.push(`${generation}${preview ? '*' : ''}`);
      await player.getByRole('button', { name: 'Step forward' }).click();
    }
    expect(seen).toEqual(['0', '0*', '1', '1*']);
  });

  test("the lesson's pressed button follows Undo and Redo, through drawings too", async () => {
    const page = await visit('/learn', LOOKS['a light desktop']);
    const player = page.locator('#settling panal-life');
    const pressed = () => page.locator('#settling [data-world][aria-pressed=true]').allInnerTexts();
    await settled(page);
    await player.getByRole('application').click({ position: { x: 200, y: 100 } });
    await eventually(() => stateOf(player)).toEqual([0, 4]);
    await page.getByRole('button', { name: 'Blank grid' }).first().click();
    await eventually(pressed).toEqual(['Blank grid']);
    await player.getByRole('button', { name: 'Undo' }).click();
    expect([await stateOf(player), await pressed()]).toEqual([[0, 4], ['An L']]);
    await player.getByRole('button', { name: 'Redo' }).click();
    expect([await stateOf(player), await pressed()]).toEqual([[0, 0], ['Blank grid']]);
  });

  test.each([320, 375].flatMap((width) => ['/', '/learn', '/aprende'].map((path) => [path, width])))(
    '%s fits a phone %i pixels wide, with targets of 44 pixels',
    async (path, width) => {
      const page = await visit(path, { ...LOOKS['a dark phone'], viewport: { width, height: 640 } });
      await page.locator('#curl:not(:empty), .laws').first().waitFor();
      await settled(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const targets = page.locator(':is(button, a, select, summary, .toggle, input:not([role=switch])):visible');
      const faults = await targets.evaluateAll((elements) =>
        elements.flatMap((element) => {
          const { width, height, right } = element.getBoundingClientRect();
          const edge = element.getRootNode().host?.getBoundingClientRect().right ?? innerWidth;
          return Math.min(width, height) < 44 || right > edge ? [`${element.outerHTML}: ${width}x${height}`] : [];
        }),
      );
      expect(faults).toEqual([]);
      const spills = (cells) =>
        cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent);
      expect(await page.locator('.laws dt, .toggle, .world').evaluateAll(spills)).toEqual([]);
    },
  );

  test.each(Object.keys(LOOKS))("the reference's examples run, on %s", async (look) => {
    const page = await visit('/docs', LOOKS[look]);
    const route = page.locator('[id$=get-population-txt]');
    await route.getByRole('button').first().click();
    await route.getByRole('button', { name: 'Execute' }).click();
    await eventually(() => route.locator('.live-responses-table pre').first().innerText()).toMatch(/^1029\s*$/);
    await expectSound(page, LOOKS[look]);

    const examples = await page.locator('.examples code').allInnerTexts();
    expect(examples).not.toEqual([]);
    for (const path of examples) expect([path, (await fetch(origin + path)).status]).toEqual([path, 200]);
  });
});
