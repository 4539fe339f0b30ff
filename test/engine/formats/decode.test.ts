import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { decodeFile } from '../../../engine/formats/decode.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { refusalOf } from './reading.ts';

const TEXT = '#C Año\nbo$2bo$3o!\n';
const utf16 = () => Buffer.from(`\ufeff${TEXT}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-16, little-endian', utf16()],
  ['UTF-16, big-endian', utf16().swap16()],
  ['gzip', gzipSync(TEXT)],
  ['gzipped UTF-16', gzipSync(utf16())],
  ['gzip in two members', Buffer.concat([gzipSync(TEXT.slice(0, 9)), gzipSync(TEXT.slice(9))])],
])('%s is decoded', (_, bytes) => expect(decodeFile(bytes, new Budget())).toBe(TEXT));

test('gzip that is cut off or changed is refused', () => {
  const whole = gzipSync(TEXT, { level: 0 });
  const changed = Buffer.from(whole.toString('latin1').replace('3o', '4o'), 'latin1');
  const cuts = Array.from({ length: whole.length - 2 }, (_, at) => whole.subarray(0, at + 2));
  for (const bytes of [changed, ...cuts]) {
    expect(refusalOf(() => decodeFile(bytes, new Budget()))).toMatch(/damaged or cut off/);
  }
});

test('gzip is refused at the limit, before its end is reached', () => {
  const budget = new Budget({ ...LIMITS, unpackedBytes: 100_000 });
  expect(decodeFile(gzipSync('o'.repeat(100_000)), budget)).toHaveLength(100_000);
  const endless = gzipSync('o'.repeat(1_000_000)).subarray(0, -8);
  expect(refusalOf(() => decodeFile(endless, budget))).toMatch(/^body-too-large/);
});

test.each([
  ['a great deal', gzipSync('o'.repeat(1_000_000))],
  ['nothing', Buffer.concat(Array(5000).fill(gzipSync('')))],
])('gzip that unpacks to %s is charged for', (_, bytes) => {
  expect(refusalOf(() => decodeFile(bytes, new Budget({ ...LIMITS, work: 100_000 })))).toMatch(/^work-limit/);
});

test.each([
  ['"x = 1, y = 1\\no!\\n"', 'x = 1, y = 1\no!\n'],
  ['"x","y"\n"1","2"\n', '"x","y"\n"1","2"\n'],
])('the body %s is the text %j', (body, text) => {
  expect(decodeFile(new TextEncoder().encode(body), new Budget())).toBe(text);
});
