import { readFileSync } from 'node:fs';
import { drawingsOf } from '../../engine/formats/apgcode-drawing.ts';
import { parseRule } from '../../engine/rules/notations.ts';
import { Kernel } from '../../engine/steppers/kernel.ts';

export const kernelModule = new WebAssembly.Module(readFileSync(new URL('../../dist/kernel.wasm', import.meta.url)));

export const kernel = new Kernel(kernelModule);

/** The part of an apgcode that draws a pattern as it lies. */
export const drawingOf = (pattern, longest) =>
  drawingsOf(pattern.at(0, 0), parseRule('life'), [[1, 0, 0, 1]], longest)[0];
