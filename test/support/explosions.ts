const doubling = (levels) =>
  Array.from({ length: levels - 3 }, (_, node) => `${node + 4} ${`${node + 1} `.repeat(4)}`).join('\n');

const diagonal = (blocks) =>
  Array.from({ length: blocks }, (_, block) => `38-${39 * (block + 1)}b2o-${39 * (block + 1)}b2o`).join('');

/** The worst that can be asked, with the status and code that each must get. */
export const EXPLOSIONS = [
  ['100000000o!', '422 past-limit', 'custom/0', () => '100000000o!'],
  ['A run past 2^32', '422 past-limit', 'custom/0', () => '4294967297o!'],
  ['A gap past 2^53', '422 past-limit', 'custom/0', () => 'o9007199254740993bo!'],
  ['Rows past 2^53', '422 past-limit', 'custom/0', () => 'o9007199254740993$o!'],
  ['800,000 cells a thousand apart', '422 memory-limit', 'custom/1', () => `${'o999b'.repeat(800_000)}!`],
  ['B2/S for a million generations', '422 work-limit', '2o-o/1e6?rule=B2/S'],
  ['The bees at 10^9', '422 work-limit', 'bees/1e9'],
  ['A 40-level macrocell', '200', 'custom/0', () => `[M2]\n**$**$\n${doubling(40)}`],
  ['The same as RLE', '422 memory-limit', 'custom/0.rle', () => `[M2]\n**$**$\n${doubling(40)}`],
  ['A torus side past 2^32', '422 past-limit', 'glider/1?rule=life:T4294967329,33'],
  ['A 60000×60000 soup', '422 past-limit', 'random/0?seed=1&size=60000x60000&rule=life'],
  ['The same, all but empty', '422 work-limit', 'random/0?seed=1&size=60000x60000&rule=life&percent=0.00001'],
  ['A 100 KB comment', '400 bad-pattern', 'custom/0', () => `#C ${'words '.repeat(17_000)}\n`],
  ['A title of 4 million control characters', '422 past-limit', 'custom', () => `#N ${'\x01'.repeat(4e6)}a\no!`],
  ['A 100,000-cell row', '200', '100000o/100'],
  ['A million nested brackets', '400 bad-pattern', 'custom/0', () => '['.repeat(1e6)],
  ['A range of 10^9 points', '422 past-limit', 'glider/0-1e9'],
  ['cell=100000', '422 past-limit', 'glider/0.png?cell=100000'],
  ['The largest PNG', '200', 'bees/2000.png?view=-2048,-2048,4096,4096&shape=square'],
  ['An animation past 4 MiB', '422 past-limit', 'bees/0-400.svg'],
  ['Max at 10^9 as a file', '422 memory-limit', 'max/1e9.rle'],
  ['The analysis of a million cells', '200', 'random/analysis?seed=1&size=1414&percent=50&rule=life'],
  ['A solid square as the largest PNG', '200', 'o/6900.png?rule=B12345678/S012345678&view=-2048,-2048,4096,4096'],
  ['The analysis of 640 blocks on a diagonal', '200', `2bo4bo-2ob4ob2o-2bo4bo${diagonal(640)}/analysis`],
  [
    'A table whose heading fills half the file',
    '200',
    'custom/0',
    () => `${'a'.repeat(4e5)},x,y\n${'aa,1,2\n'.repeat(6e4)}`,
  ],
  ['In-place updates on the largest grid', '422 memory-limit', 'glider/1?rule=life:T65536&update=inplace'],
].map(([name, verdict, path, body]) => ({ name, verdict, path, body }));
