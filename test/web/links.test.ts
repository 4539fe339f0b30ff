import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PRECOMPUTED } from '../../data/index.ts';
import { Budget } from '../../engine/budget.ts';
import { formatRule, parseRule } from '../../engine/rules/notations.ts';
import { resolveStart } from '../../engine/starts/resolve.ts';
import { requestOf } from '../../web/player/settings.ts';
import { fragmentOf, stateOf } from '../../web/playground/address.ts';
import { curlOf, fileNameOf, panalCommandOf, snippetsFor } from '../../web/playground/sharing.ts';

const ORIGIN = 'https://panal.example';
const HUGE = 'ob'.repeat(8000);

describe('a playground link', () => {
  // Add to these, and never change one: people keep their links.
  test.each([
    ['/#start=bees&generation=42', 'B234/S23H', '0,0 1,0 0,1 2,1 3,1 1,2'],
    ['/#start=bo-2bo-3o&rule=B3/S23:T33,33', 'B3/S23:T33,33', '0,-1 1,0 -1,1 0,1 1,1'],
    ['/#start=2ob2o&at=-2,1&view=-9,-9,20,20&fps=15&title=Two+pairs', 'B3/S23', '-2,1 -1,1 1,1 2,1'],
    ['/#start=random&seed=7&size=2x1&percent=100&halfstep=1', 'B3/S23:T33,33', '-1,0 0,0'],
    ['/#start=b&rule=B36/S23:P9,9&update=inplace', 'B36/S23:P9,9', ''],
    ['/#start=o&rule=B03/S23:K8*%2B1,6&background=alive', 'B03/S23:K8*+1,6', '0,0'],
    ['/#start=o&rule=W30:T8+3,6', 'W30:T8+3,6', '0,0'],
    ['/#start=rle_BAC&rule=WireWorld&at=-1,0', 'WireWorld', '-1,0,2 0,0,1 1,0,3'],
    [
      '/#start=rle_AB&rule=Still&table=@RULE+Still%0A@TABLE%0An_states:3%0Aneighborhood:Moore%0Asymmetries:none%0A',
      'Still',
      '0,0,1 1,0,2',
    ],
    ['/?start=xs4_33', 'B3/S23', '0,0 1,0 0,1 1,1'],
  ])('%s opens as it always has', (link, rule, cells) => {
    const { title: _, ...settings } = stateOf(new URL(link, ORIGIN));
    const start = resolveStart(requestOf(settings), PRECOMPUTED.catalogue, new Budget());
    expect([formatRule(start.rule), start.pattern.cells().join(' ')]).toEqual([rule, cells]);
  });

  test('holds any title', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (title) => {
        const state = { start: '3o', rule: 'B3/S23:T8,8', title };
        expect(stateOf(new URL(fragmentOf(state), ORIGIN))).toEqual(state);
      }),
    );
  });

  test('never holds part of a pattern', () => {
    expect(fragmentOf({ start: HUGE, generation: '3' })).toBe('#start=custom&generation=3');
    expect(fragmentOf({ start: 'o', rule: 'Long', table: '#\n'.repeat(3000) })).toBe('#start=custom&rule=Long');
  });

  test("is not confused by another site's parameters", () => {
    expect(stateOf(new URL('/?utm_source=feed#top', ORIGIN))).toBeUndefined();
  });
});

/** The lines that the playground offers are quoted for these shells, so nothing else can judge them. */
const hasPosixShells = process.platform !== 'win32';

describe('sharing', () => {
  const wordsOf = (line) =>
    execFileSync('sh', ['-c', `curl() { printf '%s\\n' "$@"; }; ${line}`], { encoding: 'utf8' });

  test.runIf(hasPosixShells)('a shell reads the curl line as one URL', () => {
    const settings = { start: 'bo-2bo-3o', rule: 'B3/S23:T33,33', at: '-1,2', generation: '4', view: '0,0,9,9' };
    expect(wordsOf(curlOf(ORIGIN, settings, ''))).toBe(`${ORIGIN}/v1/bo-2bo-3o/4.txt?rule=B3/S23:T33,33&at=-1,2\n`);
  });

  test.runIf(hasPosixShells)('a shell reads a table as one argument, whatever its text', () => {
    const table = `@RULE It's\n# $(echo no) "a" \\ b\n`;
    const line = panalCommandOf({ start: 'o', rule: "It's", table }, '').replace('panal', 'curl');
    expect(wordsOf(line)).toBe(`o\n0\n--rule\nIt's\n--table\n${table}\n`);
  });

  test.runIf(hasPosixShells)('a pattern too large for a URL is sent as a file with a harmless name', () => {
    const line = curlOf(ORIGIN, { start: HUGE, rule: 'B3/S23:T0,9' }, "../Cañón'; echo $(id)");
    expect(wordsOf(line)).toBe(`--data-binary\n@canon-echo-id.rle\n${ORIGIN}/v1/custom/0.txt?rule=B3/S23:T0,9\n`);
    expect(fileNameOf('滑翔機', 12, 'gif')).toBe('pattern-12.gif');
  });

  test("a picture's link leaves out what only a player takes", () => {
    const settings = { start: 'glider', generation: '8', fg: '#f00', halfstep: '1' };
    const { markdown, iframe } = snippetsFor(ORIGIN, settings, 'Glider');
    expect(markdown).toBe(`![Glider](${ORIGIN}/v1/glider/8.svg?fg=f00)`);
    expect(iframe).toContain(`${ORIGIN}/embed/glider?fg=f00&amp;generation=8&amp;halfstep=1"`);
  });
});

test.runIf(hasPosixShells).each(['B3/S23:K30*+1,20', 'B3/S23:T30+5,20', 'MAP+/+/+w'])(
  'commands and snippets carry the rule %s whole',
  (rule) => {
    const settings = { start: '3o', rule };
    const lastArgument = (command) =>
      execFileSync('bash', ['-O', 'failglob', '-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' })
        .trim()
        .split('\n')
        .at(-1);
    const { iframe, markdown, webComponent } = snippetsFor(ORIGIN, settings, 'Title');
    const urls = [
      lastArgument(curlOf(ORIGIN, settings, 'Title')),
      /src="(.*?)"/.exec(iframe)[1],
      /\((.*)\)/.exec(markdown)[1],
    ];
    for (const url of urls) expect(formatRule(parseRule(new URL(url).searchParams.get('rule')))).toBe(rule);
    expect(lastArgument(panalCommandOf(settings, 'Title'))).toBe(rule);
    expect(webComponent).toContain(`rule="${rule}"`);
  },
);
