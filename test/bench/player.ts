// The player's weight and frame rate, in Chromium against `wrangler dev`.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../support/browser.ts';
import { startWrangler } from '../support/wrangler.ts';

const BUILD = `dist/public/builds/${readdirSync('dist/public/builds')[0]}`;
const FILES = ['player.js', 'common.js', 'simulator.js', 'kernel.wasm', 'starts/bees.json'];
const ON_DEMAND = ['formats.js', 'extras.js'];
const FRAMES = 120;
const RUNS = 3;

/** Each is played for `FRAMES` generations, with the one named in the middle. */
const SCENES = {
  'Bees at 500, fitted': 'bees?generation=440',
  'Bees at 500, close up': 'bees?generation=440&view=0,0,1,1&cell=12',
  'Bees at 60, fitted': 'bees?generation=0',
  '512x512 soup at 60': 'random?seed=1&percent=35&rule=life:T512,512',
  '512x512 Bosco soup at 60': 'random?seed=1&percent=40&rule=bosco:T512,512',
  '1620x1620 soup at 60': 'random?seed=1&percent=35&rule=life:T1620,1620',
};

const sizesOf = (files) =>
  Object.fromEntries(files.map((file) => [file, gzipSync(readFileSync(`${BUILD}/${file}`)).length]));
const sizes = sizesOf(FILES);
console.log('Bytes, gzipped');
console.table({ ...sizes, total: Object.values(sizes).reduce((a, b) => a + b), ...sizesOf(ON_DEMAND) });

const [server, browser] = await Promise.all([startWrangler(), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
  const rates = {};
  for (const [name, address] of Object.entries(SCENES)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto(`${server.origin}/embed/${address}&fps=60&autoplay=0`);
      runs.push(await page.locator('panal-life').evaluate(framesPerSecond, FRAMES));
    }
    rates[name] = Math.round(runs.sort((a, b) => a - b)[RUNS >> 1]);
  }
  console.log(`Frames a second at 960x600, median of ${RUNS}, at most the display's 60`);
  console.table(rates);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}

async function framesPerSecond(player, frames) {
  await player.ready;
  player.play();
  const times = [];
  while (times.length <= frames) {
    await new Promise((resolve) => player.addEventListener('generation', resolve, { once: true }));
    times.push(performance.now());
  }
  return (1000 * frames) / (times.at(-1) - times[0]);
}
