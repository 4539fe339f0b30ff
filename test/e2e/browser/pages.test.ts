import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { accessibilityFaults, DESKTOP, eventually, PHONE, settled, stateOf, useVisitor } from './visitor.ts';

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
