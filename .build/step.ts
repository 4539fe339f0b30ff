import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Step {
  readonly name: string;
  /** Files and folders. */
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  run(): Promise<void>;
}

const STAMPS = 'dist/stamps';
const COMMON_INPUTS = ['.build', 'package-lock.json'];

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** Changes whenever a file under the paths, the build or a dependency does. */
export function fingerprint(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of [...COMMON_INPUTS, ...paths].flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

/** Runs a step unless its outputs were made from exactly these inputs. */
export async function runIfStale(step: Step): Promise<void> {
  const stamp = join(STAMPS, step.name);
  const current = fingerprint(step.inputs);
  if ([stamp, ...step.outputs].every(existsSync) && readFileSync(stamp, 'utf8') === current) return;

  console.error(`Building the ${step.name}`);
  mkdirSync(STAMPS, { recursive: true });
  rmSync(stamp, { force: true });
  await step.run();
  writeFileSync(stamp, current);
}
