import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { PanalError } from '../engine/errors.ts';
import { quoted } from '../engine/prose.ts';
import { checkFileSize } from '../library/source.ts';

export const STANDARD_INPUT = '-';
const GIVE_A_PATTERN = 'Give a pattern file, - for standard input, or a name from: panal patterns';

export function existsAsFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

/** A file that is too large is refused unread, and a stream as soon as it has grown so. */
export async function readBytes(path: string, remedy: string = GIVE_A_PATTERN): Promise<Uint8Array> {
  if (path === STANDARD_INPUT) return readStream(process.stdin);
  if (!existsAsFile(path)) {
    throw new PanalError('bad-parameter', `There is no file ${quoted(path)}. ${remedy}`);
  }
  const file = statSync(path);
  checkFileSize(file.size);
  return file.isFile() ? readFileSync(path) : readStream(createReadStream(path));
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkFileSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
