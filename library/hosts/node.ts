import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '../../data/catalogue.ts';
import type { Precomputed } from '../../engine/answers/subject.ts';
import { PanalError } from '../../engine/errors.ts';
import { decodeFile } from '../../engine/formats/decode.ts';
import { quoted } from '../../engine/prose.ts';
import load from './late.cjs';
import type { RuleFile } from './rule-file.ts';

export { LOCAL_LIMITS as LIMITS } from '../../engine/limits.ts';
export { kernelModule } from './inline-wasm.ts';

/** The large ones are read only by a run that looks into them. */
export const PRECOMPUTED: Precomputed = {
  catalogue: CATALOGUE,
  get analyses() {
    return load.analyses();
  },
  get bees() {
    return load.bees();
  },
};

export function ruleFilesIn(folder: string): RuleFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new PanalError(
      'bad-parameter',
      `There is no folder ${quoted(folder)}. Give rules the folder that holds the .rule files.`,
    );
  }
  return readdirSync(folder)
    .filter((file) => /\.rule$/i.test(file))
    .map((file) => ({
      name: file.slice(0, -'.rule'.length),
      read: (budget) => decodeFile(readFileSync(join(folder, file)), budget),
    }));
}
