// A cell a line, as `x,y` or `x y`: CSV, Life 1.06, lists as people type them, and named columns.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { COST } from '../costs.ts';
import { counted, quoted } from '../prose.ts';
import { listsStates } from '../rules/live-cells.ts';
import type { Rule } from '../rules/rule.ts';
import { writeList } from './cell-list.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import { readDrawing } from './drawing.ts';
import type { PatternFormat } from './format.ts';
import { badLine, contentLines, findLine, isBlank, isComment, type Line, linesOf, nextLine } from './lines.ts';
import { isBoard } from './list-or-board.ts';
import { DOUBTFUL_REMEDY, findAxes, OtherFields, X_NAME, Y_NAME } from './records.ts';

const SEPARATORS = /[\s,;|"']+/;
/** Brackets go around a pair. Around one number they may be an accountant's minus sign. */
const BRACKETED = /^[([](.*)[)\]][,;]?$/;
/** Programs write 30 as 30.0 or 3.0e+01, and may use a true minus sign. 1.000 could be a thousand. */
const NUMBER = /^[+−-]?\d+(\.00?|(\.\d+)?e\+?\d\d?)?$/i;
const LOOKS_NUMERIC = /^[+−-]?\d[\d.e+]*$/i;
/** In XLife this moves the cells after it, and Golly ignores it. */
const OFFSET_LINE = /^#[PR]\s+(?!0\s+0$)-?\d+\s+-?\d+$/;
const REMEDY = 'Give one cell a line, as two whole numbers such as 3,-12.';
const MOST_COLUMNS = 100;

export const coordinates = {
  name: 'coordinates',
  beginsAt(line, text) {
    const [first, second = '0'] = fieldsOf(line.text);
    const areNumbers = LOOKS_NUMERIC.test(first) && LOOKS_NUMERIC.test(second);
    return areNumbers || xFieldOf(line) !== undefined || columnsAt(line, text) !== undefined;
  },
  *laterPatterns(text, first) {
    // A second pattern repeats the first one's header or heading.
    const heading = /[a-df-z]/i.test(first.text) ? first.text : undefined;
    // Only its beginning is sought, since a search for a long heading can take the square of its length.
    const mayRepeat = heading && text.includes(heading.slice(0, 32), first.offset + first.indent + heading.length);
    if (!text.includes('#Life') && !mayRepeat) return;
    let hasCells = false;
    for (const line of linesOf(text, first)) {
      const isHeader = line.text.startsWith('#Life 1.0') || line.text === heading;
      if (isHeader && hasCells) yield line.offset;
      hasCells = !isHeader && (hasCells || isData(line));
    }
  },
  read(text, first, collector) {
    collector.choice.findOwnRuleIn(text);
    const columns = columnsAt(first, text);
    if (columns) return readColumns(text, first, columns, collector);
    return readIfBoard(text, first, collector) ?? readPairs(text, first, collector);
  },
  writer: {
    suffix: 'csv',
    mediaType: 'text/csv; charset=utf-8',
    route: 'cells',
    write: writeCsv,
  },
} as const satisfies PatternFormat;

/** Splits off only a line's first few fields, which is enough to tell whether it has too many. */
function fieldsOf(text: string): string[] {
  return (BRACKETED.exec(text)?.[1] ?? text).split(SEPARATORS, 5).filter((field) => field !== '');
}

/** Which field is x, if this line names the two columns. It may do so in a comment, as NumPy does. */
function xFieldOf(line: Line): number | undefined {
  const fields = fieldsOf(line.text.replace(/^#/, ''));
  if (fields.length !== 2) return undefined;
  return [0, 1].find((field) => X_NAME.test(fields[field]) && Y_NAME.test(fields[1 - field]));
}

function isData(line: Line): boolean {
  return !isBlank(line) && !isComment(line);
}

/** Two columns with no heading may be a board. */
function readIfBoard(text: string, first: Line, collector: Collector): ParsedPattern | undefined {
  const isHeading = (line: Line): boolean => line.text.startsWith('#Life') || xFieldOf(line) !== undefined;
  if (/^[([]/.test(first.text) || findLine(text.slice(0, first.offset), isHeading)) return undefined;
  function* rows(): Generator<string[]> {
    for (const line of contentLines(text, first)) {
      collector.budget.spend(COST.boardRow);
      yield fieldsOf(line.text);
    }
  }
  if (fieldsOf(first.text).length !== 2 || !isBoard(rows(), 'lines', collector)) return undefined;
  return readDrawing(text, first, collector);
}

function readPairs(text: string, first: Line, collector: Collector): ParsedPattern {
  let xField = 0;
  for (const line of linesOf(text)) {
    const heading = line.number <= first.number ? xFieldOf(line) : undefined;
    xField = heading ?? xField;
    if (line.number > first.number && isComment(line) && OFFSET_LINE.test(line.text)) {
      throw badLine(line, 'moves the cells after it in XLife, but not in Golly', 'Add the offset to those cells.');
    }
    if (heading !== undefined || line.number < first.number || isComment(line)) continue;
    const fields = fieldsOf(line.text);
    if (fields.length === 0) continue;
    collector.budget.spend(COST.csvField * fields.length);
    const numbers = [wholeNumberOf(fields[0], line), wholeNumberOf(fields[1] ?? '0', line)];
    if (fields.length < 2) throw badLine(line, 'has no y coordinate', REMEDY);
    if (fields.length > 2) {
      const remedy = 'Name the columns in a heading, such as x,y,state or x,y,id.';
      throw badLine(line, 'has a third column, which could be a state', remedy);
    }
    collector.addRun(numbers[xField], numbers[1 - xField], 1);
  }
  return collector.finish({ absolute: true });
}

function wholeNumberOf(field: string, line: Line): number {
  const number = Number(field.replace('−', '-'));
  if (NUMBER.test(field) && number === Math.trunc(number)) return number;
  throw badLine(line, `has ${quoted(field)}, which is not a whole number`, REMEDY);
}

/** Columns under a heading that names x, y and others. */
interface Columns {
  readonly names: readonly string[];
  readonly axes: readonly [x: number, y: number];
  split(line: Line): string[];
}

function columnsAt(heading: Line, text: string): Columns | undefined {
  if (!X_NAME.test(heading.text) || !Y_NAME.test(heading.text)) return undefined;
  const separator = [...'\t;|,'].find((candidate) => heading.text.includes(candidate));
  const field = separator
    ? new RegExp(`(?<=^|[${separator}])(?: *"(?:[^"]|"")*")?[^${separator}]*`, 'g')
    : /"[^"]*"|\S+/g;
  const split = ({ text: row, offset, indent }: Line): string[] => {
    const fields: string[] = [];
    // A tab at the start of a line ends an empty field.
    const whole = separator === '\t' ? text.slice(offset, offset + indent) + row : row;
    for (const [value] of whole.matchAll(field)) {
      if (
        fields.push(
          value
            .trim()
            .replace(/^["'](.*)["']$/, '$1')
            .trim(),
        ) > MOST_COLUMNS
      )
        break;
    }
    while (fields.at(-1) === '') fields.pop();
    return fields;
  };
  const names = split(heading);
  const axes = findAxes(names);
  if (!axes || (names.length < 3 && xFieldOf(heading) !== undefined)) return undefined;
  // A title can mention x and y too, but numbers do not line up under them.
  const next = nextLine(text, heading, isData);
  if (!next && names.join() === 'x,y,state') return { names, axes, split };
  const values = next ? split(next) : [];
  const isFull = separator ? values.length > Math.max(...axes) : values.length === names.length;
  const linesUp = isFull && axes.some((at) => LOOKS_NUMERIC.test(values[at]));
  const isProse = axes.some((at) => names[at].split(' ').length > 2);
  return linesUp && !isProse ? { names, axes, split } : undefined;
}

function readColumns(
  text: string,
  heading: Line,
  { names, axes, split }: Columns,
  collector: Collector,
): ParsedPattern {
  const others = new OtherFields();
  const hasSeparator = /[\t;|,]/.test(heading.text);
  for (const line of linesOf(text, heading)) {
    const values = split(line);
    // A label in the first column may begin with "#".
    const isLabelled = hasSeparator && axes.every((at) => LOOKS_NUMERIC.test(values[at]));
    if (line.number === heading.number || values.length === 0 || !(isData(line) || isLabelled)) continue;
    collector.budget.spend(COST.namedCsvField * names.length);
    if (values.length > names.length || (!hasSeparator && values.length < names.length)) {
      const cause = `has ${counted(values.length, 'field')}, but the heading names ${names.length}`;
      throw badLine(line, cause, 'Give each line one field for each column.');
    }
    const [x, y] = axes.map((at) => wholeNumberOf(values[at] ?? '', line));
    const fields = names.map((name, at) => [name, values[at] ?? ''] as const).filter((_, at) => !axes.includes(at));
    const state = others.stateOf(fields, (cause, remedy) => badLine(line, cause, remedy));
    collector.addCell(x, y, state, () => `Line ${line.number}`);
  }
  const { doubtful } = others;
  if (doubtful) throw badLine(heading, `has the column ${quoted(doubtful)}, which could be a state`, DOUBTFUL_REMEDY);
  return collector.finish({ absolute: true });
}

export function writeCsv(cells: Cells, rule: Rule, budget: Budget): string {
  return `${csvHeading(rule)}\n${writeList(cells, rule, budget, '', '\n')}`;
}

export function csvHeading(rule: Rule): string {
  return listsStates(rule) ? 'x,y,state' : 'x,y';
}
