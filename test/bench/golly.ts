// Timing `bgolly`. What it takes to start and to load a file is measured apart, and taken off.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from './processes.ts';
import { bestOf } from './report.ts';

/** An algorithm that takes longer than this is not the better one. */
const PATIENCE_MS = 20_000;

function bgolly(file, flags) {
  const { error, status, stdout } = spawnSync(
    process.env.BGOLLY ?? 'bgolly',
    [...flags.split(' ').map((word) => (word === 'LargerThanLife' ? 'Larger than Life' : word)), file],
    {
      cwd: folder,
      timeout: PATIENCE_MS,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    },
  );
  if (error?.code === 'ENOENT')
    throw new Error('The benchmark needs bgolly (Debian package: golly), or its path in BGOLLY.');
  return error || status !== 0 ? undefined : stdout;
}

function timeOf(file, flags) {
  const { ms, result } = bestOf(() => bgolly(file, flags));
  return result === undefined ? Number.POSITIVE_INFINITY : ms;
}

const ALGORITHMS = {
  'two-state': ['QuickLife', 'HashLife'],
  generations: ['Generations'],
  history: ['Super'],
  range: ['LargerThanLife'],
  table: ['RuleLoader'],
};

/** @param rules The folder of Golly's rule files, for a pattern under one. */
export function gollyRunTime(text, generations, family = 'two-state', rules = folder) {
  writeFileSync(join(folder, 'in.rle'), text);
  const ways = ALGORITHMS[family].map((algorithm) => {
    const flags = (to) => `-s ${rules}/ -a ${algorithm} -m ${to}${to ? ` -i ${to}` : ''}`;
    return {
      algorithm,
      flags: flags(generations),
      ms: timeOf('in.rle', `-q -q ${flags(generations)}`) - timeOf('in.rle', `-q -q ${flags(0)}`),
    };
  });
  const [best] = ways.sort((a, b) => a.ms - b.ms);
  return { ...best, population: /([\d,]+)\s*$/.exec(bgolly('in.rle', best.flags))[1].replaceAll(',', '') };
}

export function gollyFileTimes(text) {
  writeFileSync(join(folder, 'in.rle'), text);
  writeFileSync(join(folder, 'tiny.rle'), 'x = 1, y = 1\no!\n');
  const loaded = timeOf('in.rle', '-q -q -m 0');
  return {
    reading: loaded - timeOf('tiny.rle', '-q -q -m 0'),
    writing: timeOf('in.rle', '-q -q -m 0 -o out.rle') - loaded,
  };
}
