// A Worker may not compile bytes. wrangler compiles a `.wasm` that is imported.

import kernel from '../../dist/kernel.wasm';
import { type Limits, LIMITS as SERVICE_LIMITS } from '../../engine/limits.ts';

export { PRECOMPUTED } from '../../data/index.ts';
export { ruleFilesIn } from './no-folders.ts';

/** The service's, which are made for an isolate's 128 MB. */
export const LIMITS: Limits = { ...SERVICE_LIMITS, work: Number.POSITIVE_INFINITY };

export const kernelModule = (): WebAssembly.Module => kernel;
