import { expect, test } from 'vitest';
import { json, post, request } from './client.ts';

const gzipped = (text) => new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).blob();
const utf16 = (text) => Uint16Array.from(`\ufeff${text}`, (character) => character.charCodeAt(0));
const count = async (body, query = '') => (await post(`/v1/custom/0.txt${query}`, body)).text();

test('a posted file may be gzipped or UTF-16, as a body or in a form', async () => {
  for (const file of [await gzipped('3o!'), new Blob([utf16('3o!')])]) {
    const form = new FormData();
    form.set('file', file, 'blinker');
    expect(await count(file)).toBe('3\n');
    expect(await (await request('/v1/custom/0.txt', { method: 'POST', body: form })).text()).toBe('3\n');
  }
});

test('pick chooses a pattern, and is described for posted files only', async () => {
  expect(await count('3o!\n5o!\n', '?pick=2')).toBe('5\n');
  const { paths } = await json('/openapi.json');
  const takesPick = ({ parameters }) => parameters.some(({ name }) => name === 'pick');
  expect([paths['/v1/custom/{n}'].post, paths['/v1/{start}/{n}'].get].map(takesPick)).toEqual([true, false]);
});

test('a refusal names curl -d only if the line breaks are gone', async () => {
  expect(await count('.O...OOOO')).toContain('--data-binary');
  expect(await count('.O.\n..?\n')).not.toContain('curl');
});
