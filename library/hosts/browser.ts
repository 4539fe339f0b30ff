import analyses from '../../data/analyses.json';
import { CATALOGUE } from '../../data/catalogue.ts';
import type { Precomputed } from '../../engine/answers/subject.ts';

export { LOCAL_LIMITS as LIMITS } from '../../engine/limits.ts';
export { kernelModule } from './inline-wasm.ts';
export { ruleFilesIn } from './no-folders.ts';

/** Without the bee table, which takes longer to download than to compute. */
export const PRECOMPUTED: Precomputed = {
  catalogue: CATALOGUE,
  analyses: analyses as unknown as Precomputed['analyses'],
};
