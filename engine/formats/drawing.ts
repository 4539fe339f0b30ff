// A board as lines of text, a row a line: `.#.`, `-X-`, `010`, `0 1 0`, `True,False`, or a spreadsheet's `,1,`.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import type { Point } from '../geometry.ts';
import { counted, quoted } from '../prose.ts';
import { markOf, type Row, readBoard } from './board.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import { COLUMNS_HEADING, isDrawn, isPunctuated, isRow, isRowOfSpaces, sizeAt } from './drawing-lines.ts';
import { withoutLabels } from './labels.ts';
import { isBlockLine } from './life-105.ts';
import { badLine, findLine, isBlank, isComment, isProse, type Line, linesOf, nextLine, wholeLine } from './lines.ts';
import { isBoard } from './list-or-board.ts';
import { isDeadMark, unknownMarks } from './marks.ts';
import { holdsCells, unreadCells } from './remarks.ts';
import type { Marks } from './values.ts';

const POSITION = /^[ \t]*!Position: (-?\d+),(-?\d+)[ \t]*$/m;
const SPACES = /\s+/;
const GENERATION_HEADING = /\b(gen\w*|step|round|tick|turn|iter\w*)\W*\d+$/i;
const BYTES_PER_FIELD = 16;

/** A drawing in its file. */
interface Drawing {
  readonly text: string;
  readonly top: Line;
  readonly marks?: Marks;
  /** What stands between cells, if anything does. */
  readonly separator?: string | RegExp;
}

export function readDrawing(text: string, first: Line, collector: Collector): ParsedPattern {
  const { marks } = collector.sources;
  const size = sizeAt(first, text, marks);
  const top =
    (size && nextLine(text, first, (line) => isRow(line, marks) || isRowOfSpaces(line, text, marks))) || first;
  const drawing = { text, top, marks, separator: separatorOf({ text, top, marks }) };
  refuseDoubtfulStart(drawing);
  collector.choice.findOwnRuleIn(text);
  const rows = withoutLabels(() => rowsOf(drawing, collector.budget), collector.states.count);
  if (!marks) refuseSpacesAsCells(drawing, rows);
  if (!marks && !size && !rows.hadLabels) refuseListWithStates(drawing, rows, collector);

  const position = POSITION.exec(text)?.slice(1).map(Number) as Point | undefined;
  const parsed = readBoard({ rows, corner: position }, collector);
  if (!size) return parsed;
  // Rows may leave out their last dead cells, so only the number of rows must be exact.
  const { width, height } = parsed.frame;
  const [one, other = one] = size;
  const fullWidth = one === height && other >= width ? other : other === height && one >= width ? one : undefined;
  if (fullWidth !== undefined) return { ...parsed, frame: { width: size.length > 1 ? fullWidth : width, height } };
  throw badLine(
    first,
    `gives the size ${quoted(first.text)}, but the drawing has ${counted(height, 'row')} of ${counted(width, 'cell')}`,
    'Send the whole drawing, or delete that line.',
  );
}

/** The lines that are rows, empty ones too, and the headings of MATLAB's columns. */
function* linesOfRows({ text, top, marks }: Drawing): Generator<Line> {
  const hasHashes = top.text.includes('#');
  for (const line of linesOf(text, top)) {
    if (isComment(line)) {
      const isAsLong = hasHashes && line.text.length === top.text.length && /^#\P{L}*$/u.test(line.text);
      if (isAsLong || isRow(line, marks)) yield line;
    } else if (!line.text.includes(' ') || !isProse(line) || isRow(line, marks) || COLUMNS_HEADING.test(line.text))
      yield line;
    else if (holdsCells(line) || resemblesRow(line, top, marks)) throw unreadCells(line);
  }
}

function* rowsOf(drawing: Drawing, budget: Budget): Generator<Row> {
  const rows = splitRows(drawing, budget);
  if (!/^[ \t]*Columns? \d/m.test(drawing.text)) return yield* rows;

  budget.hold('columns', BYTES_PER_FIELD * drawing.text.length, Number.POSITIVE_INFINITY);
  const joined: Array<{ where: string; cells: string[] }> = [];
  let y = 0;
  for (const { where, cells } of rows) {
    if (cells[0]?.startsWith('Column')) y = 0;
    else if (cells.length > 0) {
      joined[y] ??= { where, cells: [] };
      for (const cell of cells) joined[y].cells.push(cell);
      y++;
    }
  }
  yield* joined;
}

function* splitRows(drawing: Drawing, budget: Budget): Generator<Row> {
  const { text, top, separator } = drawing;
  // A spreadsheet's first rows may be all dead, and so only separators. Below a title, such a row is a gap.
  let from = top;
  for (const line of typeof separator === 'string' ? linesOf(text.slice(0, top.offset)) : []) {
    const isEmptyRow = isBlank(line) && wholeLine(text, line).includes(separator as string);
    if (isEmptyRow && from !== top) continue;
    from = isEmptyRow ? line : top;
    if (!isBlank(line) && !isComment(line)) break;
  }
  for (const line of linesOfRows({ ...drawing, top: from })) {
    budget.spend(COST.drawnLine);
    if (separator) budget.checkRoom(BYTES_PER_FIELD * line.text.length);
    yield { where: `Line ${line.number}`, cells: cellsOf(line, drawing) };
  }
}

function cellsOf(line: Line, { text, marks, separator }: Drawing): Row['cells'] {
  if (separator === '\t') return line.text + wholeLine(text, line) === '' ? [] : fieldsOf(wholeLine(text, line), '\t');
  if (separator) return line.text === '' ? [] : fieldsOf(withoutBorder(line.text, marks), separator);
  if (marks?.has(' ')) return withoutBorder(wholeLine(text, line), marks);
  if (/^(true|false|\d\.0+(e\+00?)?)$/i.test(line.text)) return markOf(line.text);
  return isPunctuated(line) ? withoutBorder(withoutQuotes(line.text, marks), marks) : line.text;
}

function fieldsOf(row: string, separator: string | RegExp): string[] {
  return row.split(separator).map(markOf);
}

/** A row of a program's source may be quoted, and a spreadsheet pads a row with separators. */
function withoutQuotes(row: string, marks?: Marks): string {
  const isPadding = (character: string): boolean => /[\s,;"']/.test(character) && !marks?.has(character);
  let [start, end] = [0, row.length];
  while (end > 0 && isPadding(row[end - 1])) end--;
  while (start < end && /["']/.test(row[start]) && isPadding(row[start])) start++;
  return row.slice(start, end);
}

function withoutBorder(row: string, marks?: Marks): string {
  const bare = row.trim();
  const hasBorder = bare.length > 1 && bare.startsWith('|') && bare.endsWith('|') && !marks?.has('|');
  return hasBorder ? bare.slice(1, -1) : row;
}

function separatorOf(drawing: Drawing): Drawing['separator'] {
  const { text, marks } = drawing;
  for (const line of linesOfRows(drawing)) {
    if (!isPunctuated(line) || isBlank(line) || !isRow(line, marks)) continue;
    const row = withoutBorder(withoutQuotes(line.text, marks), marks).trim();
    const separator = [...',;|\t'].find((character) => row.includes(character) && !marks?.has(character));
    if (separator) return separator;
    if (SPACES.test(row) && !marks?.has(' ')) return SPACES;
  }
  // In a spreadsheet with one live cell to a row, and that in the first column, the separators are all at the ends.
  const [, atEnd] = /^[ \t]*[^\s,;]([,;\t])\1*$/.exec(wholeLine(text, drawing.top)) ?? [];
  return atEnd && !marks?.has(atEnd) ? atEnd : undefined;
}

function refuseDoubtfulStart({ text, top, marks }: Drawing): void {
  if (!text.includes('\n')) {
    throw badLine(top, 'may be one row of cells or several run together', 'End each row with a line break.');
  }
  let above: Line | undefined;
  for (const line of linesOf(text.slice(0, top.offset))) above = line;
  if (above && !isComment(above) && isProse(above) && resemblesRow(above, top, marks)) throw unreadCells(above);
  if (marks) return;

  if (/^x ?$/.test(text.slice(top.offset))) {
    throw badLine(top, 'may be an RLE header that is cut off', 'Send the whole file.');
  }
  const block = text.includes('#') && findLine(text, isBlockLine);
  if (block) throw badLine(block, 'places a block of Life 1.05', 'Draw its rows with "." and "*".');
  const followsComment = /^#+$/.test(top.text) && /^[ \t]*#/m.test(text.slice(0, top.offset));
  if (followsComment && nextLine(text, top, isRow)?.text.length !== top.text.length) {
    throw badLine(top, 'could be a row of cells or the end of a comment', 'Begin comments with "!".');
  }
}

/** Words next to a drawing may be a row in unknown marks, as `tHt..` is, or end in a row, as `Glider: .O.` does. */
function resemblesRow({ text }: Line, top: Line, marks?: Marks): boolean {
  const signs = new Set([...top.text.slice(0, 200)].filter((mark) => /[^\p{L}\d\s,;"']/u.test(mark)));
  const shared = [...text.slice(0, 200)].filter((character) => signs.has(character)).length;
  if (!text.includes(' ') && shared > (text.length === top.text.length ? 0 : 2)) return true;

  const [before, end] = [text.slice(0, -top.text.length), text.slice(-top.text.length)];
  const isAlike = isDrawn({ text: end }, marks) && /\d/.test(end) === /\d/.test(top.text) && /^[^\s,;]/.test(end);
  return isAlike && /[\s:="']$/.test(before) && !GENERATION_HEADING.test(text);
}

/** Spaces are taken for gaps and indentation only where they could not be dead cells. */
function refuseSpacesAsCells(drawing: Drawing, rows: () => Iterable<Row>): void {
  const { top, separator } = drawing;
  if (typeof separator === 'string') return;
  const areNumbers = separator === SPACES && /^(\d|true|false)/i.test(top.text);
  let [doubtful, isUniform]: [Line | undefined, boolean] = [undefined, true];
  for (const line of linesOfRows(drawing)) {
    if (isBlank(line) || COLUMNS_HEADING.test(line.text)) continue;
    if (line.indent !== top.indent && !areNumbers) doubtful ??= line;
    isUniform &&= line.indent === top.indent && line.text === top.text;
  }
  if (separator === SPACES && !(areNumbers && isUniform) && !hasDeadMark(rows())) doubtful ??= top;
  if (separator === SPACES && !areNumbers) doubtful ??= findLine(drawing.text, (line) => hasWord(line, top));
  if (!doubtful) return;

  const used = new Set(' ');
  for (const line of linesOfRows(drawing))
    for (const mark of line.text.slice(0, 200)) if (used.size < 20) used.add(mark);
  throw unknownMarks(`Line ${doubtful.number}`, [...used]);
}

function hasDeadMark(rows: Iterable<Row>): boolean {
  for (const { cells } of rows)
    for (const mark of cells) if (isDeadMark(mark) || /^[2-9]|^\d\d/.test(mark)) return true;
  return false;
}

/** Among cells with spaces between them, are two side by side? */
function hasWord(line: Line, top: Line): boolean {
  return (
    line.number >= top.number && /[^\s"'|]{2}/.test(line.text) && (isRow(line) || !(isComment(line) || isProse(line)))
  );
}

/** Three numbers to a line could be x, y and a state. */
function refuseListWithStates({ top }: Drawing, rows: () => Iterable<Row>, collector: Collector): void {
  function* triples(): Generator<string[]> {
    for (const { cells } of rows()) {
      if (typeof cells === 'string' || !cells.some(Boolean)) continue;
      yield cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
    }
  }
  let hasState = false;
  for (const fields of triples()) {
    if (fields.length !== 3 || fields.some((field) => !/^\d+$/.test(field))) return;
    hasState ||= fields.some((field) => Number(field) > 1);
  }
  if (!hasState || isBoard(triples(), 'lines', collector)) return;
  const remedy = 'For a list, name the columns in a heading, such as x,y,state or x,y,id. For a board, give its rule.';
  throw badLine(top, 'has a third column, which could be a state', remedy);
}
