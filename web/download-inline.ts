// Takes the place of `download.ts` in `panal/player`. Bundlers do not agree on how a package names a file or a Web Worker,
// so there the player's files are inside its script.

import { fromBase64 } from '@exodus/bytes/base64.js';
import entries from '../dist/catalogue.json';
import kernel from '../dist/kernel.wasm?base64';
import simulator from '../dist/simulator.js?text';
import { failureToLoad, scriptUrlOf } from './loading.ts';

/** The player asks for the kernel, and for entries of the catalogue. All of those serve for any. */
export async function download(file: string): Promise<Response> {
  return file === 'kernel.wasm' ? new Response(fromBase64(kernel)) : Response.json(entries);
}

let script: string | undefined;

export function startWorker(name: string, fail: (error: Error) => void): Worker {
  script ??= scriptUrlOf(simulator);
  const worker = new Worker(script, { type: 'module' });
  worker.onerror = (): void => fail(failureToLoad(`The Web Worker ${name}, which is a blob: URL,`));
  return worker;
}
