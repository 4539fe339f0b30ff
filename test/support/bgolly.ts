// Golly's own batch program, as a second oracle. It is only to be trusted with clean files.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { optionalProgram } from './programs.ts';
import { sortedCells } from './reference.ts';

export const bgolly = optionalProgram('bgolly', 'golly');

const PATTERNS = bgolly && join(dirname(bgolly), '../share/golly/Patterns');
/** The folder of patterns that was installed with it. */
export const gollyPatterns = PATTERNS && existsSync(PATTERNS) ? PATTERNS : undefined;

function save(file, generations, algorithm, output) {
  const folder = mkdtempSync(join(tmpdir(), 'panal-'));
  try {
    writeFileSync(join(folder, 'in'), file);
    const options = ['-q', '-q', '-a', algorithm, '-m', String(generations), '-o', output, 'in'];
    execFileSync(bgolly, options, { cwd: folder, stdio: 'pipe' });
    return readFileSync(join(folder, output), 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The macrocell file that Golly saves after running a file. Unlike its RLE, that keeps positions. */
export const gollySave = (file, generations) => save(file, generations, 'HashLife', 'out.mc');

/** The rule and the cells, from (0, 0), of Golly's RLE. Only this algorithm runs every B0 rule. */
export function gollyShape(file, generations) {
  const [, rule, runs] = /rule = (.*)\n([^!]*)/.exec(save(file, generations, 'QuickLife', 'out.rle'));
  const rows = runs
    .replaceAll('\n', '')
    .replace(/(\d+)(.)/g, (_, count, mark) => mark.repeat(count))
    .split('$');
  return { rule, cells: rows.flatMap((row, y) => [...row.matchAll(/o/g)].map(({ index }) => [index, y])) };
}

/** The live cells after Golly has run a file, read without the engine's reader. */
export function gollyRun(file, generations) {
  const nodes = gollySave(file, generations).match(/^[.*$\d].*/gm) ?? [];
  const levelOf = (node) => Number.parseInt(node, 10) || 3;
  const cellsOf = (node, x, y) => {
    if (node === undefined) return [];
    if (levelOf(node) === 3) {
      return node.split('$').flatMap((row, dy) => [...row.matchAll(/\*/g)].map(({ index }) => [x + index, y + dy]));
    }
    const half = 2 ** (levelOf(node) - 1);
    const [, ...children] = node.split(' ');
    return children.flatMap((child, at) => cellsOf(nodes[child - 1], x + (at & 1) * half, y + (at >> 1) * half));
  };
  const half = 2 ** (levelOf(nodes.at(-1)) - 1);
  return sortedCells(cellsOf(nodes.at(-1), -half, 1 - half));
}
