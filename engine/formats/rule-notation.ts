import { PanalError } from '../errors.ts';
import { LIMITS, pastLimit } from '../limits.ts';
import { type Grid, isPlane, NEIGHBOURS, type Neighbourhood, PLANE, type Rule } from '../rule.ts';
import { listed, nearest, quoted } from '../words.ts';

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
};

/** A name, however it is spaced and capitalised: "Day & Night" is `day-and-night`. */
function nameKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^conway(['’]?s)?\W*(game\W*of\W*)?(life)?$/, 'life')
    .replaceAll('&', 'and')
    .replace(/[\s_-]/g, '');
}

const RULES_BY_KEY = new Map(Object.entries(NAMED_RULES).map(([name, rule]) => [nameKey(name), rule]));

const SUFFIXES: Readonly<Record<Neighbourhood, string>> = { moore: '', hexagonal: 'H', 'von-neumann': 'V' };

/** As in Golly, one of the two letters is enough, and a list that is left out is empty. */
const SPELLINGS = [
  /^b(?<birth>\d*)(?:[/_,]?s|\/)(?<survival>\d*)(?<suffix>[hv]?)$/,
  /^s?(?<survival>\d*)\/b?(?<birth>\d*)(?<suffix>[hv]?)$/,
  /^s(?<survival>\d*)[_,]?b(?<birth>\d*)(?<suffix>[hv]?)$/,
  /^(?:b(?<birth>\d+)|s(?<survival>\d+))(?<suffix>[hv]?)$/,
];

const UNSUPPORTED_FAMILIES: ReadonlyArray<readonly [RegExp, string]> = [
  [/^r\d+,|^\d+(,\d+){4}$|^r\d+b\d+t\d+/, 'Larger than Life rules'],
  [/^[^/]*\/[^/]*\/[cg]?\d+[hv]?$|^g\d+b|^b\d*s\d*[cg]\d+[hv]?$/, 'Generations rules'],
  [/^map[\w+/=]{6,}$/, 'MAP (non-totalistic) rules'],
  [
    /^(?=.*\d-?[aceijkmnopqrtwyz])[bs]?(\d-?[aceijkmnopqrtwyz]*)*(\/|[/_]?[bs])(\d-?[aceijkmnopqrtwyz]*)*h?$/,
    'Isotropic non-totalistic rules',
  ],
  [/^b\d*\/?s\d*l[a-z]?$/, 'Triangular rules'],
  [/^w\d+$/, 'One-dimensional rules'],
  [
    /^(wireworld|briansbrain|starwars|langton|codd|jvn|nobili|hutton|.*investigator$)/,
    'Multi-state rules and rule tables',
  ],
];

const UNSUPPORTED_GRIDS: Readonly<Record<string, string>> = {
  k: 'Klein bottle',
  c: 'cross-surface',
  s: 'sphere',
};

const LONGEST_RULE = 200;
const RULE_REMEDY = 'Use a two-state outer-totalistic rule, such as B3/S23, B234/S23H or B13/S012V.';

/** Golly's History and Super rules draw in extra states on top of a two-state rule. */
const HISTORY_SUFFIX = /(?:history|super)(?=\s*(:|$))/i;

export function isHistoryRule(text: string): boolean {
  return HISTORY_SUFFIX.test(text);
}

/**
 * Reads a rule in any of its usual spellings.
 *
 * @example parseRule('23/36'), parseRule('b234s23h'), parseRule('life:T40,30')
 */
export function parseRule(text: string): Rule {
  if (text.length > LONGEST_RULE) {
    throw new PanalError('bad-rule', `The rule ${quoted(text)} is too long to be one. ${RULE_REMEDY}`);
  }
  const [name, ...grids] = text.replace(HISTORY_SUFFIX, '').split(':');
  const [notation, namedGrid] = (RULES_BY_KEY.get(nameKey(name)) ?? name).split(':');
  const gridText = grids.length > 0 ? grids.join(':') : namedGrid;
  return {
    ...parseTransitions(notation.replace(/\s/g, '').toLowerCase(), quoted(text.trim())),
    grid: gridText === undefined ? PLANE : parseGrid(gridText),
    update: 'together',
  };
}

function parseTransitions(notation: string, shown: string): Omit<Rule, 'grid' | 'update'> {
  const parts = SPELLINGS.map((spelling) => spelling.exec(notation)?.groups).find(Boolean);
  if (!parts) throw unreadable(notation, shown);

  const neighbourhood = parts.suffix === 'h' ? 'hexagonal' : parts.suffix === 'v' ? 'von-neumann' : 'moore';
  const birth = maskOf(parts.birth ?? '', neighbourhood, shown);
  if (birth & 1) {
    throw new PanalError(
      'unsupported-rule',
      `B0 rules are not supported: in ${shown} all of empty space is born at once. Use a rule without B0.`,
    );
  }
  return { birth, survival: maskOf(parts.survival ?? '', neighbourhood, shown), neighbourhood };
}

function maskOf(digits: string, neighbourhood: Neighbourhood, shown: string): number {
  const most = NEIGHBOURS[neighbourhood].length;
  let mask = 0;
  for (const count of [...digits].map(Number)) {
    if (count > most) {
      const kind = { moore: '', hexagonal: 'hexagonal ', 'von-neumann': 'von Neumann ' }[neighbourhood];
      throw new PanalError(
        'bad-rule',
        `In the rule ${shown}, count ${count} exceeds the ${most} ${kind}neighbours of a cell. Use digits up to ${most}.`,
      );
    }
    mask |= 1 << count;
  }
  return mask;
}

function unreadable(notation: string, shown: string): PanalError {
  const family = UNSUPPORTED_FAMILIES.find(([spelling]) => spelling.test(notation))?.[1];
  if (family) {
    return new PanalError('unsupported-rule', `Unsupported rule ${shown}. ${family} are not supported. ${RULE_REMEDY}`);
  }
  const names = listed(nearest(notation, Object.keys(NAMED_RULES), 3), 'or');
  return new PanalError(
    'bad-rule',
    `Unknown rule ${shown}: it is neither B/S notation nor a known name, and rule tables are not supported. Write it like B36/S23, or use a name such as ${names}.`,
  );
}

function parseGrid(text: string): Grid {
  const notation = text.trim().toLowerCase();
  const shown = quoted(`:${text.trim()}`);
  const remedy = 'Use :T40,30 for a torus or :P40,30 for walls.';
  const match = /^([tp])\s*(\d+)(?:\s*[,x]\s*(\d+))?$/.exec(notation);
  if (!match) {
    // A "+" in a URL arrives as a space.
    const shifted = /^t[\d,]*\d[+ -]\d/.test(notation) ? 'shifted torus' : undefined;
    const topology = shifted ?? (/^.\d/.test(notation) ? UNSUPPORTED_GRIDS[notation[0]] : undefined);
    throw topology
      ? new PanalError(
          'unsupported-rule',
          `Unsupported topology ${notation[0].toUpperCase()} (${topology}) in ${shown}. ${remedy}`,
        )
      : new PanalError('bad-rule', `The grid ${shown} cannot be read. ${remedy}`);
  }
  const grid = { width: Number(match[2]), height: Number(match[3] ?? match[2]), wraps: match[1] === 't' };
  if (Math.max(grid.width, grid.height) > LIMITS.gridSide) {
    throw pastLimit(
      LIMITS,
      'gridSide',
      `The grid ${shown} is too large`,
      'Use a smaller one, or 0 for an infinite side.',
    );
  }
  return isPlane(grid) ? PLANE : grid;
}

/** The canonical spelling, as Golly writes it. */
export function formatRule({ birth, survival, neighbourhood, grid }: Rule): string {
  const digits = (mask: number): string => [...'012345678'].filter((count) => (mask >> Number(count)) & 1).join('');
  const suffix = isPlane(grid) ? '' : `:${grid.wraps ? 'T' : 'P'}${grid.width},${grid.height}`;
  return `B${digits(birth)}/S${digits(survival)}${SUFFIXES[neighbourhood]}${suffix}`;
}

/** No notation has a place for `update=inplace`, so a file says it in a comment that begins with `mark`. */
export function updateComment({ update }: Rule, mark: string): string {
  return update === 'inplace' ? `${mark}Update: inplace\n` : '';
}

export function saysInPlace(file: string): boolean {
  return /(#C |!)Update: inplace/i.test(file);
}
