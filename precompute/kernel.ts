import { readFileSync } from 'node:fs';
import { Kernel } from '../engine/steppers/kernel.ts';

export function builtKernel(): Kernel {
  return new Kernel(new WebAssembly.Module(readFileSync('dist/kernel.wasm')));
}
