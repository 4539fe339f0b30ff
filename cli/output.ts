import { accessSync, constants, fstatSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { PanalError } from '../engine/errors.ts';
import { quoted } from '../engine/prose.ts';

export interface OutputOptions {
  readonly format?: string;
  readonly output?: string;
}

const GZIP_SUFFIX = /\.gz$/i;

/** Undefined if neither option tells. */
export function formatOf({ format, output = '' }: OutputOptions): string | undefined {
  return format ?? (extname(output.replace(GZIP_SUFFIX, '')).slice(1).toLowerCase() || undefined);
}

export function isToFile(output: string | undefined): output is string {
  return output !== undefined && output !== '-';
}

/** Refuses an output that cannot be written, before any time is spent on what would go into it. */
export function checkOutput({ output }: OutputOptions): void {
  if (!isToFile(output)) return;
  try {
    const existing = statSync(output, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[/\\]$/.test(output)) throw new Error('it is a folder');
    if (existing) accessSync(output, constants.W_OK);
    if (existing && !existing.isFile()) return;
    const probe = join(dirname(existing ? realpathSync(output) : output), `.panal-${process.pid}`);
    try {
      writeFileSync(probe, '\n');
    } finally {
      rmSync(probe, { force: true });
    }
  } catch (error) {
    throw cannotWrite(output, error);
  }
}

export async function write(body: string | Uint8Array, { output }: OutputOptions): Promise<void> {
  if (isToFile(output)) {
    const bytes = GZIP_SUFFIX.test(output) ? (await import('node:zlib')).gzipSync(body) : body;
    await replaceFile(output, bytes).catch((error) => {
      throw cannotWrite(output, error);
    });
  }
  // On a disk that fills, `stdout.write` would cut the answer short and say nothing.
  else if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, body);
  else process.stdout.write(body);
}

/** Writes beside the file and renames, so that a failure leaves the old one whole. A device or a pipe is just written to. */
async function replaceFile(path: string, body: string | Uint8Array): Promise<void> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, body);
  const [{ writeFile }, { Readable }] = await Promise.all([import('atomically'), import('node:stream')]);
  // The library would end the process at a limit on a file's size, which Node reports as an error like any other.
  process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});
  // Only when it is given a stream does the library notice a write that a full disk cut short.
  await writeFile(path, Readable.from([body]));
}

function cannotWrite(path: string, error: unknown): PanalError {
  // Node's message is a code, the cause, and then the call that failed.
  const cause = (error as Error).message.replace(/^E[A-Z]+: ([^,]*).*/s, '$1');
  const remedy = 'Nothing was changed. Make room, or choose another place with -o.';
  return new PanalError('bad-parameter', `${quoted(path)} cannot be written: ${cause}. ${remedy}`);
}
