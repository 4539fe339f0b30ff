import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { openPlayground } from './open-playground.ts';
import { eventually, PHONE, useVisitor } from './visitor.ts';

describe.skipIf(!chromiumPath)("the playground's census", () => {
  const { origin, visit } = useVisitor();

  test('grows, stops, and opens the soup behind a row', async () => {
    const { page, press, fragment } = await openPlayground(visit, '/#start=glider');
    await press('Search');
    const block = page.getByRole('row', { name: /^Block \d/ });
    await block.locator('img[src^="data:image/svg"]').waitFor();
    await press('Stop');
    const summary = await page.locator('#soup-summary').textContent();
    expect(summary).toMatch(/^[\d,]+ C1 soups in B3\/S23 left [\d,]+ objects/);

    await block.getByRole('link', { name: 'Soup 0' }).click();
    const { lifespan, census } = await (await fetch(`${origin}/v1/soup/analysis?seed=k_panal0`)).json();
    const { x, y } = census.find(({ name }) => name === 'block').places[0];
    await eventually(fragment).toBe(
      `#start=soup&seed=k_panal0&symmetry=C1&view=${x - 14},${y - 14},30,30&generation=${lifespan}`,
    );
    await page.locator('#census').getByText('Block').waitFor();
    expect(await page.locator('#soup-summary').textContent()).toBe(summary);
    expect(await page.locator('#search-soups').textContent()).toBe('Search on');
  });

  test('a row of the analysis shows each of its objects in turn, outlined until the run goes on', async () => {
    const { page, press, fragment } = await openPlayground(visit, '/#start=r-pentomino');
    const outline = page.locator('#spotlight path').first();
    const views = [];
    for (const _ of [1, 2]) {
      await page.locator('#census').getByText('Glider').click();
      await eventually(() => /view=.*&generation=1103/.test(fragment()) && !views.includes(fragment())).toBe(true);
      views.push(fragment());
      const [mark, stage] = await Promise.all([outline, page.locator('#spotlight')].map((part) => part.boundingBox()));
      expect(Math.abs(mark.x + mark.width / 2 - (stage.x + stage.width / 2))).toBeLessThan(3);
      expect(mark.width).toBeGreaterThan(20);
    }
    await press('Step forward');
    await eventually(() => outline.getAttribute('d')).toBe('');
  });

  test('lists collisions, plays one, and links an object to Catagolue', async () => {
    const { page, player, press, fragment } = await openPlayground(visit, '/#start=block');
    await eventually(() => page.getByText('Its page on Catagolue').getAttribute('href')).toMatch(
      /object\/xs4_33\/b3s23$/,
    );
    await press('List collisions');
    await page.getByText('6 collisions. Click one').waitFor();
    await page.locator('#collision-list a').last().click();
    await eventually(fragment).toMatch(/^#start=block%2Bglider/);
    await eventually(() => player.evaluate((element) => element.generation)).toBeGreaterThan(0);
    await page.getByLabel('Only those that make').fill('nothing');
    await press('List collisions');
    await page.getByText(/^\d of 6 collisions/).waitFor();
  });

  test('outlasts another search and a reload, and is saved as the API would give it', async () => {
    const { page, press, download } = await openPlayground(visit, '/#start=glider');
    const summary = () => page.locator('#soup-summary').textContent();
    const searchWith = async (seed) => {
      await page.getByLabel('Seed').fill(seed);
      await press('Search');
      await eventually(summary).toMatch(/^\d/);
      await press('Stop');
    };
    for (const seed of ['first', 'second']) await searchWith(seed);
    const before = await summary();
    await page.reload();
    await eventually(summary).toBe(before);
    const saved = JSON.parse((await download('Save as JSON')).bytes);
    expect(saved).toEqual(await (await fetch(`${origin}/v1/census?seed=second&soups=0-${saved.to}`)).json());
    await page.getByLabel('Seed').fill('first');
    expect(await page.locator('#search-soups').textContent()).toBe('Search on');
  });

  test("keeps a row's soups on one line on a phone", async () => {
    const { page, press } = await openPlayground(visit, '/#start=glider', PHONE);
    await press('Search');
    const links = page.getByRole('row', { name: /^Block \d/ }).locator('.soups a');
    await links.nth(2).waitFor({ state: 'attached' });
    const tops = await links.filter({ visible: true }).evaluateAll((all) => all.map((link) => link.offsetTop));
    expect(new Set(tops).size).toBe(1);
  });

  test('does not go on saying that it is searching after a refusal', async () => {
    const { page, press } = await openPlayground(visit, '/#start=glider');
    await page.getByLabel('Seed').fill('k'.repeat(201));
    await press('Search');
    await page.getByText('no longer than 200 characters').waitFor();
    expect(await page.locator('#soup-summary').textContent()).toBe('');
  });

  test('says why the bees leave nothing, and stops by itself', async () => {
    const { page, press } = await openPlayground(visit);
    await press('Search');
    await page.getByRole('button', { name: 'Search on' }).waitFor();
    expect(await page.locator('#soup-summary').textContent()).toMatch(/None settled: [\d,]+ exploded/);
  });
});
