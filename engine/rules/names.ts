// The rules that people call by name.

export const NAMED_RULES: Readonly<Record<string, string>> = {
  life: 'B3/S23',
  bees: 'B234/S23H',
  mini: 'B3/S23:T33,33',
  highlife: 'B36/S23',
  seeds: 'B2/S',
  'day-and-night': 'B3678/S34678',
  'life-without-death': 'B3/S012345678',
  replicator: 'B1357/S1357',
  '2x2': 'B36/S125',
  '34-life': 'B34/S34',
  anneal: 'B4678/S35678',
  coral: 'B3/S45678',
  diamoeba: 'B35678/S5678',
  drylife: 'B37/S23',
  gnarl: 'B1/S1',
  maze: 'B3/S12345',
  mazectric: 'B3/S1234',
  morley: 'B368/S245',
  'pedestrian-life': 'B38/S23',
  amoeba: 'B357/S1358',
  antilife: 'B0123478/S01234678',
  assimilation: 'B345/S4567',
  coagulations: 'B378/S235678',
  dotlife: 'B3/S023',
  eightlife: 'B3/S238',
  flock: 'B3/S12',
  fredkin: 'B1357/S02468',
  honeylife: 'B38/S238',
  'live-free-or-die': 'B2/S0',
  'long-life': 'B345/S5',
  lowdeath: 'B368/S238',
  move: 'B368/S245',
  'pseudo-life': 'B357/S238',
  serviettes: 'B234/S',
  stains: 'B3678/S235678',
  vote: 'B5678/S45678',
  'walled-cities': 'B45678/S2345',
  tlife: 'B3/S2-i34q',
  'just-friends': 'B2-a/S12',
  snowflakes: 'B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e',
  leaplife: 'B2n3/S23-q',
  salad: 'B2i34c/S2-i3',
  omosso: 'B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n',
  'brians-brain': '/2/3',
  'star-wars': '345/2/4',
  bosco: 'R5,C0,M1,S34..58,B34..45,NM',
  wireworld: 'WireWorld',
  'langtons-ant': 'Langtons-Ant',
};

/** A name, however it is spaced and capitalised: "Day & Night" is `day-and-night`. */
function nameKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^conway(['’]?s)?(\W*(game\W*of\W*)?life)?$/, 'life')
    .replaceAll('&', 'and')
    .replace(/[\s_'’-]/g, '');
}

const RULES_BY_KEY = new Map(Object.entries(NAMED_RULES).map(([name, rule]) => [nameKey(name), rule]));

/** The spelling that a name stands for. */
export function ruleNamed(name: string): string | undefined {
  return RULES_BY_KEY.get(nameKey(name));
}
