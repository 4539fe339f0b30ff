import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { accessibilityFaults, DESKTOP, PHONE, useVisitor } from './visitor.ts';

describe.skipIf(!chromiumPath)('the page that checks a program', () => {
  const { visit } = useVisitor();

  test.each([
    ['/learn', 'Check your program', DESKTOP, 'Wrong', /^Generation 1, row 0, column 4 has 4.*before its neighbours/],
    [
      '/aprende',
      'Comprueba tu programa',
      { ...PHONE, colorScheme: 'dark' },
      'Incorrecto',
      /^En la generación 1.*antes de que sus vecinas/,
    ],
  ])('is reached from %s, and judges a paste in the browser', async (lesson, link, look, title, summary) => {
    const page = await visit(lesson, look);
    await page.getByRole('link', { name: link }).click();
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.locator('textarea').fill(readFileSync('test/fixtures/runs/05.txt', 'utf8'));
    await page.getByRole('heading', { name: title, exact: true }).waitFor();
    expect(await page.locator('#summary').innerText()).toMatch(summary);
    expect(
      await page.locator('#picture').evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBeGreaterThan(250);
    expect(asked.filter((url) => url.includes('/v1/'))).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(look.viewport.width);
  });

  test('has examples that show what they say, and keeps a paste as text', async () => {
    const page = await visit('/check', DESKTOP);
    for (const [example, words] of [
      ['A right run', 'All 4 steps follow'],
      ['A broken Life', 'row by row'],
      ['Another broken Life', 'B3/S234'],
      ['Wrong bee counts', 'B234/S234H'],
    ]) {
      await page.getByRole('button', { name: example, exact: true }).click();
      await page.locator('#summary', { hasText: words }).waitFor();
    }
    await page.locator('textarea').fill('6\n<b>1 2</b>');
    await page.locator('#summary', { hasText: '<b>1 2</b>' }).waitFor();
    expect(await page.locator('#summary b').count()).toBe(0);
  });
});
