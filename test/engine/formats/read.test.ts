// What holds for every format: untidiness is passed over, limits are kept, and nothing is guessed.

import { describe, expect, test } from 'vitest';
import { GLIDER, outcomeOf, read, refusalOf, SAMPLES } from './reading.ts';

const eachLine = (change) => (file) => file.replace(/.+/g, change);

const UNTIDINESS = {
  nothing: (file) => file,
  CRLF: (file) => file.replaceAll('\n', '\r\n'),
  CR: (file) => file.replaceAll('\n', '\r'),
  'CRLF converted twice': (file) => file.replaceAll('\n', '\r\r\n'),
  'a byte-order mark': (file) => `\ufeff${file}`,
  'a DOS end-of-file mark': (file) => `${file}\x1a`,
  'no last line break': (file) => file.trimEnd(),
  'blank lines around it': (file) => `\n \n${file}\n\n`,
  indentation: eachLine('\t$&'),
  'trailing spaces': eachLine('$&  '),
  'zero-width spaces': eachLine('$&\u200b'),
  'an email quotation': eachLine('> > $&'),
  'a code fence': (file) => `\`\`\`text\n${file}\`\`\`\n`,
  'forum tags': (file) => `[code]${file}[/code]`,
  'a title': (file) => `5 cells that travel, by Richard Guy\n\n${file}`,
  'a long preamble': (file) => `${'#C A remark.\r\n'.repeat(6000)}${file}`,
};

describe.each(Object.entries(SAMPLES))('%s', (_, file) => {
  test.each(Object.entries(UNTIDINESS))('is read with %s', (_, spoil) => {
    expect(read(spoil(file))).toMatchObject({ cells: GLIDER, rule: 'B36/S23' });
  });

  test('without its line breaks is the same, or names --data-binary', () => {
    const bare = file.replace(/^[#!].*\n/gm, '');
    for (const text of [file, bare, UNTIDINESS['trailing spaces'](bare), UNTIDINESS.indentation(bare)]) {
      const outcome = outcomeOf(() => read(text.replaceAll('\n', '')));
      if (outcome instanceof Error) expect(outcome.message).toContain('--data-binary');
      else expect(outcome).toEqual(read(text));
    }
  });

  const unknown = file.replace(/B36\/S23|23\/36|highlife/, 'Marmalade');

  test('does not fall back to Life from an unknown rule', () => {
    expect(refusalOf(() => read(unknown))).toMatch(/^bad-rule: .*Unknown rule "Marmalade"/);
  });

  test('takes a given rule in place of its own', () => {
    expect(read(unknown, { rule: 'seeds' })).toMatchObject({ cells: GLIDER, rule: 'B2/S' });
  });

  test.each([
    ['startCells', 5, /^past-limit: The start has too many cells/],
    ['coordinate', 2, /^past-limit: A cell of the start lies too far out/],
  ])('is read at the limit on %s, and refused past it', (limit, value, refusal) => {
    expect(read(file, { [limit]: value }).cells).toBe(GLIDER);
    expect(refusalOf(() => read(file, { [limit]: value - 1 }))).toMatch(refusal);
  });

  test('is paid for', () => expect(refusalOf(() => read(file, { work: 10 }))).toMatch(/^work-limit/));
});

test.each([
  ['only white space', ' \n\t\n', /is empty/],
  ['UTF-16', 'o\0!\0', /not UTF-8/],
  ['a 100 KB comment', `#C ${'o'.repeat(100_000)}\n`, /only prose or comment/],
  ['MCell', '#MCell 4.20\n#GAME Life\n#L .A$..A$3A\n', /only prose or comment/],
  ['a web page', '<!DOCTYPE html>\n<p>\n', /Line 2 begins no pattern format/],
  ['rows with counts and no "$"', '!dblife\n2.O\n3O\n', /Line 2 begins no pattern format/],
  ['rows of ones and zeros', '010\n001\n111\n', /Line 1 has no y coordinate/],
])('%s is no pattern', (_, file, cause) => {
  expect(refusalOf(() => read(file))).toMatch(cause);
});

test.each([
  ['coordinates', '1,0 the first\n2,1\n'],
  ['plaintext', '..O. <- here\n.O..\n'],
  ['RLE', '2bo3bozzle\n2o$o!\n'],
])('a first line of %s with words in it is not dropped as a title', (_, file) => {
  expect(refusalOf(() => read(file))).toMatch(/^bad-pattern: Line 1 /);
});

test.each([
  ['100000000o!', /too many cells/],
  ['4294967297o!', /too many cells/],
  ['o4294967296bo!', /too far out/],
  ['o4294967296$o!', /too far out/],
  [`${'9'.repeat(400)}bo!`, /too far out/],
  ['#CXRLE Pos=0,-1073741825\no!', /too far out/],
  ['[[1e300,0]]', /too far out/],
  ['x = 1, y = 1, rule = B3/S23:T4294967297,5\no!', /grid .* is too large/],
])('the explosion %s is refused at once', (file, cause) => {
  expect(refusalOf(() => read(file, { work: 1000 }))).toMatch(cause);
});
