import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchChromium, startOtherSite } from '../../support/browser.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const VIEWPORT_TAG = '<meta name="viewport" content="width=device-width, initial-scale=1">';
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** Waits for something to come true, for as long as a busy machine may need. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 30 });

/**
 * A browser for the tests of one `describe`. Every test fails on an error in a console, or on a
 * request to anywhere but Panal and the embedding site.
 */
export function useVisitor() {
  const origin = inject('origin');
  let browser = null;
  let site = null;
  const faults = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), startOtherSite()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    site?.stop();
    await browser?.close();
  });

  async function visit(address, options = DESKTOP) {
    const context = await browser.newContext({ ...options, permissions: ['clipboard-read', 'clipboard-write'] });
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(`Asked for ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(new URL(address, origin).href);
    return page;
  }

  /** A page of another site, as it is. */
  const paste = (body, options, headers) => visit(site.publish(body, headers), options);

  /** A page of another site, with the player's script, once its players are on screen. */
  async function embed(body, options, headers) {
    const page = await paste(`<script type="module" src="${origin}/panal.js"></script>${body}`, options, headers);
    await settled(page);
    return page;
  }

  /** For a test in which requests are meant to fail. */
  const forgiveFailedRequests = () =>
    faults.splice(0, Infinity, ...faults.filter((fault) => !/^Failed to load|CORS policy/.test(fault)));
  return { origin, visit, paste, embed, forgiveFailedRequests };
}

export function settled(page) {
  return page.evaluate(() => Promise.all([...document.querySelectorAll('panal-life')].map((player) => player.ready)));
}

export function stateOf(player) {
  return player.evaluate(async (element) => {
    await element.ready;
    return [element.generation, element.population];
  });
}

/** The point of the page that is so many pixels from the middle of a player's picture. */
export async function pointOf(player, right = 0, down = 0) {
  const { x, y, width, height } = await player.getByRole('application').boundingBox();
  return [x + width / 2 + right, y + height / 2 + down];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

/** Moves fingers over the screen in eight steps. `fingersAt` gives their points at each. */
export async function touch(page, fingersAt) {
  const devTools = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: fingersAt(step) });
  }
  // A finger that lifts while it moves is a fling, and Chromium takes the next tap as only stopping that.
  await page.waitForTimeout(200);
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export const settingsOf = (player) => player.evaluate((element) => element.ready.then(() => element.settings));

/** `#rrggbbaa` of the canvas, so many pixels from its middle. */
export function colourAt(player, right, down) {
  return player.locator('canvas').evaluate(
    (canvas, [dx, dy]) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(canvas.width / 2 + dx, canvas.height / 2 + dy, 1, 1);
      return `#${[...data].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    },
    [right, down],
  );
}

/** What axe finds that is serious or critical. */
export async function accessibilityFaults(page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'], preload: false }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
