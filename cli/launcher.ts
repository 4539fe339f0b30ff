#!/usr/bin/env node

// Runs `main.ts`, as bundled, with the code that V8 compiled for it last time. Compiling is half of a short run.

import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** The build defines it. */
declare const MAIN_HASH: string;

const filename = join(import.meta.dirname, 'main.js');
// V8 checks that a cache is of its own version, but of the source only the length.
const cachePath = `${filename}.${MAIN_HASH}-${process.arch}-${process.version}.cache`;

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cachePath);
  } catch {
    return undefined;
  }
}

/** By renaming, so that no run reads half of it. Where it cannot be written, the command only starts more slowly. */
function writeCache(script: Script): void {
  const draft = `${cachePath}.${process.pid}.cache`;
  try {
    // First, so that a folder that cannot be written costs no time.
    writeFileSync(draft, '');
    try {
      writeFileSync(draft, script.createCachedData());
      renameSync(draft, cachePath);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {}
}

const cachedData = readCache();
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
// By the end, the functions that a run needs have been compiled too. V8 rejects a cache that was made with other flags.
if (!cachedData || script.cachedDataRejected) process.once('exit', () => writeCache(script));
script.runInThisContext()(require, import.meta.dirname);
