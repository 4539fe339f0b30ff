import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseRule } from '../../../engine/rules/notations.ts';
import { chromiumPath } from '../../support/browser.ts';
import { referenceRun } from '../../support/reference.ts';
import { shell } from '../../support/shell.ts';
import { openPlayground } from './open-playground.ts';
import { eventually, pointOf, settingsOf, stateOf, useVisitor } from './visitor.ts';

const START = { start: 'b2o-2o-bo', at: '0,0' };
// biome-ignore format: a row
const CELLS = [[1, 0], [2, 0], [0, 1], [1, 1], [1, 2]];
const B0 = 'B013/S2';
const RULES = [
  'B3/S2-i34q',
  'B2o/S2m34H',
  'MAPaW+/aQ',
  'W30',
  B0,
  ...['P10,8', 'T10+3,8', 'K10*+1,8', 'C10,8', 'S10'].map((grid) => `B34/S234:${grid}`),
];

const populationAt = (rule, generation, cells = CELLS) => referenceRun(cells, parseRule(rule), generation).length;

describe.skipIf(!chromiumPath)('every family of rules and kind of grid', () => {
  const { visit, embed } = useVisitor();
  const playerWith = async (attributes) =>
    (await embed(`<panal-life start="${START.start}" at="0,0" ${attributes}></panal-life>`)).locator('panal-life');

  test('runs in a player and in an iframe', async () => {
    const player = await playerWith('generation="21"');
    const frame = await visit('/embed/o');
    for (const rule of RULES) {
      await player.evaluate((element, text) => element.setAttribute('rule', text), rule);
      await frame.goto(new URL(`/embed/${START.start}?at=0,0&generation=21&autoplay=0&rule=${rule}`, frame.url()).href);
      const expected = [21, populationAt(rule, 21)];
      expect([await stateOf(player), await stateOf(frame.locator('panal-life'))], rule).toEqual([expected, expected]);
    }
  });

  test('opens from a playground link, whose curl line prints what is on screen', async () => {
    const { page, player, copy } = await openPlayground(visit);
    for (const rule of RULES) {
      await page.goto(new URL(`/#${new URLSearchParams({ ...START, rule, generation: '21' })}`, page.url()).href);
      await eventually(() => settingsOf(player)).toMatchObject({ rule });
      expect(await stateOf(player)).toEqual([21, populationAt(rule, 21)]);
      expect(Number((await shell(`${await copy('Copy the command')} -s`)).stdout), rule).toBe(populationAt(rule, 21));
    }
  });

  describe('under B0, at an odd generation', () => {
    test('a snapshot goes on rightly, and a new rule keeps its background only if it can', async () => {
      const player = await playerWith(`rule="${B0}" generation="3"`);
      await player.evaluate(async (element) => element.load({ ...(await element.snapshot()), generation: '4' }));
      expect([await player.evaluate(({ background }) => background), await stateOf(player)]).toEqual([
        'alive',
        [4, populationAt(B0, 7)],
      ]);
      await player.evaluate((element) => element.setAttribute('rule', 'B03/S2'));
      expect(await settingsOf(player)).toMatchObject({ background: 'alive' });
      await player.evaluate((element) => element.setAttribute('rule', 'life'));
      expect(await stateOf(player)).toEqual([4, populationAt('life', 4, referenceRun(CELLS, parseRule(B0), 3))]);
    });

    test('the marks are those of the same cells as a start on a live background', async () => {
      const player = await playerWith(`rule="${B0}" generation="3" preview view="-8,-8,16,16"`);
      const pictureWith = (background) =>
        player.evaluate(async (element, changes) => {
          if (changes)
            await element.load({ ...element.settings, ...(await element.snapshot()), generation: '0', ...changes });
          const canvas = element.shadowRoot.querySelector('canvas');
          return canvas.toDataURL();
        }, background && { background });
      const odd = await pictureWith();
      expect([(await pictureWith('alive')) === odd, (await pictureWith('dead')) === odd]).toEqual([true, false]);
    });

    test('the playground draws, downloads and changes rule', async () => {
      const { page, player, fragment, copy, download, enter } = await openPlayground(
        visit,
        `/#start=${START.start}&rule=${B0}&generation=3&view=-40,-40,80,80`,
      );
      await page.mouse.click(...(await pointOf(player, 150, 0)));
      await eventually(fragment).toContain('background=alive');
      await player.evaluate((element) => element.goTo(4));
      const population =
        populationAt(B0, 7) + referenceRun([[0, 0]], { ...parseRule(B0), background: 'alive' }, 4).length;
      expect(await stateOf(player)).toEqual([4, population]);
      expect(Number((await shell(`${await copy('Copy the command')} -s`)).stdout)).toBe(population);
      expect(String((await download('RLE file')).bytes)).toContain('Gen=1');

      await enter('Rule', 'B03/S2');
      await eventually(fragment).toMatch(/rule=B03\/S2&.*background=alive/);
      await enter('Rule', 'highlife');
      await eventually(fragment).toMatch(/^(?!.*background).*rule=B36\/S23/);
      expect(await stateOf(player)).toEqual([0, population]);
    });
  });

  test('is chosen from one list, and a typed twist or shift survives other edits', async () => {
    const { page, player, press, enter } = await openPlayground(visit, '/#start=glider');
    const rule = () => eventually(async () => (await settingsOf(player)).rule);
    const list = page.getByLabel('Kind of grid');
    const grids = {
      Torus: ':T64,64',
      Walls: ':P64,64',
      'Shifted torus': ':T64+1,64',
      'Klein bottle': ':K64*,64',
      'Cross-surface': ':C64,64',
      Sphere: ':S64',
    };
    for (const [kind, grid] of Object.entries(grids)) {
      await list.selectOption(kind);
      await rule().toBe(`B3/S23${grid}`);
    }
    await enter('Grid height', '40');
    await rule().toBe('B3/S23:S40');
    await enter('Rule', 'life:K30,20*+1');
    await rule().toBe('B3/S23:K30,20*+1');
    await enter('Grid width', '50');
    await rule().toBe('B3/S23:K50,20*+1');
    await page.getByLabel('Named rule').selectOption({ label: 'highlife' });
    await rule().toBe('B36/S23:K50,20*+1');
    await press('Clear');
    await eventually(() => settingsOf(player)).toMatchObject({ start: 'b', rule: 'B36/S23:K50,20*+1' });
    await list.selectOption('Infinite plane');
    await rule().toBe('B36/S23');

    const shown = () => Promise.all([list.isVisible(), page.getByLabel('Wrap edges').isVisible()]);
    expect(await shown()).toEqual([true, false]);
    await page.getByRole('button', { name: 'Mini Life' }).click();
    await eventually(shown).toEqual([false, true]);
  });

  test('opens from a gzipped UTF-16 file, of whose patterns the user picks one', async () => {
    const { page, player, press } = await openPlayground(visit);
    const file = '\ufeff#N Line\nx = 3, y = 1\n3o!\n#N Étoile\nx = 2, y = 2, rule = B2/S2o3H:T9+2,9\n2o$2o!\n';
    const buffer = gzipSync(Buffer.from(file, 'utf16le'));
    await page.locator('#file').setInputFiles({ name: 'two.rle.gz', mimeType: 'application/gzip', buffer });
    await page.getByLabel('Pattern to open').selectOption('2. Étoile');
    await press('Open this pattern');
    await eventually(() => page.locator('#title').textContent()).toBe('Étoile');
    expect(await settingsOf(player)).toMatchObject({ start: '2o-2o', rule: 'B2/S2o3H:T9+2,9' });
    expect(await page.locator('dialog[open]').count()).toBe(0);
  });
});
