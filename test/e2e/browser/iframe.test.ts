import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../../support/browser.ts';
import { accessibilityFaults, eventually, PHONE, stateOf, useVisitor, VIEWPORT_TAG } from './visitor.ts';

describe.skipIf(!chromiumPath)('the iframe', () => {
  const { origin, paste, visit, forgiveFailedRequests } = useVisitor();
  const framed = async (path) => (await paste(`<iframe src="${origin}${path}"></iframe>`)).frameLocator('iframe');

  test('still plays after a reload that is answered with a 304', async () => {
    const page = await paste(`<iframe src="${origin}/embed/bees?generation=5&autoplay=0"></iframe>`);
    const [frame] = page.mainFrame().childFrames();
    const devTools = await page.context().newCDPSession(page);
    const statuses = [];
    devTools.on('Network.responseReceivedExtraInfo', ({ statusCode, headers }) => {
      // The other site answers a late request for its icon with HTML too, but with no tag.
      const isTagged = (headers.ETag ?? headers.etag) !== undefined;
      if (isTagged && /html/.test(headers['Content-Type'] ?? headers['content-type'])) statuses.push(statusCode);
    });
    await devTools.send('Network.enable');
    await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
    await eventually(() => statuses).toEqual([304]);
    await eventually(() => stateOf(frame.locator('panal-life'))).toEqual([5, 44]);
  });

  test('plays a link that was shared with tracking parameters, in Spanish if asked', async () => {
    const frame = await framed('/embed/bees?generation=5&autoplay=0&lang=es&fbclid=IwAR0&utm_source=feed');
    await frame.getByRole('button', { name: 'Reproducir' }).waitFor();
    expect(await stateOf(frame.locator('panal-life'))).toEqual([5, 44]);
  });

  test.each([
    ['in a sandbox', 'sandbox="allow-scripts"', {}],
    ['under an embedder policy', '', { 'Cross-Origin-Embedder-Policy': 'require-corp' }],
    ['in a sandbox under a policy', 'sandbox="allow-scripts"', { 'Cross-Origin-Embedder-Policy': 'credentialless' }],
  ])('plays %s', async (_, attributes, headers) => {
    const iframe = `<iframe ${attributes} src="${origin}/embed/bees?generation=5&autoplay=0"></iframe>`;
    const frame = (await paste(iframe, undefined, headers)).frameLocator('iframe');
    await frame.getByRole('button', { name: 'Step forward' }).waitFor();
    expect(await stateOf(frame.locator('panal-life'))).toEqual([5, 44]);
  });

  test('says in words what is wrong with its address', async () => {
    const frame = await framed('/embed/glidr');
    expect(await frame.locator('main').innerText()).toMatch(/^Panal cannot show this\s+No pattern is named "glidr"/);
    forgiveFailedRequests();
  });

  test('fits a phone as the docs give it', async () => {
    const [snippet] = /<iframe.*?<\/iframe>/s.exec(readFileSync('docs/embedding.md', 'utf8'));
    const page = await paste(VIEWPORT_TAG + snippet.replace('https://panal.example', origin), PHONE);
    await page.frameLocator('iframe').getByRole('button', { name: 'Pause' }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test('is found by oEmbed discovery, with a preview image', async () => {
    const page = await visit('/embed/bees?generation=42&autoplay=0');
    const discovery = await page.locator('link[type="application/json+oembed"]').getAttribute('href');
    const preview = await fetch(await page.locator('meta[property="og:image"]').getAttribute('content'));
    expect(preview.headers.get('Content-Type')).toBe('image/png');
    expect(await accessibilityFaults(page)).toEqual([]);

    const host = await paste((await (await fetch(discovery)).json()).html);
    await eventually(() => stateOf(host.frameLocator('iframe').locator('panal-life'))).toEqual([42, 1029]);
  });
});
