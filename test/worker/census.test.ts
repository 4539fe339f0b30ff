import { expect, test } from 'vitest';
import { request } from './client.ts';

test('the service answers 2,000 Life soups, and each row leads to a soup that gave it', async () => {
  const answer = await (await request('/v1/census?seed=k_panal&soups=0-1999')).json();
  expect(answer).toMatchObject({ rule: 'B3/S23', symmetry: 'C1', seed: 'k_panal', from: 0, to: 1999 });
  const { apgcode, soups } = answer.census.at(-1);
  const { census } = await (await request(`/v1/soup/analysis?seed=k_panal${soups[0]}`)).json();
  expect(census.map((row) => row.apgcode)).toContain(apgcode);
});

test.each([
  ['/v1/census.csv?soups=0-9&symmetry=D2_+1', 200, /^apgcode,name,count,soups\nx/],
  ['/v1/census.txt?soups=3-3', 200, /^1 C1 soup in B3\/S23 left/],
  ['/v1/census.rle', 404, /json, txt or csv/],
  ['/v1/census?rule=life:T9,9', 422, /on the plane/],
])('%s is %i', async (path, status, text) => {
  const response = await request(path);
  expect([response.status, await response.text()]).toEqual([status, expect.stringMatching(text)]);
});
