import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { play } from '../../cli/play.ts';
import { ask, askJson } from '../support/ask.ts';
import { COMMAND, panal } from '../support/command.ts';

const cwd = mkdtempSync(join(tmpdir(), 'panal-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const BEES = readFileSync('test/fixtures/bees.txt', 'utf8').match(/\d+$/gm);

/** A program that knows the answers, and runs `first` before it prints one. */
function tryProgram(first, options = [], words = []) {
  const source = `const n = Number(require('fs').readFileSync(0, 'utf8')); let count = [${BEES}][n]; ${first}; console.log(count)`;
  writeFileSync(join(cwd, 'bees.cjs'), source);
  const all = [COMMAND, 'check', 'bees', ...options, '--', process.execPath, 'bees.cjs', ...words];
  return spawnSync(process.execPath, all, { cwd, encoding: 'utf8' });
}

test('boards come from a file or a pipe, and a wrong run has exit status 1', () => {
  expect(panal('check test/fixtures/runs/15.txt')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Right\. All 5 steps/),
  });
  const { status, stdout } = panal('check -f json', { input: readFileSync('test/fixtures/runs/05.txt') });
  expect([status, JSON.parse(stdout).causes[0].code]).toEqual([1, 'in-place']);
  expect(panal('check bees', { input: '6\n10\n13\n' })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('12 live cells, not 13'),
  });
});

test('a program is tried for all 151 generations, with its words as they are and its standard error ignored', {
  timeout: 60_000,
}, () => {
  const first = "console.error('busy'); if (process.argv.slice(2).join() !== '$(touch x); *,-f') count = 0";
  const { status, stdout, stderr } = tryProgram(first, [], ['$(touch x); *', '-f']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('All 151 counts');
});

test.each([
  ['if (n >= 3) process.exit(7)', /For N = 3, the program crashed with exit status 7.*\nBefore that: All 3 counts/],
  ["console.log('N?')", /For N = 0, the program printed "N\?\\n6"/],
  ["for (;;) require('fs').writeSync(1, 'y')", /For N = 0, the program printed "yyy/],
])('a program that does %s is reported as such', (first, report) => {
  expect(tryProgram(first)).toMatchObject({ status: 1, stderr: expect.stringMatching(report) });
});

test('a program that hangs is stopped, with its children', { timeout: 20_000 }, async () => {
  const child = "setTimeout(() => require('fs').writeFileSync('survived', ''), 2000)";
  const first = `require('child_process').spawnSync(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: 'inherit' })`;
  expect(tryProgram(first, ['--timeout', '1']).stderr).toMatch(/For N = 0, the program had not finished after 1 s/);
  await setTimeout(2000);
  expect(existsSync(join(cwd, 'survived'))).toBe(false);
});

test.each([
  ['check bees -- no-such-program', /no such program/],
  ['check beez -- no-such-program', /Did you mean bees/],
  ['check -- no-such-program', /none of these forms/],
])('panal %s is refused', (words, cause) => {
  expect(panal(words)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});

test('a range plays in one place, within the terminal, and what was shown is right', async () => {
  let shown = '';
  const write = (text) => {
    shown += text;
  };
  await play(ask('bees/0-30/text'), 1000, { columns: 60, rows: 20, write });
  expect(shown.split('\x1b[19A')).toHaveLength(31);
  expect(Math.max(...shown.split('\x1b[K\n').map((line) => line.replace('\x1b[19A', '').length))).toBeLessThan(60);
  expect(askJson('custom/check', shown)).toMatchObject({ right: true, boards: 31 });
});
