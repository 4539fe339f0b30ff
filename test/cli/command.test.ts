import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { COMMAND, panal } from '../support/command.ts';
import { decodeGif } from '../support/pixels.ts';

const cwd = mkdtempSync(join(tmpdir(), 'panal-'));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'acorn.rle'), 'x = 7, y = 3\nbo$3bo$2o2b3o!\n');
writeFileSync(join(cwd, 'glider'), 'a file that happens to have a catalogue name');
writeFileSync(join(cwd, 'soup'), 'o!');
for (const folder of ['random', '2o']) mkdirSync(join(cwd, folder));
writeFileSync(join(cwd, 'huge.rle'), '');
truncateSync(join(cwd, 'huge.rle'), 600e6);

test.each([
  ['', '42\n', '1029\n'],
  ['', '\ufeff 0\r\n5\r\n100', '6\n44\n5296\n'],
  ['1.5e2', '', '11932\n'],
  ['bees 0-3', '', '6\n10\n12\n26\n'],
  ['acorn.rle 5206', '', '633\n'],
  ['- 1/cells -f csv --at -5,0', '3o!', 'x,y\n-4,-1\n-4,0\n-4,1\n'],
  ['glider 132 --rule mini', '', '5\n'],
  ['diehard analysis', '', 'This is the diehard. It dies out after 130 generations.\n'],
  ['acorn.rle+acorn.rle:fx@7,0 0 matrix', '', '01000000000010\n00010000001000\n11001111110011\n'],
  ['./soup 0', '', '1\n'],
  ['random 0 --seed 7', '', '131\n'],
  ['2o 0', '', '2\n'],
  ['2^2', '', '22\n'],
  ['2000000o 0', '', '2000000\n'],
])('panal %s, given %j, prints %j and nothing else', (words, input, stdout) => {
  expect(panal(words, { input, cwd })).toEqual({ status: 0, stdout, stderr: '' });
});

test('the output file picks the format', () => {
  expect(panal('pulsar -o pulsar.gif --grid 0', { cwd })).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(decodeGif(readFileSync(join(cwd, 'pulsar.gif')))).toHaveLength(3);
});

test('a far generation is saved as gzipped macrocell, and goes on from there', () => {
  expect(panal('gosper-gun 999999000 -o gun.mc.gz', { cwd }).status).toBe(0);
  expect(String(gunzipSync(readFileSync(join(cwd, 'gun.mc.gz'))))).toMatch(/^\[M2\]/);
  expect(panal('gun.mc.gz 1000', { cwd }).stdout).toBe('166666713\n');
});

test('a random start says its seed, which gives it again', () => {
  const first = panal('random 0 -f rle');
  expect(panal(`random 0 -f rle ${/--seed \d+/.exec(first.stderr)}`).stdout).toBe(first.stdout);
});

test('the catalogue is searched', () => {
  expect(panal('patterns simkin --kind gun').stdout).toMatch(/^simkin-gun +gun +\S.*\n$/);
});

test.each([
  ['', '', /Nothing came on standard input/],
  ['', '5 -1', /whole number from 0/],
  ['', 'bo$2bo$3o!', /use: panal - 100/],
  ['glidr 4', '', /Did you mean glider/],
  ['missing.rle 4', '', /no file "missing.rle"/],
  ['huge.rle 4', '', /^panal: The file is too large, .*\n$/],
  ['census --merge huge.rle', '', /^panal: The file is too large, .*\n$/],
  ['glider 4 --rul life', '', /unknown option '--rul'/],
  ['bees 1e9 -o missing/out.rle', '', /"missing.out.rle" cannot be written: no such file or directory/],
  ['bees 1e9 -o random -f rle', '', /it is a folder/],
  ['glider 4 -o out.lif', '', /json, txt, rle, mc, mcl, cells, svg or png, not "lif"/],
  ['bees 1000 --work 1e4', '', /10,000 units of work/],
])('panal %s, given %j, fails on stderr', (words, input, message) => {
  expect(panal(words, { input, cwd })).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test.runIf(process.platform === 'linux').each([
  ['is full', '"$@" > /dev/full', /^panal: .*no space left.*\n$/],
  ['fills on the way', 'ulimit -f 1; "$@" > cut.csv', /^panal: .*file too large.*\n$/],
])('standard output on a disk that %s is a plain failure', (_, script, message) => {
  const words = [process.execPath, COMMAND, 'bees', '100', 'cells', '-f', 'csv'];
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', ...words], { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test('a file named soup is not the start soup, alone or in a scene', () => {
  for (const start of ['soup', 'soup+block@40,0'])
    expect(panal(`${start} 0 --seed a`, { cwd })).toEqual({ ...panal(`${start} 0 --seed a`), status: 0 });
});

test.runIf(process.platform === 'linux')('an output that fills the disk leaves the old file as it was', () => {
  const folder = mkdtempSync(join(cwd, 'full-'));
  writeFileSync(join(folder, 'old.json'), 'precious');
  const run = (...words) =>
    spawnSync('sh', ['-c', 'ulimit -f 1; "$@"', 'sh', process.execPath, COMMAND, ...words, '-o', 'old.json'], {
      cwd: folder,
      encoding: 'utf8',
    });
  expect(run('bees', '100', 'cells')).toMatchObject({ status: 1, stderr: expect.stringMatching(/file too large/) });
  const search = run('census', '--soups', '0-9', '--threads', '1');
  expect([search.status, JSON.parse(search.stdout).to]).toEqual([1, 9]);
  expect([readdirSync(folder), readFileSync(join(folder, 'old.json'), 'utf8')]).toEqual([['old.json'], 'precious']);
});

test.runIf(process.platform === 'linux')('an output keeps its link and its permissions, and may be a device', () => {
  writeFileSync(join(cwd, 'private.txt'), '', { mode: 0o600 });
  symlinkSync('private.txt', join(cwd, 'link.txt'));
  panal('bees 42 -o link.txt', { cwd });
  expect(readFileSync(join(cwd, 'private.txt'), 'utf8')).toBe('1029\n');
  expect(statSync(join(cwd, 'private.txt')).mode & 0o777).toBe(0o600);
  spawnSync('mkfifo', ['pipe.txt'], { cwd });
  const script = '"$@" bees 42 -o pipe.txt & cat pipe.txt';
  expect(spawnSync('sh', ['-c', script, 'sh', process.execPath, COMMAND], { cwd, encoding: 'utf8' }).stdout).toBe(
    '1029\n',
  );
});

test('the command runs from a cache of its code, without one, and where none can be written', () => {
  const folder = mkdtempSync(join(cwd, 'installed-'));
  for (const file of ['cli.js', 'main.js', 'late.cjs', 'package.json'])
    copyFileSync(join(COMMAND, '..', file), join(folder, file));
  const run = () => spawnSync(process.execPath, [join(folder, 'cli.js'), 'glider', '4'], { encoding: 'utf8' });
  const answer = { status: 0, stdout: '5\n', stderr: '' };
  expect([run(), run()]).toMatchObject([answer, answer]);
  const [cache, ...others] = readdirSync(folder).filter((file) => file.endsWith('.cache'));
  expect(others).toEqual([]);
  // As V8 rejects a cache that was made under other flags.
  writeFileSync(join(folder, cache), 'rejected');
  expect(run()).toMatchObject(answer);
  expect(readFileSync(join(folder, cache)).length).toBeGreaterThan(100_000);
  // A folder in its place can be neither read nor replaced, even by root.
  rmSync(join(folder, cache));
  mkdirSync(join(folder, cache, 'in-the-way'), { recursive: true });
  expect(run()).toMatchObject(answer);
  expect(readdirSync(folder).filter((file) => file.endsWith('.cache'))).toEqual([cache]);
});
