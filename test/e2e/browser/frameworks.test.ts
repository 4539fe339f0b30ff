// The player as a component of real React and Vue apps, whose props may come before its script does.

import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { eventually, settingsOf, stateOf, useVisitor } from './visitor.ts';

/** Each defines `show(props, text)`, which renders a player beside a paragraph, and `bind()`, which ties one to a slider. */
const APPS = {
  React: `
    import { createElement as h, useState } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('#app'));
    window.show = (props, text) =>
      flushSync(() => root.render(h('div', null, h('p', null, 'Alive'), h('panal-life', props, text))));
    function Bound() {
      const [g, setG] = useState(0);
      return h('div', null,
        h('input', { type: 'range', max: 500, value: g, onChange: (event) => setG(event.target.valueAsNumber) }),
        h('panal-life', { start: 'bees', fps: 60, generation: g, ongeneration: (event) => setG(event.detail.generation) }));
    }
    window.bind = () => flushSync(() => root.render(h(Bound)));`,
  Vue: `
    import { h, ref, render } from 'vue';
    window.show = (props, text) =>
      render(h('div', [h('p', 'Alive'), h('panal-life', props, text)]), document.querySelector('#app'));
    const g = ref(0);
    const Bound = () => h('div', [
      h('input', { type: 'range', max: 500, value: g.value, onInput: (event) => (g.value = event.target.valueAsNumber) }),
      h('panal-life', { start: 'bees', fps: 60, generation: g.value, onGeneration: (event) => (g.value = event.detail.generation) }),
    ]);
    window.bind = () => render(h(Bound), document.querySelector('#app'));`,
};

describe.skipIf(!chromiumPath).each(Object.keys(APPS))('<panal-life> in %s', (name) => {
  const { origin, paste } = useVisitor();
  const stdin = { contents: APPS[name], resolveDir: '.' };
  const [{ text: content }] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;

  async function start() {
    const page = await paste('<div id="app"></div>');
    await page.addScriptTag({ content });
    return {
      page,
      player: page.locator('panal-life'),
      loadPlayer: () => page.addScriptTag({ type: 'module', url: `${origin}/panal.js` }),
      show: (...inputs) => page.evaluate((all) => show(...all), inputs),
    };
  }

  test.each(['before', 'after'])('takes props in any order, %s its script loads', async (when) => {
    const { player, loadPlayer, show } = await start();
    if (when === 'after') await loadPlayer();
    await show({ generation: '100', step: '10', start: 'bees', controls: true });
    if (when === 'before') await loadPlayer();
    expect(await stateOf(player)).toEqual([100, 5296]);

    await show({ generation: 4, step: '10', start: 'glider', controls: true });
    expect(await stateOf(player)).toEqual([4, 5]);
    await player.getByRole('button', { name: 'Step forward' }).click();
    await player.evaluate((element) => element.step(2));
    expect(await stateOf(player)).toEqual([16, 5]);

    await show({ start: 'glider' });
    expect([await settingsOf(player), await player.getByRole('button').count()]).toEqual([{ start: 'glider' }, 0]);
    await show({ generation: 1 }, '4o!');
    expect(await stateOf(player)).toEqual([1, 6]);
  });

  test('takes back the generations that it announced without going back to them', async () => {
    const { page, player, loadPlayer } = await start();
    await loadPlayer();
    await page.evaluate(() => bind());
    await stateOf(player);
    const announced = await player.evaluate(async (element) => {
      const seen = [];
      element.addEventListener('generation', ({ detail }) => seen.push(detail.generation));
      await Promise.all([element.goTo(50), element.goTo(100)]);
      element.play();
      await new Promise((resolve) => element.addEventListener('generation', () => seen.length >= 22 && resolve()));
      element.pause();
      await new Promise((resolve) => setTimeout(resolve, 200));
      return seen;
    });
    expect(announced).toEqual(announced.map((_, index) => (index === 0 ? 50 : 99 + index)));
    await eventually(() => page.getByRole('slider').inputValue()).toBe(String(announced.at(-1)));
    for (const generation of ['110', '42', '5']) await page.getByRole('slider').fill(generation);
    await eventually(() => stateOf(player)).toEqual([5, 44]);
  });

  test('explains a bad prop, and never throws into the app', async () => {
    const { page, player, loadPlayer, show } = await start();
    await loadPlayer();
    await show({ start: 'bees', generation: -1, population: 3, playing: true, reset: true, goTo: 5 });
    expect(await player.getByRole('alert').innerText()).toContain('generation is "-1"');
    await show({ start: 'bees', generation: 5 });
    expect([await stateOf(player), await player.getByRole('alert').count()]).toEqual([[5, 44], 0]);
    await player.evaluate((element) => element.reset());
    expect([await stateOf(player), await page.getByText('Alive').count()]).toEqual([[0, 6], 1]);
  });

  test("does not give a new start the rule and place of the last one's drawing", async () => {
    const { player, loadPlayer, show } = await start();
    await loadPlayer();
    await show({ start: 'bees', editable: true });
    await stateOf(player);
    await player.getByRole('application').click({ position: { x: 30, y: 30 } });
    expect(await settingsOf(player)).toMatchObject({ rule: 'B234/S23H' });
    await show({ start: 'glider', editable: true });
    expect(await settingsOf(player)).toEqual({ start: 'glider' });
  });
});

test('the typings accept right JSX and refuse wrong', () => {
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--jsx', 'react-jsx', '--module', 'preserve'];
  const tsc = ['node_modules/typescript/bin/tsc', ...flags, 'test/e2e/browser/typed-app.tsx'];
  expect(execFileSync(process.execPath, tsc, { encoding: 'utf8' })).toBe('');
});
