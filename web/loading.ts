import { PanalError } from '../engine/errors.ts';

export function messageInPage(error: unknown): string {
  return error instanceof PanalError ? error.inPage : (error as Error).message;
}

export function failureToLoad(what: URL | string): Error {
  const causes =
    "Check the connection and the page's Content-Security-Policy, or reload the page in case Panal was updated.";
  return new Error(`${what} could not be loaded. ${causes}`);
}

/** Loads once for all who ask. A failure is not kept, since the connection may come back. */
export function shared<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** An address for a Web Worker's script. A sandboxed frame has no origin, and cannot load a module from a blob. */
export function scriptUrlOf(script: string): string {
  if (self.origin === 'null') return `data:text/javascript,${encodeURIComponent(script)}`;
  return URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
}
