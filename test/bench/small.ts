// `npm run bench:small [PATTERN FILES…]`: calls so short that setting up is most of them, through the built package.
// Any files are analysed too. All times are CPU time.

import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { analyse, matrix, open, Pattern, write } from '../../dist/node/library.mjs';
import { bestProcess, folder, gollyProcess, panalProcess } from './processes.ts';
import { geometricMean, printTable, rounded, SAMPLING_MS } from './report.ts';

function microsecondsOf(task) {
  for (const end = performance.now() + SAMPLING_MS / 10; performance.now() < end; ) task();
  const before = process.cpuUsage();
  let calls = 0;
  for (const end = performance.now() + SAMPLING_MS / 10; performance.now() < end; calls++) task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / calls;
}

/** Life on a torus, as most people first write it. */
function plainLoop(start, steps) {
  const side = start.length;
  let board = start;
  for (let step = 0; step < steps; step++) {
    const next = [];
    for (let y = 0; y < side; y++) {
      const row = [];
      for (let x = 0; x < side; x++) {
        let neighbours = -board[y][x];
        for (let dy = -1; dy <= 1; dy++)
          for (let dx = -1; dx <= 1; dx++) neighbours += board[(y + dy + side) % side][(x + dx + side) % side];
        row.push(neighbours === 3 || (neighbours === 2 && board[y][x] === 1) ? 1 : 0);
      }
      next.push(row);
    }
    board = next;
  }
  return board;
}

function raceSmallBoards() {
  const rows = [];
  for (const side of [20, 25, 40, 64]) {
    for (const steps of [2, 5, 8]) {
      const rule = `B3/S23:T${side},${side}`;
      const board = matrix('random', { rule, seed: side, percent: 35 });
      const byMatrix = () => matrix(Pattern.fromRows(board), { rule, generation: steps });
      const byOpen = () => open(Pattern.fromRows(board), { rule }).advance(steps).population();
      const expected = plainLoop(board, steps);
      if (String(byMatrix()) !== String(expected) || Number(byOpen()) !== expected.flat().filter(Boolean).length)
        throw new Error(`The answers differ for ${steps} steps of ${rule}.`);
      const [loop, ...ours] = [() => plainLoop(board, steps), byMatrix, byOpen].map(microsecondsOf);
      rows.push({ name: `${side}×${side}, ${steps} steps`, loop, ratios: ours.map((time) => loop / time) });
    }
  }
  const summary = (name, of) => [name, '', ...[0, 1].map((at) => `${rounded(of(rows.map((row) => row.ratios[at])))}×`)];
  printTable(
    ['Board', 'A plain loop, µs', '`matrix`', '`open`'],
    [
      ...rows.map(({ name, loop, ratios }) => [name, rounded(loop), ...ratios.map((ratio) => `${rounded(ratio)}×`)]),
      summary('Geometric mean', geometricMean),
      summary('The worst', (ratios) => Math.min(...ratios)),
    ],
  );
}

function raceCommand() {
  const empty = join(folder, 'empty.js');
  writeFileSync(empty, '');
  const [nothing, bees] = [bestProcess(process.execPath, empty), panalProcess('bees', 42)];
  if (bees.population !== '1029') throw new Error(`The command printed ${bees.population}.`);

  const [soup, ours, theirs] = ['soup.rle', 'ours.rle', 'theirs.rle'].map((name) => join(folder, name));
  writeFileSync(soup, write('random', 'rle', { rule: 'life', seed: 1, size: 1580, percent: 50 }));
  const [golly, panal] = [gollyProcess('-q', '-q', '-m', 1, '-o', theirs, soup), panalProcess(soup, 1, '-o', ours)];
  const [expected, got] = [theirs, ours].map((path) => open({ file: readFileSync(path) }).population());
  if (expected !== got) throw new Error(`The soup has ${got} cells, but bgolly has ${expected}.`);
  printTable(
    ['The command', 'ms', 'Beside'],
    [
      ['`panal bees 42`', rounded(bees.ms), `${rounded(bees.ms / nothing.ms)} empty scripts`],
      ['Read, step and write a 1580×1580 soup', rounded(panal.ms), `${rounded(golly.ms / panal.ms)}× bgolly`],
    ],
  );
}

function timeAnalyses(paths) {
  const rows = paths.map((path) => {
    const file = readFileSync(path);
    return [basename(path), analyse({ file }).period, rounded(microsecondsOf(() => analyse({ file })) / 1000)];
  });
  printTable(['Analysis', 'Period', 'ms'], rows);
}

raceSmallBoards();
raceCommand();
if (process.argv.length > 2) timeAnalyses(process.argv.slice(2));
