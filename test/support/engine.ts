import { readFileSync } from 'node:fs';
import { Kernel } from '../../engine/steppers/kernel.ts';

export const kernelModule = new WebAssembly.Module(readFileSync(new URL('../../dist/kernel.wasm', import.meta.url)));

export const kernel = new Kernel(kernelModule);
