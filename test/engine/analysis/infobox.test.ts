import { expect, test } from 'vitest';
import { arrangementsOf } from '../../../engine/rules/arrangements.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { askJson } from '../../support/ask.ts';
import { naiveInfobox, naiveMod, naivePhases } from '../../support/infobox.ts';

const studyOf = (start, query = '') => {
  const { cells, rule } = askJson(`${start}/0/cells${query}`);
  return { cells, rule: parseRule(rule), analysis: askJson(`${start}/analysis${query}`) };
};

const SQUARE = ['block', 'blinker', 'pulsar', 'pentadecathlon', 'unix', 'pinwheel', 'glider', 'lwss', 'copperhead'];
const OTHER_RULES = ['tlife-t', 'b0-spaceship', 'move-jellyfish'];
const HEXAGONAL = ['hex-period-12', 'hex-isotropic-glider'];

test('the figures that LifeWiki gives', () => {
  expect(askJson('glider/analysis')).toMatchObject({ mod: 2, heat: 4, box: { width: 3, height: 3 }, symmetry: 'C1' });
  expect(askJson('pulsar/analysis')).toMatchObject({ mod: 3, rotor: 64, stator: 24, minPopulation: 48 });
  expect(askJson('gosper-gun/analysis')).toMatchObject({ growth: { rate: 5 }, heat: null, rules: null });
});

test.each([...SQUARE, ...OTHER_RULES, ...HEXAGONAL])('%s is as the naive simulator finds it', (start) => {
  const { cells, rule, analysis } = studyOf(start);
  expect(analysis).toMatchObject(naiveInfobox(cells, rule, analysis.period));
  if (rule.neighbourhood === 'moore') expect(analysis.mod).toBe(naiveMod(cells, rule, analysis.period));
  else expect(analysis.symmetry).toBeNull();
});

test.each(['block', 'blinker', 'glider', 'lwss', 'pinwheel', ...OTHER_RULES, 'hex-isotropic-glider'])(
  '%s evolves the same in its least and greatest rules, and in none a transition beyond',
  (start) => {
    const { cells, rule, analysis } = studyOf(start);
    const run = (outcomes) => JSON.stringify(naivePhases(cells, { ...rule, outcomes }, analysis.period));
    const transitions = arrangementsOf(rule.neighbourhood).map((name, index) => `${index & 16} ${name}`);
    const expected = run(rule.outcomes);
    for (const [end, outcome] of [
      ['min', 1],
      ['max', 0],
    ]) {
      const { outcomes } = parseRule(analysis.rules[end]);
      expect(run(outcomes)).toBe(expected);
      // B0 and, with it, S8 decide the background, which the cells that are listed do not show.
      const isOfBackground = (name) => name === '0 0' || (outcomes[0] === 1 && name === transitions[511]);
      for (const name of new Set(
        transitions.filter((name, index) => outcomes[index] === outcome && !isOfBackground(name)),
      )) {
        expect(run(outcomes.map((was, index) => (transitions[index] === name ? 1 - was : was))), name).not.toBe(
          expected,
        );
      }
    }
  },
);

test('on a grid, what touches an edge has no mod, box or rules', () => {
  expect(askJson('blinker/analysis?rule=mini')).toMatchObject({ mod: 1, heat: 4, box: { width: 3, height: 3 } });
  const { cells, rule, analysis } = studyOf('glider', '?rule=life:T8,8');
  expect(analysis).toMatchObject({ ...naiveInfobox(cells, rule, 32), mod: null, box: null, rules: null });
  expect(askJson('block/analysis?rule=mini&update=inplace')).toMatchObject({ stator: 4, heat: 0, rules: null });
});

test('a cell that only a one-sided rule can move has no isotropic rules', () => {
  expect(askJson('o!/analysis?rule=W16')).toMatchObject({ rules: null, symmetry: 'D8_1' });
});

test.each([
  ['eater', 'C1'],
  ['boat', 'D2_x'],
  ['3o-bo', 'D2_+1'],
  ['4o-b2o', 'D2_+2'],
  ['2o-b2o', 'C2_2'],
  ['2o-bo-b2o', 'C2_1'],
  ['toad', 'C2_4'],
  ['blinker', 'D4_+1'],
  ['beehive', 'D4_+2'],
  ['4o-4o', 'D4_+4'],
  ['ship', 'D4_x1'],
  ['beacon', 'D4_x4'],
  ['koks-galaxy', 'C4_1'],
  ['bo-b3o-3o-2bo', 'C4_4'],
  ['tub', 'D8_1'],
  ['block', 'D8_4'],
])('the symmetry of %s is %s', (start, symmetry) => {
  expect(askJson(`${start}/analysis`).symmetry).toBe(symmetry);
});
