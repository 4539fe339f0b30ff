// Where one board of a printout ends and the next begins.

import { PanalError } from '../../errors.ts';
import type { Phrases } from '../phrases.ts';
import type { PrintedLine } from './lines.ts';
import { commonest, type Rows } from './rows.ts';

/** One way to divide the rows into boards. */
export interface Cut {
  /** For each board, the line of each row, or −1 for a dead row that was left out. */
  readonly boards: ReadonlyArray<readonly number[]>;
  /** Whether dead rows at the top and the bottom of every board may be only gaps. */
  readonly mayHaveGaps?: boolean;
  /** Whether nothing in the text shows the cut, so that only a rule which fits can confirm it. */
  readonly isGuess?: boolean;
  /** Whether an unfinished board at the end was left out. */
  readonly isCutShort?: boolean;
}

const MOST_HEIGHTS = 24;

export function cutsOf(lines: readonly PrintedLine[], { rows, marks, isTrimmed }: Rows, say: Phrases): Cut[] {
  const dead = [...marks.keys()].filter((mark) => marks.get(mark) === 0);
  const isDead = (line: number): boolean => [...(rows[line] ?? '')].every((mark) => dead.includes(mark));
  let groups = isTrimmed ? betweenOtherLines(rows) : betweenWiderGaps(lines, rows);
  if (isTrimmed) {
    // Empty lines between a footer and a heading are no board.
    const height = commonest(groups.filter((group) => !group.every(isDead)).map((group) => group.length));
    groups = groups.filter((group) => !group.every(isDead) || group.length >= height - 1);
  }
  if (groups.length < 2) return byHeight(groups[0] ?? [], isDead, isTrimmed === true);

  const height = commonest(groups.map((group) => group.length));
  const last = groups.length - 1;
  // Empty lines may be missing, or be more, at either end of the whole text.
  const evened = groups.map((group, at) => {
    const [extra, missing] = [group.length - height, Array(Math.max(0, height - group.length)).fill(-1)];
    if (!isTrimmed) return group;
    if (at === 0 && group[0] === 0 && group.slice(0, Math.max(0, extra)).every(isDead))
      return [...missing, ...group].slice(-height);
    return at === last && group.slice(height).every(isDead) ? [...group, ...missing].slice(0, height) : group;
  });
  const odd = evened.findIndex((group, at) => group.length > height || (group.length < height && at < last));
  if (odd >= 0) throw new PanalError('bad-pattern', say.refusals.unevenBoard(odd + 1, groups[odd].length, height));
  const whole = evened[last].length === height ? [{ boards: evened, mayHaveGaps: isTrimmed }] : [];
  const isShort = groups[last].length < height && last > 1;
  return [...whole, ...(isShort ? [{ boards: evened.slice(0, -1), mayHaveGaps: isTrimmed, isCutShort: true }] : [])];
}

function betweenOtherLines(rows: Rows['rows']): number[][] {
  const groups: number[][] = [];
  for (const [line, row] of rows.entries()) {
    if (row === undefined) continue;
    if (rows[line - 1] === undefined) groups.push([]);
    groups[groups.length - 1].push(line);
  }
  return groups;
}

/** Rows may have something between them too, such as an empty line. What is most often there does not part boards. */
function betweenWiderGaps(lines: readonly PrintedLine[], rows: Rows['rows']): number[][] {
  const places = rows.flatMap((row, line) => (row === undefined ? [] : [line]));
  const gaps = places.map((line, at) =>
    lines
      .slice(at === 0 ? line : places[at - 1] + 1, line)
      .map(({ text }) => `${text.trim().replace(/\d+/g, '0')}\n`)
      .join(''),
  );
  const usual = gaps.includes('', 1) ? '' : commonest(gaps.slice(1));
  const groups: number[][] = [];
  for (const [at, line] of places.entries()) {
    if (at === 0 || gaps[at] !== usual) groups.push([]);
    groups[groups.length - 1].push(line);
  }
  return groups;
}

/** With nothing between boards but perhaps a line that looks like a dead row, any height that divides them may be right. */
function byHeight(lines: readonly number[], isDead: (line: number) => boolean, isTrimmed: boolean): Cut[] {
  const dead = lines.map(isDead);
  const cuts: Cut[] = [];
  let spacedHeight: number | undefined;
  for (let height = 2; height < lines.length && cuts.length < MOST_HEIGHTS; height++) {
    const count = Math.ceil(lines.length / height);
    const firsts = Array.from({ length: count }, (_, board) => board * height);
    const missing = count * height - lines.length;
    const hasGaps = [0, height - 1].some((row) => firsts.every((first) => dead[first + row] ?? true));
    if (missing > 0 && !(hasGaps && (isTrimmed || missing === 1))) continue;
    const boards = firsts.map((first) => Array.from({ length: height }, (_, row) => lines[first + row] ?? -1));
    // Empty lines at the very end are no board.
    if (missing > 1 && boards[count - 1].every(isDead)) boards.pop();
    if (boards.length < 2) continue;
    const isPlain = hasGaps && isTrimmed && boards.length > 2;
    cuts.push({ boards, mayHaveGaps: hasGaps, isGuess: !isPlain || spacedHeight !== undefined });
    if (isPlain) spacedHeight ??= height;
  }
  return cuts;
}
