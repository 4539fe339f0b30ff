// Golly's own batch program, as a second oracle. It is only to be trusted with clean files.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { formatRule } from '../../engine/rules/notations.ts';
import { optionalProgram } from './programs.ts';
import { boundsOf } from './reference.ts';
import { sortedStates } from './reference-states.ts';

export const bgolly = optionalProgram('bgolly', 'golly');

const PATTERNS = bgolly && join(dirname(bgolly), '../share/golly/Patterns');
/** The folder of patterns that was installed with it. */
export const gollyPatterns = PATTERNS && existsSync(PATTERNS) ? PATTERNS : undefined;

/** @param table The `name` and `text` of a rule file that the run needs. */
function save(file, generations, algorithm, output, table) {
  const folder = mkdtempSync(join(tmpdir(), 'panal-'));
  try {
    writeFileSync(join(folder, 'in'), file);
    if (table) writeFileSync(join(folder, `${table.name}.rule`), table.text);
    const options = ['-q', '-q', '-s', `${folder}/`, '-a', algorithm, '-m', String(generations), '-o', output, 'in'];
    execFileSync(bgolly, options, { cwd: folder, stdio: 'pipe' });
    return readFileSync(join(folder, output), 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The macrocell file that Golly saves after running a file. Unlike its RLE, that keeps positions. */
export const gollySave = (file, generations) => save(file, generations, 'HashLife', 'out.mc');

/** Golly's RLE after running a file under a rule of longer range. */
export const gollyRangeRun = (file, generations) => save(file, generations, 'Larger than Life', 'out.rle');

/** The rule and the cells, from (0, 0), of Golly's RLE. Only this algorithm runs every B0 rule. */
export function gollyShape(file, generations) {
  const [, rule, runs] = /rule = (.*)\n([^!]*)/.exec(save(file, generations, 'QuickLife', 'out.rle'));
  const rows = runs
    .replaceAll('\n', '')
    .replace(/(\d+)(.)/g, (_, count, mark) => mark.repeat(count))
    .split('$');
  return { rule, cells: rows.flatMap((row, y) => [...row.matchAll(/o/g)].map(({ index }) => [index, y])) };
}

/** The cells of a macrocell file as [x, y, state], read without the engine's reader. */
export function macrocellStates(file) {
  const nodes = file.split('@RULE')[0].match(/^[.*$\d].*/gm) ?? [];
  const levelOf = (node) => Number.parseInt(node, 10) || 3;
  const cellsOf = (node, x, y) => {
    if (node === undefined) return [];
    if (!/^\d/.test(node)) {
      return node.split('$').flatMap((row, dy) => [...row.matchAll(/\*/g)].map(({ index }) => [x + index, y + dy]));
    }
    const half = 2 ** (levelOf(node) - 1);
    const [, ...children] = node.split(' ');
    return children.flatMap((child, at) => {
      const place = [x + (at & 1) * half, y + (at >> 1) * half];
      return half === 1 ? [[...place, Number(child)]] : cellsOf(nodes[child - 1], ...place);
    });
  };
  const half = 2 ** (levelOf(nodes.at(-1)) - 1);
  return sortedStates(cellsOf(nodes.at(-1), -half, 1 - half));
}

/** The live cells after Golly has run a two-state file. */
export function gollyRun(file, generations) {
  return macrocellStates(gollySave(file, generations)).map(([x, y]) => [x, y]);
}

/** Sorted cells as RLE that says where they are, written without the engine's writer. */
export function stateRle(cells, spelling) {
  const { x: left, y: top, width, height } = boundsOf(cells) ?? { x: 0, y: 0, width: 0, height: 0 };
  const letterOf = (state) =>
    (state > 24 ? 'pqrstuvwxy'[Math.floor((state - 25) / 24)] : '') + String.fromCharCode(65 + ((state - 1) % 24));
  const runs = cells.map(([x, y, state], at) => {
    const [lastX, lastY] = cells[at - 1] ?? [left - 1, top];
    const gap = x - (y > lastY ? left : lastX + 1);
    return `${y > lastY ? `${y - lastY}$\n` : ''}${gap > 0 ? `${gap}.` : ''}${letterOf(state)}`;
  });
  return `#CXRLE Pos=${left},${top}\nx = ${width}, y = ${height}, rule = ${spelling}\n${runs.join('')}!\n`;
}

/**
 * The macrocell file that Golly saves after running a file under a rule with many states. Golly 3 has no History but
 * its table for LifeHistory, and Generations only over B/S on squares and MAP.
 */
export function gollySaveStates(file, { family, name, source }, generations) {
  if (family === 'generations') return save(file, generations, 'Generations', 'out.mc');
  const text = source?.text ?? readFileSync(join(dirname(bgolly), `../share/golly/Rules/${name}.rule`));
  return save(file, generations, 'RuleLoader', 'out.mc', { name, text });
}

/** As `referenceRunStates`, for the rules that `gollySaveStates` runs. */
export function gollyRunStates(cells, rule, generations) {
  return macrocellStates(gollySaveStates(stateRle(cells, formatRule(rule)), rule, generations));
}
