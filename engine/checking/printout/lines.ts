// Which lines of a printout are rows of cells, and with which marks. The rest are headings, borders and gaps.

import type { Marks } from '../../formats/values.ts';

/** What stands between cells or around them, unless it is given as a mark. */
const PUNCTUATION = ' \t\u00a0,;:|│┃║[]"\'';
const BARS = /^[|│┃║[].*[|│┃║\]]$/;
const RULED = /^[-=+_~\u2500-\u257f]+$/;
const ROW_NUMBER = /^[|│]?\s*(?:row ?)?\[?(\d{1,4}),?\]?(?:\s*[:)]|(?=[\s|│,])|$)/i;
/** A set of marks is only tried if it has this share of the best one's votes. */
const LEAST_SHARE = 1 / 8;
const MOST_GUESSES = 3;
const RULER = /^([*#=+@])\1{7,999}$/;

export interface PrintedLine {
  readonly text: string;
  /** If the line has marks and nothing else, what lies within its border. */
  readonly cells?: string;
  /** A line that is white space within a border is a row too. */
  readonly hasBorder?: boolean;
}

/** Rows are numbered if three lines in a row are. Then no other line is a row. */
export function withoutRowNumbers(lines: readonly string[]): Array<{ text: string; mayBeRow: boolean }> {
  const filled = lines.flatMap((text, at) => (/[^\s+=\u2500-\u257f-]/.test(text) ? [at] : []));
  const labels = filled.map((at) => ROW_NUMBER.exec(lines[at]));
  const follows = (at: number): boolean => Number(labels[at]?.[1]) === Number(labels[at - 1]?.[1]) + 1;
  const isThird = (at: number): boolean => follows(at) && follows(at - 1) && Number(labels[at]?.[1]) > 1;
  if (!labels.some((label, at) => isThird(at) && label?.[0] !== lines[filled[at]].trimEnd()))
    return lines.map((text) => ({ text, mayBeRow: true }));

  const numbered = filled.flatMap((line, at) =>
    follows(at) || follows(at + 1) ? [{ line, length: labels[at]?.[0].length ?? 0 }] : [],
  );
  // Numbers that are aligned on the left are followed by padding, which makes the lines equally long.
  const isEven = numbered.every(({ line }) => lines[line].length === lines[numbered[0].line].length);
  const widest = numbered.reduce((most, { length }) => Math.max(most, length), 0);
  const unnumbered = lines.map((text) => ({ text, mayBeRow: false }));
  for (const { line, length } of numbered) {
    const rest = lines[line].slice(length);
    const isPadded = isEven && rest.slice(0, widest - length).trim() === '';
    unnumbered[line] = { text: (isPadded ? rest.slice(widest - length) : rest) || ' ', mayBeRow: true };
  }
  return unnumbered;
}

/** The likeliest marks first: two, or one if the other is a space. */
export function guessMarks(lines: readonly string[]): string[][] {
  const votes = new Map<string, { lines: number; different: Set<string> }>();
  for (const line of lines) {
    for (const key of signsIn(line)) {
      const vote = votes.get(key) ?? { lines: 0, different: new Set() };
      votes.set(key, { lines: vote.lines + 1, different: vote.different.add(line) });
    }
  }
  // A border is the same line again and again, and each heading is another. Rows are many, and differ.
  const scoreOf = (key: string): number => {
    const own = [...new Set([key, ...key])].flatMap((part) => votes.get(part) ?? []);
    const [count, different] = own.reduce(([a, b], vote) => [a + vote.lines, b + vote.different.size], [0, 0]);
    return (count * different) / (RULED.test(key) ? 4 : 1);
  };
  const ranked = [...votes.keys()].map((key) => ({ key, score: scoreOf(key) })).sort((a, b) => b.score - a.score);
  return ranked
    .filter(({ score }) => score >= LEAST_SHARE * ranked[0].score)
    .slice(0, MOST_GUESSES)
    .map(({ key }) => [...key]);
}

/** The one or two characters that a line is drawn with. One at both its ends may be a border, so it is tried without that too. */
function signsIn(line: string): Set<string> {
  const bare = line.trim();
  const signsOf = (text: string): string[] | undefined => {
    const signs: string[] = [];
    for (const character of text) {
      if (!signs.includes(character) && !PUNCTUATION.includes(character) && signs.push(character) > 2) return undefined;
    }
    return signs.sort();
  };
  const texts = hasEqualEnds(bare) ? [bare, bare.slice(1, -1)] : [bare];
  return new Set(texts.flatMap((text) => signsOf(text)?.join('') || []));
}

function hasEqualEnds(bare: string): boolean {
  return bare.length > 2 && bare[0] === bare.at(-1);
}

/** @param marks Those that show, which a space does not. */
export function classify(text: string, marks: Marks): PrintedLine {
  const bare = text.trim();
  const hasBorder = !marks.has(bare[0]) && (BARS.test(bare) || (hasEqualEnds(bare) && !/[,;'"]/.test(bare[0])));
  const cells = hasBorder ? bare.slice(1, -1) : text;
  let hasMark = false;
  for (const character of cells) {
    if (marks.has(character)) hasMark = true;
    else if (!PUNCTUATION.includes(character)) return { text };
  }
  return hasMark || hasBorder || bare === '' ? { text, cells, hasBorder } : { text };
}

/** A ruled line may be drawn with a cell's mark, as `*****` is. It is told from a row by coming at regular intervals. */
export function withoutRulers(lines: readonly PrintedLine[]): readonly PrintedLine[] {
  const solid = new Map<string, number[]>();
  for (const [at, { text, cells }] of lines.entries()) {
    if (!cells || !RULER.test(text)) continue;
    if (!solid.get(text)?.push(at)) solid.set(text, [at]);
  }
  for (const [ruler, places] of solid) {
    // A frame has two to a board.
    const isRegular = [1, 2].some((count) => {
      const period = places[count] - places[0];
      const spansAll = places[0] <= period && lines.length - places[places.length - 1] <= period + 2;
      return period > 3 && spansAll && places.slice(count).every((at, index) => at - places[index] === period);
    });
    if (!isRegular) continue;
    const rest = lines.map((line) => (line.text === ruler ? { text: ruler } : line));
    const isFramed = ({ text, cells }: PrintedLine): boolean =>
      !cells?.trim() || (text.length === ruler.length && text[0] === ruler[0] && hasEqualEnds(text));
    if (!rest.every(isFramed)) return rest;
    return rest.map((line) =>
      line.cells?.trim() ? { ...line, cells: line.text.slice(1, -1), hasBorder: true } : line,
    );
  }
  return lines;
}
