import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of a program that some tests need. If it is missing they are skipped aloud, or fail in CI. */
export function optionalProgram(name, debianPackage) {
  const path = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (path) return path;
  const missing = `${name} is not installed (Debian package: ${debianPackage})`;
  if (process.env.CI) throw new Error(`${missing}, and CI may not skip its tests.`);
  process.stderr.write(`Skipped the tests that need it: ${missing}.\n`);
  return undefined;
}
