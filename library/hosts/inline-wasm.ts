// The Wasm is part of the script, so that no bundler needs to be told of a file and nothing needs to be awaited.

import { fromBase64 } from '@exodus/bytes/base64.js';
import kernel from '../../dist/kernel.wasm?base64';

let compiled: WebAssembly.Module | undefined;

/** Chromium compiles up to 8 MB this way on a page's main thread, and other browsers any size. */
export function kernelModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(fromBase64(kernel));
  return compiled;
}
