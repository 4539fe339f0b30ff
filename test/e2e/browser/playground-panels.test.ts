import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { cellsIn, decodeGif, decodePng } from '../../support/pixels.ts';
import { openPlayground } from './open-playground.ts';
import { DESKTOP, eventually, PHONE, pointOf, settingsOf, stateOf, useVisitor } from './visitor.ts';

describe.skipIf(!chromiumPath)("the playground's", () => {
  const { visit, forgiveFailedRequests } = useVisitor();
  const open = (address, options) => openPlayground(visit, address, options);
  const typeSize = async (page, width, height) => {
    await page.getByLabel('Grid width').fill(width);
    await page.getByLabel('Grid height').fill(height);
  };

  describe('rule and grid', () => {
    test.each([
      ['Randomise', 240],
      ['Clear', 0],
    ])('are applied as typed by %s, though the bees did not fit', async (button, population) => {
      const { page, player, press, fragment } = await open();
      await typeSize(page, '50', '40');
      await press(button);
      await eventually(fragment).toContain('rule=B234/S23H:T50,40');
      expect([await stateOf(player), await page.locator('#notice').isVisible()]).toEqual([[0, population], false]);
    });

    test('keep a size that was refused, for Clear to apply', async () => {
      const { page, press, fragment } = await open();
      await typeSize(page, '20', '20');
      await page.keyboard.press('Enter');
      await page.getByText('does not fit the 20x20 grid').waitFor();
      await press('Clear');
      await eventually(fragment).toBe('#start=b&rule=B234/S23H:T20,20');
    });

    test('keep a refusal on show through Randomise, and over the catalogue', async () => {
      const { page, player, press } = await open();
      await page.getByLabel('Rule', { exact: true }).fill('B9/S');
      await press('Randomise');
      await page.locator('#notice').waitFor();
      expect(await stateOf(player)).toEqual([42, 1029]);
      await press('Catalogue');
      // Playwright only clicks what nothing covers.
      await press('Dismiss');
      expect(await page.locator('#catalogue').isVisible()).toBe(true);
      expect(await page.locator('#rule').inputValue()).toBe('B9/S');
      await press('Close');
      await press('Keep the present rule and grid');
      expect(await page.locator('#rule').inputValue()).toBe('B234/S23H');
    });

    test('keep a size that the cells do not fit, for Randomise, and say so beside the fields', async () => {
      const { page, press, fragment } = await open();
      await page.getByLabel('Named rule').selectOption('highlife');
      await eventually(fragment).toContain('rule=B36/S23');
      await typeSize(page, '50', '40');
      await page.getByLabel('Density').click();
      await page.locator('#rule-error').getByText('does not fit the 50x40 grid').waitFor();
      expect(await page.locator('#notice').isVisible()).toBe(false);
      await press('Randomise');
      await eventually(fragment).toContain('rule=B36/S23:T50,40');
      expect(await page.locator('#rule-error').isVisible()).toBe(false);
    });

    test('say in words what the rule and each switch do', async () => {
      const { page } = await open();
      await page.getByText('Born with 2–4 neighbours, survives with 2–3').waitFor();
      await page.getByText('First mark the cells that will change').waitFor();
      await page.getByText('change the cells one at a time').waitFor();
    });

    test.each([DESKTOP, PHONE])('wrap a plane that is given a size, until walls are chosen (%#)', async (device) => {
      const { page, fragment } = await open('/#start=glider', device);
      await typeSize(page, '20', '10');
      await page.getByLabel('Kind of grid').focus();
      await eventually(fragment).toContain('rule=B3/S23:T20,10');
      await page.getByLabel('Kind of grid').selectOption('Walls');
      await eventually(fragment).toContain('rule=B3/S23:P20,10');
    });
  });

  describe('drawing', () => {
    const dot = async (page, player, right) => page.mouse.click(...(await pointOf(player, right)));

    test('outlasts Back, which is no step of Undo, too many Undos and a reload', async () => {
      const { page, player, press, fragment } = await open('/#start=b');
      await dot(page, player, 0);
      await eventually(fragment).toBe('#start=o');
      await page.getByRole('button', { name: 'A honeycomb' }).click();
      await eventually(fragment).toContain('bees');
      await page.goBack();
      await eventually(() => stateOf(player)).toEqual([0, 1]);
      await dot(page, player, 60);
      await eventually(() => stateOf(player)).toEqual([0, 2]);
      for (const _ of [1, 2]) await press('Undo');
      await eventually(fragment).toBe('#start=b');

      await page.reload();
      await eventually(() => stateOf(player)).toEqual([0, 0]);
      for (const _ of [1, 2]) await press('Redo');
      await eventually(() => stateOf(player)).toEqual([0, 2]);
      await page.goForward();
      await eventually(() => stateOf(player)).toEqual([42, 1029]);
    });

    test('is undone stroke by stroke after Back and Forward', async () => {
      const { page, player, press, fragment } = await open('/#start=block');
      await page.getByRole('button', { name: 'A 33×33 torus' }).click();
      await eventually(fragment).toContain('start=b&');
      for (const right of [0, 60]) await dot(page, player, right);
      await eventually(() => stateOf(player)).toEqual([0, 2]);
      await page.goBack();
      await eventually(() => stateOf(player)).toEqual([0, 4]);
      await page.goForward();
      for (const population of [2, 1, 0, 4]) {
        await eventually(() => stateOf(player)).toEqual([0, population]);
        if (population < 4) await press('Undo');
      }
      expect(await page.getByRole('button', { name: 'Undo' }).getAttribute('aria-disabled')).toBe('true');
    });

    test('keeps the last strokes before a reload', async () => {
      const { page, player } = await open('/#start=b');
      for (const right of [0, 60, 120]) await dot(page, player, right);
      await player.evaluate((element) => element.ready);
      await page.reload();
      await eventually(() => stateOf(player)).toEqual([0, 3]);
    });
  });

  test('link may carry tracking parameters', async () => {
    for (const link of ['/?start=glider&fbclid=IwAR0', '/?utm_source=a#start=glider?utm_medium=b']) {
      const { page, fragment } = await open(link);
      await eventually(fragment).toBe('#start=glider');
      expect(await page.locator('#notice').isVisible()).toBe(false);
    }
  });

  test.each([
    ['beacon', 1000, 'up to 8'],
    ['acorn', 20_000, 'up to 1,057'],
    ['beacon', 1e9, 'sampled: reaches at least 8'],
  ])('chart of %s at %i says "%s"', async (start, generation, note) => {
    const { page } = await open(`/#start=${start}&generation=${generation}`);
    await eventually(() => page.locator('#chart-note').innerText()).toBe(note);
    expect(await page.locator('#chart .cell').count()).toBe(2);
  });

  test('command is panal where the service would refuse, and prints what is promised', async () => {
    const { page, enter, copy } = await open('/#start=bees&generation=5&at=-3,0');
    await eventually(() => page.locator('#reply').innerText()).toBe('44');
    expect(await copy('Copy the command')).toMatch(/^curl /);

    const limits = { json: { work: 100_000 } };
    await page.route('**/v1/limits', (route) => route.fulfill(limits));
    await page.reload();
    await page.locator('#curl:not(:empty)').waitFor();
    await enter('Generation to jump to', '2,000');
    await eventually(() => page.locator('#curl').innerText()).toBe('panal bees 2000 --at -3,0');
    const [, ...words] = (await copy('Copy the command')).split(' ');
    const printed = execFileSync(process.execPath, ['dist/node/cli.js', ...words], { encoding: 'utf8' });
    expect([printed, await page.locator('#reply').innerText()]).toEqual(['2014333\n', '2014333']);
  });

  test('search finds what the cards show', async () => {
    const { page, press } = await open();
    await press('Catalogue');
    const captions = {
      'still life': /^Still life/,
      guns: /^Gun/,
      oscillator: /^Oscillator/,
      'period 30': /period 30$/,
    };
    for (const [query, caption] of Object.entries(captions)) {
      await page.getByLabel('Search the catalogue').fill(query);
      const cards = page.locator('.gallery small', { hasText: caption });
      const counts = async () => [await cards.count(), await cards.filter({ visible: true }).count()];
      const [all] = await counts();
      expect(all).toBeGreaterThan(1);
      await eventually(counts).toEqual([all, all]);
      expect(await page.getByText('Acorn', { exact: true }).isVisible()).toBe(false);
    }
  });

  test('downloads have its theme, its grid and its view', async () => {
    const { player, download } = await open('/#start=glider', { ...DESKTOP, colorScheme: 'dark' });
    await stateOf(player);
    const stage = await player.getByRole('application').boundingBox();
    const png = decodePng((await download('PNG')).bytes);
    const [gif] = decodeGif((await download('GIF')).bytes);
    // The view is in whole cells, of 26 pixels.
    expect(Math.max(Math.abs(png.width - stage.width), Math.abs(png.height - stage.height))).toBeLessThan(26);
    expect(cellsIn(png, 26, '8fd3ffff')).toHaveLength(5);
    for (const image of [png, gif]) {
      expect(image.at(10, 10)).toBe('111726ff');
      // Dots would take far fewer pixels than lines do.
      expect(cellsIn(image, 1, '29334bff').length).toBeGreaterThan((image.width * image.height) / 30);
    }
  });

  test('messages do not speak of URLs or shells', async () => {
    const { page, press } = await open('/#start=gosper-gun&rule=mini');
    expect(await page.locator('#notice p').innerText()).toMatch(/33x33 grid\. Choose a larger grid, or none\.$/);
    await press('Open');
    await page.getByLabel('Pattern text').fill('#N Glider x = 3, y = 3 bo$2bo$3q!');
    await press('Open this text');
    expect(await page.locator('#import-error:not(:empty)').innerText()).not.toMatch(/curl|--/);
  });

  test('shortcuts work after a click on a button or a switch, and Tab still reaches buttons', async () => {
    const { page, player, press } = await open('/#start=glider&rule=mini');
    await press('Clear');
    await eventually(() => stateOf(player)).toEqual([0, 0]);
    await page.keyboard.press('x');
    await eventually(() => stateOf(player)).toEqual([0, 1]);
    await page.keyboard.press('Space');
    await eventually(() => stateOf(player)).toEqual([1, 0]);
    await page.getByLabel('Grid lines').click();
    await page.keyboard.press('n');
    expect(await settingsOf(player)).toMatchObject({ generation: '2', grid: '0' });
    await press('Reset');
    await page.keyboard.press('Enter');
    expect(await player.evaluate((element) => element.playing)).toBe(true);

    await page.getByLabel('Update in place').focus();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await eventually(() => stateOf(player)).toEqual([0, 131]);
  });

  test('refusals keep their useful sentences, in words for a page', async () => {
    const { page, enter } = await open('/#start=glidr');
    await page.getByText('Did you mean glider? A start is a name from the catalogue').waitFor();
    await enter('Rule', 'Nonesuch');
    await page.getByText('If it is a rule table, give the text of its .rule file too.').waitFor();
    // The player first asks for the misspelt name's own entry.
    forgiveFailedRequests();
  });

  test('jump refuses "1,5"', async () => {
    const { page, player, enter } = await open();
    await enter('Generation to jump to', '1,5');
    await page.getByText('must be a whole number').waitFor();
    expect(await stateOf(player)).toEqual([42, 1029]);
  });

  test.each(['Jump', 'Randomise', 'Clear'])('%s shows its effect on a phone', async (name) => {
    const { page, player } = await open('/', PHONE);
    await page.getByLabel('Generation to jump to').fill('7');
    await page.evaluate(() => document.querySelector('.side').scrollIntoView());
    await page.getByRole('button', { name, exact: true }).tap();
    await eventually(async () => Math.round((await player.boundingBox()).y)).toBeGreaterThanOrEqual(0);
  });
});
