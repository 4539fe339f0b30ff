// Each kind of answer, small and ten times larger, through `panal serve` and through the command.
// Give the path of another build's `cli.js` to compare with it. `bgolly` is timed where it does the same job.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { printTable, rounded } from './report.ts';

const BUILDS = ['dist/node/cli.js', ...process.argv.slice(2)].map((path) => resolve(path));
const REQUESTS = 9;
const COMMANDS = 7;
const cwd = mkdtempSync(join(tmpdir(), 'panal-'));
process.on('exit', () => rmSync(cwd, { recursive: true }));

const soup = (side) => `seed=1&percent=35&rule=life&size=${side}x${side}`;
const ofSoups = (path, more = '') => [158, 500].map((side) => `random/${path}?${soup(side)}${more}`);

/** The second of each has ten times the generations, or ten times the area. */
const WORKLOADS = {
  'A range of counts': ['acorn/0-999.txt', 'acorn/0-9999.txt'],
  'A range of cell lists': ['pulsar/0-99/cells.json', 'pulsar/0-999/cells.json'],
  'Cells as JSON': ofSoups('1/cells.json'),
  'Cells as CSV': ofSoups('1/cells.csv'),
  RLE: ofSoups('1.rle'),
  Plaintext: ofSoups('1.cells'),
  Macrocell: ofSoups('1.mc'),
  Matrix: ofSoups('1/matrix.txt'),
  PNG: ofSoups('1.png', '&cell=2'),
  SVG: ofSoups('1.svg', '&cell=2'),
  GIF: ['gosper-gun/0-29.gif?view=0,0,60,40', 'gosper-gun/0-299.gif?view=0,0,60,40'],
  'Animated SVG': ['gosper-gun/0-29.svg?view=0,0,60,40', 'gosper-gun/0-299.svg?view=0,0,60,40'],
  Chart: ['acorn/0-999/chart.svg', 'acorn/0-9999/chart.svg'],
  Analysis: [100, 316].map((side) => `random/analysis.json?${soup(side)}`),
  'Start-up': ['glider/4.txt', 'glider/40.txt'],
};

/** The sides take turns, and each is given its least time. A side that refuses has none. */
async function leastTimes(repeats, sides) {
  const times = sides.map(() => Number.POSITIVE_INFINITY);
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [index, side] of sides.entries()) {
      const began = performance.now();
      if (await side()) times[index] = Math.min(times[index], performance.now() - began);
    }
  }
  return times;
}

async function serve(build) {
  const server = spawn(process.execPath, [build, 'serve', '--port', '0']);
  process.on('exit', () => server.kill());
  return /http\S+/.exec(await once(server.stdout, 'data'))[0];
}

async function request(origin, address) {
  const response = await fetch(`${origin}/v1/${address}`);
  await response.arrayBuffer();
  return response.ok;
}

function argumentsFor(address) {
  const [, path, format, query] = /^(.*)\.(\w+)\??(.*)$/.exec(address);
  const options = [...new URLSearchParams(query)].map(([name, value]) => `--${name}=${value}`);
  return [...path.split('/'), ...options, '-o', `out.${format}`];
}

const run = async (program, words) => (await once(spawn(program, words, { cwd, stdio: 'ignore' }), 'exit'))[0] === 0;
const shown = (ms) => (Number.isFinite(ms) ? rounded(ms) : '');

const origins = await Promise.all(BUILDS.map(serve));
const rows = [];
for (const [name, addresses] of Object.entries(WORKLOADS)) {
  const asking = origins.flatMap((origin) => addresses.map((address) => () => request(origin, address)));
  const [small, large, ...others] = await leastTimes(REQUESTS, asking);
  const running = BUILDS.map((build) => () => run(process.execPath, [build, ...argumentsFor(addresses[1])]));
  const commands = await leastTimes(COMMANDS, running);
  rows.push([name, shown(small), shown(large), `${rounded(large / small)}×`, ...[...others, ...commands].map(shown)]);
}
const ofOthers = (...titles) => BUILDS.slice(1).flatMap(() => titles);
const heading = ['Answer', 'Small', 'Large', 'Growth', ...ofOthers('Other, small', 'Other, large')];
printTable([...heading, 'Command', ...ofOthers('Other command')], rows);

writeFileSync(join(cwd, 'in.rle'), await (await fetch(`${origins[0]}/v1/random/0.rle?${soup(1580)}`)).text());
const conversions = [];
for (const output of ['out.rle', 'out.mc']) {
  const algorithm = output === 'out.mc' ? 'HashLife' : 'QuickLife';
  const times = await leastTimes(COMMANDS, [
    () => run(process.execPath, [BUILDS[0], 'in.rle', '1', '-o', output]),
    () => run(process.env.BGOLLY ?? 'bgolly', ['-q', '-q', '-a', algorithm, '-m', '1', '-o', output, 'in.rle']),
  ]);
  conversions.push([output, ...times.map(shown)]);
}
printTable(['A 1580×1580 soup, read, stepped and written', 'Command', 'bgolly'], conversions);
process.exit();
