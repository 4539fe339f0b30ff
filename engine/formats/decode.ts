// From a file's bytes to its text. Hosts call this before the engine, so the player need not carry the libraries.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Inflate } from 'pako';
import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { pastLimit } from '../limits.ts';
import { type ArchivedFile, isNeeded, joinArchive } from './archive.ts';

/** A zip is unpacked this many bytes at a time, which can become at most 4 MB. */
const ZIP_CHUNK = 4096;
const MOST_ZIPPED_FILES = 5000;
const REMEDY = 'Send a smaller file.';

/** Reads UTF-8, or UTF-16 with a byte-order mark, and unpacks gzip or a zip first. */
export function decodeFile(bytes: Uint8Array, budget: Budget): string {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') return joinArchive(unzip(bytes, budget));
  return unquoted(legacyHookDecode(isGzip(bytes) ? gunzip(bytes, unpackedMeter(budget, bytes)) : bytes));
}

/** Many HTTP clients send every body as JSON, and so a file's text as one JSON string. */
function unquoted(text: string): string {
  try {
    return text.startsWith('"') ? JSON.parse(text) : text;
  } catch {
    // A spreadsheet quotes its fields too.
    return text;
  }
}

/** A function that is told the length of each piece as it is unpacked, since a small file can hold gigabytes. */
function unpackedMeter(budget: Budget, packed: Uint8Array): (bytes: number) => void {
  budget.spend(COST.packedByte * packed.length, REMEDY);
  let size = 0;
  return (bytes) => {
    size += bytes;
    if (size > budget.limits.unpackedBytes)
      throw pastLimit(
        budget.limits,
        'unpackedBytes',
        'The packed file is too large',
        'Unpack it, and use the panal command.',
      );
    budget.spend(COST.unpackedByte * bytes, REMEDY);
  };
}

function unzip(bytes: Uint8Array, budget: Budget): ArchivedFile[] {
  const count = unpackedMeter(budget, bytes);
  const files: ArchivedFile[] = [];
  const unpacker = new Unzip((file) => {
    if (!isNeeded(file.name)) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast): void => {
      if (error) throw error;
      count(piece.length);
      pieces.push(piece);
      if (isLast) files.push({ name: file.name, text: textOfPieces(pieces, count) });
    };
    file.start();
  });
  unpacker.register(UnzipInflate);
  try {
    // The directory at the end says what a whole zip has.
    let [listed, needed] = [0, 0];
    const filter = ({ name }: { name: string }): boolean => {
      if (++listed > MOST_ZIPPED_FILES)
        throw new PanalError('bad-pattern', 'The zip has too many files. Send the pattern and its rule file alone.');
      needed += Number(isNeeded(name));
      return false;
    };
    unzipSync(bytes, { filter });
    for (let at = 0; at < bytes.length && files.length <= needed; at += ZIP_CHUNK)
      unpacker.push(bytes.subarray(at, at + ZIP_CHUNK), at + ZIP_CHUNK >= bytes.length);
    if (files.length === needed) return files;
  } catch (error) {
    if (error instanceof PanalError) throw error;
    // A watcher of the budget may throw anything.
    if (!(error instanceof Error)) throw error;
  }
  throw new PanalError(
    'bad-pattern',
    'The zip is damaged, cut off, locked or packed in an unusual way. Unpack it, and send the pattern.',
  );
}

function textOfPieces(pieces: readonly Uint8Array[], count: (bytes: number) => void): string {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((at, piece) => {
    whole.set(piece, at);
    return at + piece.length;
  }, 0);
  return legacyHookDecode(isGzip(whole) ? gunzip(whole, count) : whole);
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function gunzip(bytes: Uint8Array, count: (bytes: number) => void): Uint8Array {
  const inflater = new Inflate();
  const keep = inflater.onData.bind(inflater);
  inflater.onData = (chunk): void => {
    count(chunk.length);
    keep(chunk);
  };
  inflater.push(bytes, true);
  if (inflater.ended && !inflater.err) return inflater.result;
  throw new PanalError('bad-pattern', 'The gzip file is damaged or cut off. Send the whole file, unchanged.');
}
