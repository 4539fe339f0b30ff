// Tells the formats apart by content, and hands the text to the right reader.

import type { Budget } from '../budget.ts';
import { PanalError } from '../errors.ts';
import type { Rule } from '../rule.ts';
import { quoted } from '../words.ts';
import { isApgcode, readApgcode } from './apgcode.ts';
import { beginsCoordinates, readCoordinates } from './coordinates.ts';
import { isJson, readJson } from './json.ts';
import { isLife105, readLife105 } from './life-105.ts';
import { badLine, countLineBreaks, findLine, isComment, type Line, unwrapped } from './lines.ts';
import { readMacrocell } from './macrocell.ts';
import { isDrawnRow, readPlaintext } from './plaintext.ts';
import { Collector, type Reading } from './reading.ts';
import { beginsHeaderlessRle, findRleHeader, readHeaderlessRle, readRle } from './rle.ts';
import { saysInPlace } from './rule-notation.ts';

const FORMATS = 'Send RLE, plaintext, Life 1.05 or 1.06, macrocell, a list of coordinates, JSON or an apgcode.';
const CHARACTERS_PER_UNIT = 2;
const LINE_COST = 12;
const TITLE_COST = 24;

/** A spreadsheet saves an empty row as its separators. */
const BLANK = /^[\s,;]*$/;
/** Three letters, not all of which could be cells. */
const WORD = /(?=\p{L}{3})[boxyOX]{0,2}[^\P{L}boxyOX]/u;
/** A row break, or the beginning of a macrocell, a header, a drawn row or some runs. */
const NOT_PROSE = /\$|^(\[M2\]|[xX]\s*=|[.O]{2}|\.[*oX]|(\d*[bo]){4})/;

/**
 * Reads a pattern in any supported format.
 *
 * @param rule Replaces the file's own rule.
 */
export function readPattern(file: string, budget: Budget, rule?: Rule): Reading {
  budget.spend(file.length / CHARACTERS_PER_UNIT);
  if (file.includes('\0')) {
    throw new PanalError(
      'bad-pattern',
      'The input is not UTF-8 text: it may be UTF-16, compressed or a picture. Unpack it, or save it as UTF-8.',
    );
  }
  const text = unwrapped(file);
  if (text.trim() === '') throw new PanalError('bad-pattern', `The input is empty. ${FORMATS}`);
  budget.spend(LINE_COST * countLineBreaks(text));

  const collector = new Collector(budget, rule);
  if (isJson(text)) return readJson(text, collector);
  try {
    return { ...readLines(text, collector), ...(saysInPlace(text) && { update: 'inplace' }) };
  } catch (error) {
    if (!(error instanceof PanalError) || error.code !== 'bad-pattern' || text.includes('\n')) throw error;
    throw new PanalError(
      error.code,
      `${error.message} The input has no line breaks: curl -d removes them, so use --data-binary @file.`,
    );
  }
}

function readLines(text: string, collector: Collector): Reading {
  const header = findRleHeader(text);
  if (header) return readRle(text, header, collector);

  const first = findLine(
    text,
    (line) => !BLANK.test(line.text) && !isComment(line) && !isTitle(line, collector.budget),
  );
  if (!first) {
    throw new PanalError(
      'bad-pattern',
      `No pattern format was recognised: from line 1 on there is only prose or comment. ${FORMATS}`,
    );
  }
  if (first.text.startsWith('[M2]')) return readMacrocell(text, first, collector);
  if (isJson(first.text)) {
    collector.findRuleIn(text.slice(0, first.offset));
    return readJson(text.slice(first.offset), collector);
  }
  if (isApgcode(first.text)) return readLoneApgcode(text, first, collector);
  if (beginsCoordinates(first)) return readCoordinates(text, first, collector);
  if (isDrawnRow(first)) return (isLife105(text) ? readLife105 : readPlaintext)(text, first, collector);
  if (beginsHeaderlessRle(text, first)) return readHeaderlessRle(text, first, collector);
  throw badLine(first, `begins no pattern format that was recognised: ${quoted(first.text)}`, FORMATS);
}

/** Prose: it has a word that no format could spell, and does not begin as a header or as cells do. */
function isTitle(line: Line, budget: Budget): boolean {
  budget.spend(TITLE_COST);
  const { text } = line;
  const hasWord = WORD.test(text.slice(0, 200));
  return hasWord && !NOT_PROSE.test(text) && !beginsCoordinates(line) && !isApgcode(text) && !isJson(text);
}

function readLoneApgcode(text: string, first: Line, collector: Collector): Reading {
  const extra = findLine(text, (line) => line.number > first.number && line.text !== '' && !isComment(line));
  if (extra) throw badLine(extra, 'follows an apgcode', 'Send one apgcode, on one line.');
  collector.findRuleIn(text);
  return readApgcode(first.text, collector);
}
