// The files of a zip, as one text that can be passed on as any other file is. Golly's zips hold patterns and their rule files.

import { PanalError } from '../errors.ts';
import { counted, grouped, listed, quoted } from '../prose.ts';

export interface ArchivedFile {
  readonly name: string;
  readonly text: string;
}

/** ASCII's file separator. It stands before each file's name, which has a line to itself. */
const SEPARATOR = '\x1c';
const TABLE = /([^/]*)\.(rule|table|tree)$/i;
/** Folders, what systems hide, scripts, documents and pictures. */
const NO_PATTERN =
  /\/$|(^|\/)(\.|__MACOSX\/|readme|licen[cs]e)|\.(lua|py|pl|html?|md|pdf|docx?|ruel|colors|icons|png|gif|jpe?g|bmp)$/i;
const OWN_RULE = /(?:\brule\s*=|^#R\b)[ \t]*([^\s:,]+)/im;
const MOST_LISTED = 10;

export function isNeeded(name: string): boolean {
  return !NO_PATTERN.test(name);
}

export function joinArchive(files: readonly ArchivedFile[]): string {
  const plain = (text: string): string => text.split(SEPARATOR).join(' ');
  return (
    files.map(({ name, text }) => `${SEPARATOR}${plain(name).replace(/\s/g, ' ')}\n${plain(text)}`).join('') ||
    SEPARATOR
  );
}

/**
 * Each pattern of an archive with the table that it needs, in the order of their names. Undefined for any other text.
 *
 * @param rule One that is asked for in place of a pattern's own.
 */
export function patternsInArchive(text: string, rule?: string): ArchivedFile[] | undefined {
  if (!text.startsWith(SEPARATOR)) return undefined;
  const files = text
    .split(SEPARATOR, 10_000)
    .filter(Boolean)
    .map((part) => ({ name: part.slice(0, part.indexOf('\n')), text: part.slice(part.indexOf('\n') + 1) }));
  const tables = new Map(files.flatMap((file) => (TABLE.test(file.name) ? [tableOf(file)] : [])));
  const all = files.filter(({ name }) => !TABLE.test(name));
  // Beside other patterns, a text file is their description.
  const others = all.filter(({ name }) => !/\.txt$/i.test(name));
  return (others.length > 0 ? others : all)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, text }) => {
      const table = tables.get((rule?.split(':')[0] ?? OWN_RULE.exec(text)?.[1] ?? '').trim().toLowerCase());
      return { name, text: table && !text.includes('@RULE') ? `${text}\n${table}` : text };
    });
}

/** Before there were rule files, Golly kept a table or a tree in a file of its own. */
function tableOf({ name, text }: ArchivedFile): [name: string, text: string] {
  const [, rule, kind] = TABLE.exec(name) as RegExpExecArray;
  return [rule.toLowerCase(), /^rule$/i.test(kind) ? text : `@RULE ${rule}\n@${kind.toUpperCase()}\n${text}`];
}

/** With one pattern, `pick` is left to choose within that file. */
export function pickFromArchive(patterns: readonly ArchivedFile[], pick?: number): { text: string; pick?: number } {
  if (patterns.length === 0)
    throw new PanalError(
      'bad-pattern',
      'The zip holds no pattern, and its scripts are not run. Save a pattern from Golly, and send that.',
    );
  if (patterns.length === 1) return { text: patterns[0].text, pick };
  if (pick !== undefined && pick <= patterns.length) return { text: patterns[pick - 1].text };
  const names = patterns.slice(0, MOST_LISTED).map(({ name }, at) => `${at + 1} ${quoted(name)}`);
  const cause = `The zip holds ${counted(patterns.length, 'pattern')}: ${listed(patterns.length > MOST_LISTED ? [...names, 'others'] : names, 'and')}.`;
  throw new PanalError(
    pick ? 'bad-parameter' : 'bad-pattern',
    `${cause} Choose one with pick, from 1 to ${grouped(patterns.length)}.`,
  );
}
