// Calling an object that lives in a Web Worker. A call cannot be asked to stop, so abandoning one
// ends the worker, and the next call starts another.

import { type ErrorCode, PanalError } from '../engine/errors.ts';
import { download, startWorker } from './download.ts';
import { messageInPage, shared } from './loading.ts';

/** What a worker needs before it can work. A page downloads it once, for all its workers. */
export interface EngineFiles {
  readonly kernel: WebAssembly.Module;
}

type Service<S> = { [Method in keyof S]: (...inputs: never[]) => unknown };
type Call = { files: EngineFiles } | { method: string; inputs: unknown[] };
type Reply = { result: unknown } | { code: ErrorCode; message: string };

const loadEngineFiles = shared(async (): Promise<EngineFiles> => {
  const response = await download('kernel.wasm');
  return { kernel: await WebAssembly.compile(await response.arrayBuffer()) };
});

/** Why a call failed when its caller had lost interest. */
export class Abandoned extends Error {}

export class Thread<S extends Service<S>> {
  private worker: Worker | undefined;
  /** Replies come in the order of the calls. */
  private waiting: Array<{ resolve(result: never): void; reject(error: Error): void }> = [];

  constructor(private readonly script: string) {}

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  call<M extends keyof S & string>(method: M, ...inputs: Parameters<S[M]>): Promise<Awaited<ReturnType<S[M]>>> {
    return new Promise((resolve, reject) => {
      const worker = this.worker ?? this.start();
      this.waiting.push({ resolve, reject });
      loadEngineFiles().then(
        () => worker.postMessage({ method, inputs } satisfies Call),
        (error) => this.end(error),
      );
    });
  }

  /** Gets the worker ready ahead of the first call. */
  prepare(): void {
    if (!this.worker) this.start();
  }

  /** Ends the worker, and fails the calls that were waiting for it. */
  end(reason: Error = new Abandoned()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(): Worker {
    const worker = startWorker(this.script, (error) => this.end(error));
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      const caller = worker === this.worker ? this.waiting.shift() : undefined;
      if ('result' in data) caller?.resolve(data.result as never);
      else caller?.reject(new PanalError(data.code, data.message));
    };
    loadEngineFiles().then(
      (files) => worker.postMessage({ files } satisfies Call),
      (error) => this.end(error),
    );
    this.worker = worker;
    return worker;
  }
}

/** The worker's side of a `Thread`. A result's `picture` is handed over rather than copied. */
export function serve<S extends Service<S>>(create: (files: EngineFiles) => S): void {
  let service: S;
  const respond = async (data: Call): Promise<void> => {
    if ('files' in data) {
      service = create(data.files);
      return;
    }
    try {
      const result = await service[data.method as keyof S](...(data.inputs as never[]));
      const picture = (result as { picture?: ImageBitmap } | undefined)?.picture;
      postMessage({ result } satisfies Reply, { transfer: picture ? [picture] : [] });
    } catch (error) {
      const code = error instanceof PanalError ? error.code : 'internal-error';
      postMessage({ code, message: messageInPage(error) } satisfies Reply);
    }
  };
  // One call at a time, even while it waits for a download.
  let queue = Promise.resolve();
  addEventListener('message', ({ data }: MessageEvent<Call>) => {
    queue = queue.then(() => respond(data)).catch(reportError);
  });
}
