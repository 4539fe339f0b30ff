// A build's files lie together in a folder named after it, and are only ever asked for from beside
// the script that wants them. So a page that stays open through a deploy never mixes two builds.

import { failureToLoad, scriptUrlOf } from './loading.ts';

/** A file that lies beside this script, which may be on another site than the page. */
export async function download(file: string): Promise<Response> {
  const url = new URL(file, import.meta.url);
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  throw failureToLoad(url);
}

export function startWorker(script: string, fail: (error: Error) => void): Worker {
  const url = new URL(script, import.meta.url);
  // A worker's script must come from the page's own origin, but it may import one from another.
  const worker = new Worker(url.origin === self.origin ? url : scriptUrlOf(`import ${JSON.stringify(url)}`), {
    type: 'module',
  });
  worker.onerror = (): void => fail(failureToLoad(url));
  return worker;
}
