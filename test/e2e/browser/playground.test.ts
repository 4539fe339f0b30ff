import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ask } from '../../support/ask.ts';
import { blockField } from '../../support/block-field.ts';
import { chromiumPath } from '../../support/browser.ts';
import { openPlayground } from './open-playground.ts';
import { DESKTOP, eventually, PHONE, pointOf, stateOf, useVisitor } from './visitor.ts';

const GLIDER = [
  [0, -1],
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];

describe.skipIf(!chromiumPath)('the playground', () => {
  const { origin, visit, paste } = useVisitor();

  const open = (address, options) => openPlayground(visit, address, options);

  /** The cells of a file, by the server's reading. */
  async function cellsOf(body) {
    return (await (await fetch(`${origin}/v1/custom/0/cells`, { method: 'POST', body })).json()).cells;
  }

  test.each([
    ['desktop', DESKTOP],
    ['phone', PHONE],
  ])('opens on the bees, with their curl line on the first screen of a %s', async (_, device) => {
    const { page, player } = await open('/', device);
    expect(await stateOf(player)).toEqual([42, 1029]);
    expect(await page.locator('#curl').innerText()).toBe(`curl ${origin}/v1/bees/42.txt`);
    const { y, height } = await page.locator('#curl').boundingBox();
    expect(y + height).toBeLessThan(device.viewport.height);
    expect(await player.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);
  });

  test.each(['serif', 'monospace', 'sans-serif'])(
    "keeps the curl line on a phone's first screen in the font %s, widely spaced",
    async (font) => {
      const { page } = await open('/', PHONE);
      await page.addStyleTag({ content: `* { font-family: ${font} !important; letter-spacing: 0.5px !important }` });
      const { y, height } = await page.locator('.terminal').boundingBox();
      expect(y + height).toBeLessThan(PHONE.viewport.height);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    },
  );

  test('draws a glider, steps it, and shares a link that reopens on the same cells', async () => {
    const { page, player, press, copy, fragment } = await open();
    await page.getByRole('button', { name: 'Mini Life' }).click();
    await eventually(() => stateOf(player)).toEqual([0, 0]);
    // The grid's 33 rows all but fill the picture.
    const cell = (await player.getByRole('application').boundingBox()).height / 35;
    for (const [x, y] of GLIDER) await page.mouse.click(...(await pointOf(player, x * cell, y * cell)));
    for (let step = 0; step < 4; step++) await press('Step forward');
    await eventually(fragment).toBe('#start=bo-2bo-3o&rule=B3/S23:T33,33&generation=4');
    expect(await copy('Link')).toBe(page.url());

    const friend = await open(page.url());
    expect(await cellsOf(await friend.copy('RLE'))).toEqual(GLIDER.map(([x, y]) => [x + 1, y + 1]));
    const [, url] = /^curl '(.*)'$/.exec(await friend.copy('Copy the command'));
    expect(await (await fetch(url)).text()).toBe('5\n');
  });

  test('keeps the view and the speed in the link', async () => {
    const { page, player, press, fragment } = await open('/#start=gosper-gun&generation=60');
    await press('Zoom out');
    await page.keyboard.press('+');
    await eventually(fragment).toMatch(/view=.*fps=15/);
    const friend = await open(page.url());
    expect(await friend.player.evaluate((element) => element.settings)).toEqual(
      await player.evaluate((element) => element.settings),
    );
  });

  test('opens, runs and saves a gzipped macrocell file of 268 million cells', async () => {
    const { page, player, download } = await open();
    const file = { name: 'field.mc.gz', mimeType: 'application/gzip', buffer: gzipSync(blockField(16)) };
    await page.locator('#file').setInputFiles(file);
    await eventually(() => stateOf(player)).toEqual([0, 4 ** 14]);
    await player.evaluate((element) => element.goTo(1000));
    const { name, bytes } = await download('Macrocell');
    expect([name, ask('custom/0.txt', String(bytes))]).toEqual(['field-1000.mc', `${4 ** 14}\n`]);
  });

  test('shows a file that is opened from far down the page, and leaves its picture room on a phone', async () => {
    const { page, player } = await open('/', PHONE);
    await page.locator('#soups').scrollIntoViewIfNeeded();
    const buffer = Buffer.from(`x = 20000, y = 1, rule = WireWorld\n${'ABCC'.repeat(5000)}!`);
    await page.locator('#file').setInputFiles({ name: 'wire.rle', mimeType: 'text/plain', buffer });
    await page.getByText('too large for a link').waitFor();
    const picture = () => player.getByRole('application').boundingBox();
    await eventually(async () => Math.round((await picture()).y)).toBeGreaterThanOrEqual(0);
    expect((await picture()).height).toBeGreaterThan(200);
    expect(await page.locator('#states').evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  });

  test('keeps a name that is markup as text, in the page, the link, a snippet and a file name', async () => {
    const name = `<img src=x onerror=alert(1)> $(ls) "'`;
    const { page, player, copy, download } = await open();
    await page.evaluate((text) => navigator.clipboard.writeText(text), `#N ${name}\nx = 3, y = 1\n3o!`);
    await page.keyboard.press('Control+v');
    await eventually(() => page.locator('#title').textContent()).toBe(name);
    expect(await stateOf(player)).toEqual([0, 3]);
    expect((await download('RLE file')).name).toBe('img-src-x-onerror-alert-1-ls.rle');
    const host = await paste(await copy('Iframe'));
    expect(await host.locator('iframe').getAttribute('title')).toBe(name);
    const friend = await open(page.url());
    await eventually(() => friend.page.locator('#title').textContent()).toBe(name);
    for (const shown of [page, host, friend.page]) expect(await shown.locator('img[src=x]').count()).toBe(0);
  });

  test('offers the file of a dropped pattern too large for a link, and keeps it through a reload', async () => {
    const rle = `x = 200, y = 200\n${`${'ob'.repeat(100)}$`.repeat(199)}${'ob'.repeat(100)}!`;
    const { page, download, drop } = await open();
    await drop({ 'stripes.rle': rle });
    await page.getByText('too large for a link').waitFor();
    await eventually(() => page.url()).toContain('start=custom');
    await page.reload();
    await eventually(() => page.locator('#curl').innerText()).toBe(
      `curl --data-binary @stripes.rle '${origin}/v1/custom/0.txt?rule=B3/S23'`,
    );
    expect(await cellsOf((await download('Download the file')).bytes)).toEqual(await cellsOf(rle));

    const friend = await open(page.url());
    await friend.page.getByText('Its pattern was too large for a link').waitFor();
  });

  test('searches the catalogue, analyses and charts, without asking the API', async () => {
    const { page, player, press, enter, download } = await open();
    const asked = [];
    page.context().on('request', (request) => /\/v1\/(?!limits)/.test(request.url()) && asked.push(request.url()));
    await press('Catalogue');
    await page.getByLabel('Search the catalogue').fill('diehard');
    await eventually(() =>
      page.locator('.gallery li:visible img').evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(0);
    await page.locator('.gallery li:visible').click();
    await eventually(() => page.locator('#summary').innerText()).toContain('130 generations');

    await press('Open');
    await page.getByLabel('Pattern text').fill('.OO\nOO.\n.O.');
    await press('Open this text');
    await page.getByLabel('Pattern text').waitFor({ state: 'hidden' });
    await enter('Generation to jump to', '1,103');
    await eventually(() => stateOf(player)).toEqual([1103, 116]);
    await eventually(() => page.locator('#summary').innerText()).toContain('1,103 generations');
    await eventually(() => page.locator('#chart-note').innerText()).toBe('up to 319');
    await press('Reset');
    expect((await download('PNG')).bytes.toString('latin1', 1, 4)).toBe('PNG');
    // The fastest that a player goes, which is too fast for a GIF.
    await page.getByRole('slider', { name: 'Speed' }).press('End');
    expect((await download('GIF')).bytes.toString('latin1', 0, 6)).toBe('GIF89a');
    expect(asked).toEqual([]);
  });

  test('randomises Mini Life to 12%, and keeps a soup whole when its grid changes', async () => {
    const { page, player, press, enter, copy, fragment } = await open('/#start=b&rule=mini');
    await press('Randomise');
    await eventually(() => stateOf(player)).toEqual([0, 131]);
    await page.getByLabel('Density').fill('50');
    await eventually(() => stateOf(player)).toEqual([0, 545]);
    const soup = await cellsOf(await copy('RLE'));

    await enter('Grid width', '20');
    await page.getByText('does not fit the 20x33 grid').waitFor();
    await enter('Grid width', '50');
    await eventually(fragment).toContain('T50,33');
    await page.getByLabel('Wrap edges').click();
    await eventually(fragment).toContain('P50,33');
    await enter('Rule', 'highlife');
    await eventually(fragment).toContain('B36/S23:P50,33');
    await press('Clear');
    await eventually(() => stateOf(player)).toEqual([0, 0]);
    await press('Undo');
    await eventually(() => stateOf(player)).toEqual([0, 545]);
    expect(await cellsOf(await copy('RLE'))).toEqual(soup);
  });

  test('moves cells that lie off a new grid to its middle', async () => {
    const { page, player, enter, fragment } = await open('/#start=glider&generation=400');
    await page.getByLabel('Grid width').fill('10');
    await enter('Grid height', '10');
    await eventually(fragment).toBe('#start=bo-2bo-3o&rule=B3/S23:T10,10');
    await page.getByLabel('Update in place').click();
    await eventually(fragment).toContain('update=inplace');
    await player.evaluate((element) => element.goTo(40));
    expect(await stateOf(player)).toEqual([40, 4]);
  });

  test('keeps a drawing through a refusal, and through back and forward', async () => {
    const { page, player, enter, fragment } = await open('/#start=b');
    await page.mouse.click(...(await pointOf(player)));
    await eventually(fragment).toBe('#start=o');
    await enter('Rule', 'B3/S2z');
    await page.getByText('cannot follow the count 2').waitFor();
    await page.getByRole('button', { name: 'Conway’s plane' }).click();
    await eventually(fragment).toBe('#start=gosper-gun');
    await page.goBack();
    await eventually(() => stateOf(player)).toEqual([0, 1]);
    await page.goForward();
    await eventually(() => stateOf(player)).toEqual([0, 36]);
  });

  test('takes both a new size and the switch whose tap leaves its field', async () => {
    const { page, fragment } = await open('/#start=glider&rule=mini', PHONE);
    await page.getByLabel('Grid width').fill('40');
    await page.getByLabel('Wrap edges').tap();
    await eventually(fragment).toBe('#start=glider&rule=B3/S23:P40,33');
  });

  test('stops marking cells when half-steps are switched off', async () => {
    const { page, fragment } = await open('/#start=glider&preview=1&halfstep=1');
    await page.getByLabel('Half-steps').click();
    await eventually(fragment).toBe('#start=glider');
  });

  test('leaves a page of history as it was until it is on screen', async () => {
    const slow = '#start=bees&generation=1000000';
    const { page, player, press, fragment } = await open('/#start=block');
    await page.evaluate((hash) => {
      history.replaceState(null, '', hash);
      history.pushState(null, '', '#start=block');
    }, slow);
    await press('Play');
    await eventually(fragment).toContain('generation');
    await page.goBack();
    await player.getByRole('button', { name: 'Stop' }).waitFor();
    expect(fragment()).toBe(slow);
    await page.goForward();
    await eventually(async () => (await stateOf(player))[1]).toBe(4);
    expect(fragment()).toContain('#start=block');
  });

  test('says what is wrong with a link, and opens on the bees', async () => {
    const { page, player } = await open('/#start=glider&rul=bees');
    await page.getByText('Did you mean rule?').waitFor();
    expect(await stateOf(player)).toEqual([42, 1029]);
  });

  test('copies a web component that works on another site, and Markdown of a real picture', async () => {
    const { copy } = await open();
    const [, picture] = /^!\[Bee colony\]\((.*)\)$/.exec(await copy('Markdown'));
    expect(await (await fetch(picture)).text()).toContain('Generation 42');
    const host = await paste(await copy('Web component'), { reducedMotion: 'reduce' });
    expect(await stateOf(host.locator('panal-life'))).toEqual([42, 1029]);
  });
});
