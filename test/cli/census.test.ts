import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { census } from 'panal';
import { afterAll, expect, test } from 'vitest';
import { panal } from '../support/command.ts';

const cwd = mkdtempSync(join(tmpdir(), 'panal-'));
afterAll(() => rmSync(cwd, { recursive: true }));

test('threads, and files that are merged, give what one search does', () => {
  const whole = census({ soups: '0-399', symmetry: 'C2_4' });
  expect(JSON.parse(panal('census --soups 0-399 --symmetry C2_4 --threads 3').stdout)).toEqual(whole);
  panal('census --soups 0-99 --symmetry C2_4 --threads 1 -o a.json', { cwd });
  panal('census --soups 100-399 --symmetry C2_4 --threads 1 -o b.json', { cwd });
  expect(JSON.parse(panal('census --merge b.json a.json', { cwd }).stdout)).toEqual(whole);
  const [{ apgcode, name, count, soups }] = whole.census;
  expect(panal('census --merge a.json b.json -f csv', { cwd }).stdout.split('\n', 2)).toEqual([
    'apgcode,name,count,soups',
    `${apgcode},${name},${count},${soups.join(' ')}`,
  ]);
});

// Windows cannot send another process a signal that it may catch.
test.skipIf(process.platform === 'win32').each(['1', '2'])(
  'Ctrl-C writes the census of the range that was finished, on %s threads',
  async (threads) => {
    // A slow machine may be interrupted before it has finished any, and is then given longer.
    for (let wait = 1000; ; wait *= 2) {
      const child = spawn(process.execPath, ['dist/node/cli.js', 'census', '--soups', '7-1e9', '--threads', threads]);
      const ending = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
      await setTimeout(wait);
      child.kill('SIGINT');
      const [stdout, stderr, [status]] = await ending;
      if (stdout === '') continue;
      const found = JSON.parse(stdout);
      expect(found).toEqual(census({ soups: `7-${found.to}` }));
      expect([status, stderr]).toEqual([130, expect.stringContaining(`--soups ${found.to + 1}-1000000000`)]);
      return;
    }
  },
);

test.each([
  ['census --threads 0', /--threads is "0"/],
  ['census -o census.png', /json, txt or csv/],
  ['census --soups 0-1e9 -o missing/census.json', /no such file or directory/],
  ['census --merge a.json --rule life', /Leave out --rule/],
])('panal %s is refused', (words, message) => {
  expect(panal(words, { cwd })).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
