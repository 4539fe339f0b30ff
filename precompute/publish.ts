import { renameSync, writeFileSync } from 'node:fs';
import { verifyTable } from './verify.ts';

/** Replaces the file whole, and only with a table that verifies. Returns how many cells were compared. */
export function publishTable(path: string, text: string, onProgress: (generation: number) => void): number {
  const compared = verifyTable(text, onProgress);
  replaceFile(path, text);
  return compared;
}

export function replaceFile(path: string, text: string): void {
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}
