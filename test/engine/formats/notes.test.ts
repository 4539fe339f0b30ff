import { expect, test } from 'vitest';
import { askJson } from '../../support/ask.ts';

const notesOf = (file, query = '') => {
  const { title, author, comments } = askJson(`custom${query}`, file);
  return [title, author, comments];
};

test.each([
  [
    '#CXRLE Pos=1,1\r\n#N <b>Glider</b>\r\n#O Guy\r\n#C One!\r\n#c Two\r\nx = 3, y = 3\r\nbo$2bo$3o! Three\r\nFour',
    ['<b>Glider</b>', 'Guy', ['One!', 'Two', 'Three', 'Four']],
  ],
  ['!Name: Blinker\n!Author: Conway\n!Rule: B3/S23\n!The smallest.\n!\nOOO', ['Blinker', 'Conway', ['The smallest.']]],
  ['#Life 1.05\n#D Name: Blinker\n#D It blinks.\n#N\n#P 0 0\n***', ['Blinker', null, ['It blinks.']]],
  ['# A blinker\n0,0\n1,0\n2,0', [null, null, ['A blinker']]],
  ['###\n#.#\n###', [null, null, []]],
])('the notes of %j', (file, notes) => {
  expect(notesOf(file)).toEqual(notes);
});

test('a picked pattern has its own notes', () => {
  const file = '#N One\nx = 3, y = 1\n3o!\n#N Two\n#C Second\nx = 2, y = 2\n2o$2o!\n';
  expect(notesOf(file, '?pick=1')).toEqual(['One', null, []]);
  expect(notesOf(file, '?pick=2')).toEqual(['Two', null, ['Second']]);
});
