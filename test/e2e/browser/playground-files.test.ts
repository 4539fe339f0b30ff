// Files on their way into the playground and out of it.

import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { blobsIn, cellsIn, decodeGif, decodePng } from '../../support/pixels.ts';
import { openPlayground } from './open-playground.ts';
import { eventually, settingsOf, stateOf, useVisitor } from './visitor.ts';

/** Every cell dies, and a dead cell is born below a live one. */
const tableNamed = (name) =>
  `@RULE ${name}\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n1,0,0,0,0,0\n`;
const [RAIN, DROPS] = [tableNamed('Rain'), 'x = 5, y = 1, rule = Rain\nobobo!'];

describe.skipIf(!chromiumPath)("the playground's", () => {
  const { origin, visit } = useVisitor();
  const open = (address) => openPlayground(visit, address);

  describe('rule tables', () => {
    const showsRain = (player) => eventually(() => settingsOf(player)).toMatchObject({ start: 'obobo', rule: 'Rain' });

    test('are asked for by name, and open the pattern that was waiting', async () => {
      const { page, player, drop } = await open();
      await drop({ 'drops.rle': DROPS });
      await page.getByText('needs the rule table Rain.rule').waitFor();
      await drop({ 'Snow.rule': tableNamed('Snow') });
      await page.getByText('That table is Snow, but the pattern needs Rain.rule').waitFor();
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('#choose-table').click()]);
      await chooser.setFiles({ name: 'Rain.rule', mimeType: 'text/plain', buffer: Buffer.from(RAIN) });
      await showsRain(player);
      expect([await page.locator('dialog[open]').count(), await page.locator('#title').innerText()]).toEqual([
        0,
        'drops',
      ]);
    });

    test.each([
      { 'drops.rle': DROPS, 'Rain.rule': RAIN },
      { 'Rain.rule': RAIN, 'drops.rle': DROPS },
    ])('may be dropped with their pattern, in any order (%#)', async (files) => {
      const { player, drop } = await open();
      await drop(files);
      await showsRain(player);
    });

    test('are remembered through other rules and a reload, for a pattern or a typed name', async () => {
      const { page, player, drop, enter, fragment } = await open();
      await drop({ 'Rain.rule': RAIN });
      await eventually(fragment).toContain('rule=Rain');
      await page.getByRole('button', { name: 'Conway’s plane' }).click();
      await eventually(fragment).toBe('#start=gosper-gun');
      await page.reload();
      await eventually(() => stateOf(player)).toEqual([0, 36]);
      await enter('Rule', 'rain');
      await eventually(fragment).toContain('rule=Rain');
      await enter('Rule', 'life');
      await drop({ 'drops.rle': DROPS });
      await showsRain(player);
    });

    test('are not refused for the sake of what is on screen', async () => {
      const { page, player, drop, press } = await open('/#start=rle_ABC&rule=wireworld');
      await drop({ 'Rain.rule': RAIN });
      await eventually(() => settingsOf(player)).toMatchObject({ start: 'o', rule: 'Rain' });
      // It has too many cells to take their states from.
      await player.evaluate((element) => element.load({ start: 'gosper-gun', rule: 'LifeHistory', generation: 1e7 }));
      await drop({ 'Rain.rule': RAIN });
      await eventually(() => settingsOf(player)).toMatchObject({ start: 'b', rule: 'Rain' });
      await page.getByText('Undo brings it back').waitFor();
      await press('Undo');
      await eventually(async () => (await stateOf(player))[0]).toBe(1e7);
    });

    test('keep a draft through Escape, and cannot be searched', async () => {
      const { page, press } = await open(`/#${new URLSearchParams({ start: 'o', table: RAIN })}`);
      await press('Rule table…');
      await page.getByLabel('Rule text').fill('@RULE Unfinished');
      await page.keyboard.press('Escape');
      await press('Rule table…');
      expect(await page.getByLabel('Rule text').inputValue()).toBe('@RULE Unfinished');
      await page.keyboard.press('Escape');
      expect(await page.locator('#search-soups').isDisabled()).toBe(true);
      await page.getByText('never under a rule table').waitFor();
    });
  });

  test('Open asks which of several files is meant, and for the marks of a drawing in doubt', async () => {
    const { page, player, drop, press } = await open();
    await drop({ 'one.rle': 'o!', 'two.rle': '2o!' });
    await page.getByLabel('Pattern to open').selectOption('2. two');
    await press('Open this pattern');
    await eventually(() => stateOf(player)).toEqual([0, 2]);
    await drop({ 'drawing.txt': '@%@\n@@%\n%%%\n' });
    await page.getByLabel('Marks').fill('@%');
    await press('Open this text');
    await eventually(() => settingsOf(player)).toEqual({ start: 'bo-2bo-3o' });
  });

  test('paste with Select says that a pattern leaves its own rule behind', async () => {
    const { page, press } = await open('/#start=glider');
    await press('Select');
    for (const [rule, notices] of Object.entries({ 'B36/S23': 1, '23/3': 0, Rain: 1 })) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), `x = 3, y = 1, rule = ${rule}\n3o!`);
      await press('Paste');
      await press('Cancel');
      expect(await page.getByText(`for the rule ${rule}. Here it will follow B3/S23`).count()).toBe(notices);
    }
  });

  describe('pictures', () => {
    const RED = 'ff0000ff';
    const onScreen = async (player) => decodePng(await player.getByRole('application').screenshot());
    const shareOfRed = (image) => cellsIn(image, 1, RED).length / image.width / image.height;

    test.each(['gosper-gun&generation=10000', 'acorn&generation=5206'])('of %s are not a speck', async (start) => {
      const { player, download, copy } = await open(`/#start=${start}&fg=f00&shape=square`);
      const screen = await onScreen(player);
      const [gif] = decodeGif((await download('GIF')).bytes);
      const [, address] = /\((.*)\)/.exec(await copy('Markdown'));
      const linked = decodePng(await (await fetch(address.replace('.svg', '.png'))).bytes());
      for (const image of [gif, linked]) {
        expect(image.width / image.height / (screen.width / screen.height)).toBeCloseTo(1, 1);
        expect(shareOfRed(image)).toBeGreaterThan(shareOfRed(screen) / 2);
      }
    });

    test('of zoomed bees have bees to every corner, as the screen has', async () => {
      const { player, download } = await open('/#start=bees&generation=100&view=-4,-8,12,16&fg=f00');
      const [screen, png] = [await onScreen(player), decodePng((await download('PNG')).bytes)];
      expect(png.width / png.height / (screen.width / screen.height)).toBeCloseTo(1, 1);
      expect(blobsIn(png, RED).length / blobsIn(screen, RED).length).toBeCloseTo(1, 0.7);
    });
  });

  test.each(['B3/S23', 'B36/S23', 'B3/S23:P204,204'])('curl line counts a dropped file under %s', async (rule) => {
    const rows = Array.from({ length: 200 }, (_, y) => (y % 3 ? 'obo' : 'oob').repeat(66));
    const file = `#CXRLE Pos=5,9\nx = 198, y = 200, rule = B2/S\n${rows.join('$\n')}!`;
    const { page, player, drop, enter, copy } = await open();
    await drop({ 'large.rle': file });
    await page.getByText('too large for a link').waitFor();
    await enter('Rule', rule);
    await eventually(async () => (await settingsOf(player)).rule ?? 'B3/S23').toBe(rule);
    await player.evaluate((element) => element.goTo(40));
    const [, address] = /^curl --data-binary @large.rle '(.*)'$/.exec(await copy('Copy the command'));
    expect(address).toContain(origin);
    const count = await (await fetch(address, { method: 'POST', body: file })).json();
    expect(await stateOf(player)).toEqual([40, count]);
  });

  test("chart keeps acorn's published peak after a far jump, and is complete again on the way back", async () => {
    const { page, enter } = await open('/#start=acorn');
    await enter('Generation to jump to', '1e6');
    await eventually(() => page.locator('#chart-note').innerText()).toBe('sampled: reaches at least 1,057');
    await enter('Generation to jump to', '5000');
    await eventually(() => page.locator('#chart-note').innerText()).toBe('up to 1,057');
  });
});
