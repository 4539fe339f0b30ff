// Installs the dependencies if they are missing or not the lockfile's. It runs before anything is
// installed, which is why it is plain JavaScript.

import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesOf = (lockfile) => (existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {});

const installed = packagesOf('node_modules/.package-lock.json');
const isMissing = ([path, { version, optional }]) =>
  path !== '' && (path in installed ? installed[path].version !== version : !optional);

if (Object.entries(packagesOf('package-lock.json')).some(isMissing)) {
  console.error('Installing the dependencies');
  // npm passes its own flags down, such as those of `npm install --global` or `npm pack --dry-run`.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run --prefix .';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] });
}
