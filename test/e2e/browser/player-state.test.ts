// What a player shows is always what it was last asked for, or says why not.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { eventually, settingsOf, stateOf, useVisitor } from './visitor.ts';

describe.skipIf(!chromiumPath)("a player's state", () => {
  const { origin, embed, paste, forgiveFailedRequests } = useVisitor();
  const open = async (markup) => (await embed(markup)).locator('panal-life');
  const takeOutAndPutBack = (player) =>
    player.evaluate(async (element) => {
      element.remove();
      await element.ready;
      await new Promise(requestAnimationFrame);
      document.body.append(element);
    });

  test('follows its text at once, also after a load', async () => {
    const player = await open('<panal-life>3o!</panal-life>');
    const populations = await player.evaluate(async (element) => {
      const countOf = async (text) => {
        element.textContent = text;
        await element.goTo(100);
        return element.population;
      };
      const first = await countOf('bo$2bo$3o!');
      await element.load({}, 'x = 4, y = 3, rule = B234/S23H\n2o$ob2o$bo!');
      await element.goTo(100);
      const loaded = element.population;
      return [first, loaded, await countOf('4o!')];
    });
    expect(populations).toEqual([5, 5296, 6]);
  });

  test('keeps a start that the page gave, whatever its text', async () => {
    const player = await open('<panal-life start="bees" generation="5"></panal-life>');
    await player.evaluate((element) => element.append('Your browser cannot show this.'));
    expect(await stateOf(player)).toEqual([5, 44]);
  });

  test('applies a load and an attribute in the order given', async () => {
    const player = await open('<panal-life start="bees"></panal-life>');
    await player.evaluate((element) => {
      element.load({ start: 'glider' });
      element.setAttribute('rule', 'highlife');
    });
    expect(await settingsOf(player)).toEqual({ start: 'glider', rule: 'B36/S23' });
    expect([await player.getAttribute('start'), await player.getAttribute('rule')]).toEqual(['glider', 'highlife']);
  });

  test('takes properties that were set before its script loaded', async () => {
    const page = await paste('<panal-life></panal-life>');
    const player = page.locator('panal-life');
    await player.evaluate((element) => void Object.assign(element, { generation: 4, step: 10, start: 'bees' }));
    await page.addScriptTag({ type: 'module', url: `${origin}/panal.js` });
    await player.evaluate((element) => element.step());
    expect([await stateOf(player), await player.getAttribute('step')]).toEqual([[5, 44], '10']);
  });

  test('reaches a slow generation although it is removed on the way', async () => {
    const page = await paste('<panal-life start="glider"></panal-life>');
    // Until the script is put right, no worker delivers the picture with the bees of generation 100.
    const stall = `{ const deliver = postMessage;
      self.postMessage = (reply, options) => reply.result?.population === 5296n || deliver(reply, options); }`;
    await page.context().route('**/simulator.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: stall + (await response.text()) });
    });
    await page.addScriptTag({ type: 'module', url: `${origin}/panal.js` });
    const player = page.locator('panal-life');
    expect(await stateOf(player)).toEqual([0, 5]);
    await player.evaluate((element) => void Object.assign(element, { start: 'bees', generation: 100 }));
    await player.getByRole('button', { name: 'Stop' }).waitFor();
    await page.context().unrouteAll();
    await takeOutAndPutBack(player);
    expect(await stateOf(player)).toEqual([100, 5296]);
  });

  test('stays where it is while a refused fps is put right', async () => {
    const player = await open('<panal-life start="bees"></panal-life>');
    await player.evaluate((element) => element.goTo(5));
    await player.evaluate((element) => element.setAttribute('fps', '999'));
    expect(await player.getByRole('alert').innerText()).toContain('fps is "999"');
    await player.evaluate((element) => element.setAttribute('fps', '30'));
    expect([await stateOf(player), await player.getByRole('alert').count()]).toEqual([[5, 44], 0]);
  });

  test('never runs the last pattern in place of one that was refused', async () => {
    const player = await open('<panal-life start="bees"></panal-life>');
    await player.evaluate((element) => element.setAttribute('start', 'glidr') ?? element.step());
    expect([await stateOf(player), await player.locator('canvas').isVisible()]).toEqual([[0, 0], false]);
    expect(await player.getByRole('alert').innerText()).toMatch(/Did you mean glider.*from the catalogue/);
    // A misspelt name has no file.
    forgiveFailedRequests();
  });

  test('rejects a bad generation, and does not throw', async () => {
    const player = await open('<panal-life start="bees"></panal-life>');
    const outcomes = await player.evaluate(async (element) => {
      const calls = [element.goTo(-1), element.step(0.5), element.load({ start: 'glidr' }), element.load({ fps: '0' })];
      return (await Promise.allSettled(calls)).map(({ status }) => status);
    });
    expect([outcomes, await stateOf(player)]).toEqual([Array(4).fill('rejected'), [0, 6]]);
    // A misspelt name has no file.
    forgiveFailedRequests();
  });

  test.each(['kernel.wasm', 'simulator.js'])('tries a failed download of %s again', async (file) => {
    const page = await paste('<panal-life start="bees" generation="4" controls></panal-life>');
    await page.context().route(`**/${file}`, (route) => route.abort());
    await page.addScriptTag({ type: 'module', url: `${origin}/panal.js` });
    const player = page.locator('panal-life');
    expect(await player.getByRole('alert').innerText()).toContain(`${file} could not be loaded`);
    await page.context().unrouteAll();
    await player.getByRole('button', { name: 'Step forward' }).click();
    expect([await stateOf(player), await player.getByRole('alert').count()]).toEqual([[5, 44], 0]);
    forgiveFailedRequests();
  });

  test('downloads the readers of files only for a file, and tries again if that fails', async () => {
    const player = await open('<panal-life start="bees" generation="4"></panal-life>');
    const context = player.page().context();
    const load = () => player.evaluate((element) => element.load({}, '3o!').catch((error) => error.message));
    await context.route('**/formats.js', (route) => route.abort());
    expect(await load()).toContain('could not be loaded');
    await context.unrouteAll();
    await player.evaluate((element) => element.step());
    expect(await stateOf(player)).toEqual([5, 44]);
    await load();
    expect(await stateOf(player)).toEqual([0, 3]);
    forgiveFailedRequests();
  });

  test('restarts its worker from its own build after a deploy', async () => {
    // Stands in front of Panal. Once it has "deployed", it has none of the files that it had.
    const askedSinceDeploy = [];
    const site = { hasDeployed: false };
    const server = createServer(async ({ url }, response) => {
      if (site.hasDeployed) askedSinceDeploy.push(url);
      const file = site.hasDeployed ? new Response('', { status: 404 }) : await fetch(origin + url);
      const headers = [...file.headers].filter(([name]) => /^(content-type|cache-control|access-control)/.test(name));
      response.writeHead(file.status, Object.fromEntries(headers)).end(Buffer.from(await file.arrayBuffer()));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());

    const script = `<script type="module" src="http://127.0.0.1:${server.address().port}/panal.js"></script>`;
    const page = await paste(`${script}<panal-life start="bees" generation="5"></panal-life>`);
    const player = page.locator('panal-life');
    expect(await stateOf(player)).toEqual([5, 44]);
    site.hasDeployed = true;
    const [worker] = page.workers();
    await takeOutAndPutBack(player);
    await player.evaluate((element) => element.goTo(42));
    await eventually(() => page.workers().includes(worker)).toBe(false);
    expect([await stateOf(player), askedSinceDeploy]).toEqual([[42, 1029], []]);
  });
});
