import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseRule } from '../../../engine/rules/notations.ts';
import { chromiumPath } from '../../support/browser.ts';
import { decodePng } from '../../support/pixels.ts';
import { referenceRun } from '../../support/reference.ts';
import {
  accessibilityFaults,
  colourAt,
  drag,
  eventually,
  PHONE,
  pointOf,
  settingsOf,
  stateOf,
  touch,
  useVisitor,
  VIEWPORT_TAG,
} from './visitor.ts';

const TALL = '<div style="height: 3000px"></div>';
/** A blank plane on which cell (x, y) lies 20x pixels right of the middle and 20y below it. */
const CANVAS = 'start="b" view="0,0,1,1" cell="20" editable controls';

const frames = (page, count) =>
  page.evaluate(async (left) => {
    for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
  }, count);

describe.skipIf(!chromiumPath)('<panal-life> on another site', () => {
  const { origin, embed, paste, forgiveFailedRequests } = useVisitor();
  const open = async (attributes, options) => {
    const page = await embed(`<panal-life ${attributes}></panal-life>${TALL}`, options);
    return { page, player: page.locator('panal-life') };
  };

  /** A player on a page that then loads the script, and what is downloaded for it. */
  async function watchDownloads(markup) {
    const page = await paste(markup);
    const loaded = new Set();
    page.context().on('request', (request) => request.url().startsWith(origin) && loaded.add(request.url()));
    await page.addScriptTag({ type: 'module', url: `${origin}/panal.js` });
    const gzippedBytes = async () => {
      const files = [...loaded].map((url) => url.split('/').at(-1));
      expect(files).toEqual(expect.arrayContaining(['kernel.wasm', 'simulator.js']));
      const bodies = await Promise.all([...loaded].map(async (url) => (await fetch(url)).arrayBuffer()));
      return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
    };
    return { player: page.locator('panal-life'), gzippedBytes };
  }

  test('shows the published bee counts, and loads under 106 KB gzipped in all', async () => {
    const { player, gzippedBytes } = await watchDownloads('<panal-life start="bees" generation="42"></panal-life>');
    expect(await stateOf(player)).toEqual([42, 1029]);
    await player.evaluate((element) => element.setAttribute('generation', '100'));
    expect(await stateOf(player)).toEqual([100, 5296]);
    await player.evaluate((element) => element.goTo(5));
    expect(await stateOf(player)).toEqual([5, 44]);
    expect(await gzippedBytes()).toBeLessThan(106_000);
  });

  test('loads under 106 KB too for a scene, a soup and the built-in rules with many states', async () => {
    const { player, gzippedBytes } = await watchDownloads(`
      <panal-life start="rle_BA2C+rle_A@9,9" rule="wireworld"></panal-life>
      <panal-life start="random" rule="brians-brain" size="10x10" percent="20"></panal-life>`);
    expect(await Promise.all([0, 1].map((at) => stateOf(player.nth(at))))).toEqual([
      [0, 5],
      [0, 20],
    ]);
    expect(await gzippedBytes()).toBeLessThan(106_000);
  });

  test('loads the readers of files for its text, and stays under 126 KB', async () => {
    const { player, gzippedBytes } = await watchDownloads(`
      <panal-life>
        #N Glider
        x = 3, y = 3, rule = LifeHistory
        .A$2.A$3A2D!
      </panal-life>`);
    expect(await stateOf(player)).toEqual([0, 5]);
    expect(await gzippedBytes()).toBeLessThan(126_000);
  });

  test("shows one of Catagolue's soups, whose script it only then loads", async () => {
    const { player } = await open('start="soup" seed="k_panal14018" generation="4000"');
    // As the naive simulator finds.
    expect(await stateOf(player)).toEqual([4000, 442]);
  });

  test('shows a scene, with only the entries that it names, and follows what stays', async () => {
    const page = await embed('<panal-life start="R-pentomino:fx+block@-200,0" generation="1103"></panal-life>');
    const player = page.locator('panal-life');
    expect(await stateOf(player)).toEqual([1103, 116 + 4]);
    const files = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(files.flatMap((url) => url.match(/\w+\.json$/) ?? []).sort()).toEqual(['block.json', 'rpentomino.json']);
    const { bounds, appearance } = await player.evaluate(({ bounds, appearance }) => ({ bounds, appearance }));
    expect(Number(appearance.view.split(',')[3])).toBeLessThan(bounds.height / 2);
  });

  test('fires an event for each generation, forward and back', async () => {
    const { player } = await open('start="bees"');
    const heard = await player.evaluate(async (element) => {
      const details = [];
      element.addEventListener('generation', ({ detail }) => details.push([detail.generation, detail.population]));
      await Promise.all([element.step(), element.step(), element.step(), element.step(-1)]);
      return details;
    });
    expect(heard).toEqual([
      [1, 10],
      [2, 12],
      [3, 26],
      [2, 12],
    ]);
  });

  test('has labelled controls and keys, and takes half-steps', async () => {
    const { page, player } = await open('start="bees" controls editable');
    await player.getByRole('button', { name: 'Step forward' }).click();
    await player.getByRole('application').press('Space');
    expect(await stateOf(player)).toEqual([2, 12]);
    await page.keyboard.press('b');
    expect(await player.getByRole('status').innerText()).toMatch(/Generation [12]\s+Population 1[02]/);
    expect(await stateOf(player)).toEqual([1, 10]);
    await player.getByRole('button', { name: 'Play' }).click();
    await eventually(() => player.evaluate((element) => element.generation)).toBeGreaterThan(3);
    await player.getByRole('button', { name: 'Reset' }).click();
    expect(await stateOf(player)).toEqual([0, 6]);

    await player.evaluate((element) => element.toggleAttribute('halfstep'));
    await page.keyboard.press('n');
    expect([await stateOf(player), (await settingsOf(player)).preview]).toEqual([[0, 6], '1']);
    await page.keyboard.press('n');
    expect([await stateOf(player), (await settingsOf(player)).preview]).toEqual([[1, 10], undefined]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('paints squares, discs and hexagons where their cells are', async () => {
    const look = 'start="o" view="0,0,1,1" cell="100" grid="0" fg="123456"';
    const shapes = ['shape="square"', 'shape="round"', 'rule="bees"'];
    const page = await embed(shapes.map((shape) => `<panal-life ${look} ${shape}></panal-life>`).join(''));
    // The middle, near a square's corner, near a hexagon's tip, and the next cell.
    const probes = [
      [0, 0],
      [45, 45],
      [0, -48],
      [100, 0],
    ];
    const covered = async (player) =>
      (await Promise.all(probes.map((probe) => colourAt(player, ...probe)))).map((colour) => colour === '#123456ff');
    expect(await Promise.all((await page.locator('panal-life').all()).map(covered))).toEqual([
      [true, true, true, false],
      [true, false, false, false],
      [true, false, true, false],
    ]);
  });

  test('draws and erases by mouse and keyboard, and undoes it', async () => {
    const { page, player } = await open(CANVAS);
    await drag(page, await pointOf(player, -40, 20), await pointOf(player, 40, 20));
    expect(await settingsOf(player)).toMatchObject({ start: '5o', at: '-2,1' });
    await page.mouse.click(...(await pointOf(player, 0, 20)));
    expect(await settingsOf(player)).toMatchObject({ start: '2ob2o', at: '-2,1' });
    for (const key of ['Shift+ArrowUp', 'Shift+ArrowUp', 'x']) await page.keyboard.press(key);
    expect(await settingsOf(player)).toMatchObject({ start: '2bo2-2ob2o', at: '-2,-1' });
    await player.getByRole('button', { name: 'Erase' }).click();
    await drag(page, await pointOf(player, -80, 20), await pointOf(player, 20, 20));
    expect(await settingsOf(player)).toMatchObject({ start: 'o2-2bo', at: '0,-1' });
    for (const key of ['Control+z', 'Control+z', 'Control+z', 'Control+y']) await page.keyboard.press(key);
    await eventually(() => settingsOf(player)).toMatchObject({ start: '2ob2o', at: '-2,1' });
  });

  test('goes on marking cells after a stroke', async () => {
    const { page, player } = await open(`${CANVAS} preview`);
    await page.mouse.click(...(await pointOf(player)));
    expect(await settingsOf(player)).toMatchObject({ start: 'o', preview: '1' });
  });

  test('draws on hexagons, where each row lies half a cell to the left of the last', async () => {
    const { page, player } = await open(`${CANVAS} rule="bees"`);
    await page.mouse.click(...(await pointOf(player, 10, 52)));
    expect(await settingsOf(player)).toMatchObject({ start: 'o', at: '2,3', rule: 'B234/S23H' });
  });

  test('follows a spaceship until it is panned, and again once fitted', async () => {
    const { page, player } = await open('start="glider" controls');
    const inkedPixels = () =>
      player.locator('canvas').evaluate((canvas) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        return copy.getImageData(0, 0, canvas.width, canvas.height).data.filter(Boolean).length;
      });
    await player.evaluate((element) => element.setAttribute('grid', '0') ?? element.step(4000));
    expect(await inkedPixels()).toBeGreaterThan(0);
    await drag(page, await pointOf(player), await pointOf(player, -30, -30));
    await player.evaluate((element) => element.step(4000));
    expect(await inkedPixels()).toBe(0);
    await player.getByRole('button', { name: 'Fit' }).click();
    await eventually(inkedPixels).toBeGreaterThan(0);
  });

  test('leaves the wheel to the page, and zooms with Ctrl', async () => {
    const { page, player } = await open('start="bees" controls editable');
    await page.mouse.click(...(await pointOf(player)));
    await page.mouse.wheel(0, 60);
    await eventually(() => page.evaluate(() => scrollY)).toBe(60);
    expect((await settingsOf(player)).view).toBeUndefined();
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, 60);
    await eventually(async () => (await settingsOf(player)).view).toBeDefined();
    expect(await page.evaluate(() => scrollY)).toBe(60);
  });

  test('draws with a tap, zooms with a pinch, and lets a swipe scroll the page', async () => {
    const page = await embed(`${VIEWPORT_TAG}<panal-life ${CANVAS}></panal-life>${TALL}`, PHONE);
    const player = page.locator('panal-life');
    const [x, y] = await pointOf(player);

    await page.touchscreen.tap(x + 20, y);
    await eventually(() => settingsOf(player)).toMatchObject({ start: 'o', at: '1,0' });
    await touch(page, (step) => [-1, 1].map((side) => ({ id: side + 1, x, y: y + side * (40 + 5 * step) })));
    // The fingers went twice as far apart: 359 pixels at 40 to a cell.
    await eventually(async () => (await settingsOf(player)).view.split(',')[2]).toBe('9');
    await touch(page, (step) => [{ x, y: y - 15 * step }]);
    await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await settingsOf(player)).toMatchObject({ start: 'o', at: '1,0' });
  });

  test.each(['controls', 'controls editable'])('is not changed by a swipe that scrolls, with %s', async (more) => {
    const page = await embed(`${VIEWPORT_TAG}<panal-life start="glider" ${more}></panal-life>${TALL}`, PHONE);
    const player = page.locator('panal-life');
    // Slow and fast, straight and slanting.
    for (const [across, down] of [
      [0, 6],
      [0, 18],
      [5, 15],
      [-11, 14],
    ]) {
      await page.evaluate(() => scrollTo(0, 0));
      const [x, y] = await pointOf(player);
      await touch(page, (step) => [{ x: x + across * step, y: y - down * step }]);
      await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      expect(await settingsOf(player)).toEqual({ start: 'glider' });
    }
  });

  test('shows the pencil pressed only while a finger draws in every direction', async () => {
    const page = await embed(`${VIEWPORT_TAG}<panal-life ${CANVAS}></panal-life>${TALL}`, PHONE);
    const player = page.locator('panal-life');
    const pencil = player.getByRole('button', { name: 'Draw' });
    const [x, y] = await pointOf(player);
    const swipe = () => touch(page, (step) => [{ x, y: y - 10 * step }]);
    expect(await pencil.getAttribute('aria-pressed')).toBe('false');

    await pencil.tap();
    expect(await pencil.getAttribute('aria-pressed')).toBe('true');
    await swipe();
    await eventually(() => settingsOf(player)).toMatchObject({ start: 'o-o-o-o-o' });
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await pencil.tap();
    await eventually(() => pencil.getAttribute('aria-pressed')).toBe('false');
    await swipe();
    await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await settingsOf(player)).toMatchObject({ start: 'o-o-o-o-o' });
  });

  test('shows the pan tool pressed while cells are too small to draw, and zooms in for the pencil', async () => {
    const { player } = await open('start="bees" generation="150" controls editable');
    const pressed = () => player.locator('#tools [aria-pressed=true]').getAttribute('title');
    expect(await pressed()).toBe('Pan');
    await player.getByRole('button', { name: 'Draw' }).click();
    expect(await pressed()).toBe('Draw');
  });

  test.each([
    ['life', 'tile', 10],
    ['life', 'square', 5],
    ['life', 'square', 3],
    ['life:T20,16', 'round', 10],
    ['bees', 'hexagon', 10],
  ])('paints exactly the live cells of %s, in the shape %s at %i pixels', async (rule, shape, cell) => {
    const look = `rule="${rule}" shape="${shape}" cell="${cell}" view="0,0,1,1" grid="0" fg="ff0000" bg="ffffff"`;
    const { player } = await open(`start="b2o-2o-bo" at="0,0" ${look} style="width: 601px; height: 601px"`);
    const [lean, rowHeight] = shape === 'hexagon' ? [0.5, Math.sqrt(3) / 2] : [0, 1];
    const span = Array.from({ length: 41 }, (_, index) => index - 20);
    // biome-ignore format: pairs
    const start = [[1, 0], [2, 0], [0, 1], [1, 1], [1, 2]];
    for (const generation of [0, 14, 13]) {
      await player.evaluate((element, target) => element.goTo(target), generation);
      const image = decodePng(await player.screenshot());
      const isRed = (x, y) => /^ff[0-7]/.test(image.at(300.5 + cell * (x - lean * y), 300.5 + cell * rowHeight * y));
      const painted = span.flatMap((y) => span.filter((x) => isRed(x, y)).map((x) => [x, y]));
      expect(painted).toEqual(referenceRun(start, parseRule(rule), generation));
    }
  });

  test('autoplays only on screen, and not for someone who wants less motion', async () => {
    const markup = '<panal-life start="glider" autoplay fps="60"></panal-life>';
    const page = await embed(markup + TALL + markup);
    const [near, far] = await page.locator('panal-life').all();
    await eventually(async () => (await stateOf(near))[0]).toBeGreaterThan(5);
    expect(await stateOf(far)).toEqual([0, 5]);
    await far.scrollIntoViewIfNeeded();
    await eventually(async () => (await stateOf(far))[0]).toBeGreaterThan(0);

    const calm = await embed(markup, { reducedMotion: 'reduce' });
    await frames(calm, 10);
    expect(await stateOf(calm.locator('panal-life'))).toEqual([0, 5]);
  });

  test('keeps the page and its neighbours alive during work without end, which can be stopped', async () => {
    const page = await embed(
      '<panal-life start="bees" generation="5"></panal-life><panal-life start="bees"></panal-life>',
    );
    const [busy, other] = await page.locator('panal-life').all();
    await busy.evaluate((element) => void element.goTo(1e15));
    await other.evaluate((element) => element.step());
    expect(await stateOf(other)).toEqual([1, 10]);
    await busy.getByRole('button', { name: 'Stop' }).click();
    expect(await stateOf(busy)).toEqual([5, 44]);
  });

  test('reads its text content, and survives being moved', async () => {
    const page = await embed(`<panal-life generation="1e9">
      #N Gosper glider gun
      x = 36, y = 9, rule = B3/S23
      24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!
    </panal-life>`);
    const player = page.locator('panal-life');
    expect(await stateOf(player)).toEqual([1e9, 166_666_713]);
    await player.evaluate((element) => document.body.append(element) ?? element.step(30));
    expect(await stateOf(player)).toEqual([1e9 + 30, 166_666_718]);
  });

  test('leaves no worker behind when it is removed while playing', async () => {
    const { page, player } = await open('start="glider" fps="60" autoplay');
    await eventually(() => player.evaluate((element) => element.generation)).toBeGreaterThan(0);
    const removed = await player.elementHandle();
    await removed.evaluate((element) => {
      element.fit();
      element.remove();
    });
    await frames(page, 3);
    await removed.evaluate((element) => element.ready);
    await eventually(() => page.workers().length).toBe(0);
  });

  test('explains a refusal as text, and recovers when it is put right', async () => {
    const { player } = await open('start="<img src=x>" generation="5"');
    await player.evaluate((element) => element.step());
    expect(await player.getByRole('alert').innerText()).toContain('No pattern is named "<img src=x>"');
    await player.evaluate((element) => {
      element.setAttribute('start', 'bees');
      element.setAttribute('fps', 'fast');
    });
    await eventually(() => player.getByRole('alert').innerText()).toContain('fps is "fast"');
    await player.evaluate((element) => element.removeAttribute('fps'));
    expect(await stateOf(player)).toEqual([5, 44]);
    expect(await player.getByRole('alert').count()).toBe(0);
    // A misspelt name has no file.
    forgiveFailedRequests();
  });

  test("takes its theme from the page's text, and nothing else from its styles", async () => {
    const style =
      '<style>main { color: #eee; letter-spacing: 9px } button, canvas { display: none !important }</style>';
    const page = await embed(`${style}<panal-life start="o" controls></panal-life>`);
    const player = page.locator('panal-life');
    expect(await colourAt(player, 0, 0)).toBe('#8fd3ffff');
    expect(await player.getByRole('button', { name: 'Play' }).isVisible()).toBe(true);
    expect(await player.getByRole('status').evaluate((text) => getComputedStyle(text).letterSpacing)).toBe('normal');
    await page.locator('main').evaluate((main) => main.style.setProperty('color', 'black'));
    await eventually(() => colourAt(player, 0, 0)).toBe('#24407aff');
  });

  test('runs under the Content-Security-Policy that the docs give', async () => {
    const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; worker-src ${origin} blob:; connect-src ${origin}`;
    const markup = '<link rel="icon" href="data:,"><panal-life start="bees" generation="5" controls></panal-life>';
    const page = await embed(markup, undefined, { 'Content-Security-Policy': `${policy}; img-src data:` });
    const player = page.locator('panal-life');
    expect(await stateOf(player)).toEqual([5, 44]);
    await player.evaluate((element) => element.load({}, '3o!'));
    expect(await stateOf(player)).toEqual([0, 3]);
  });
});
