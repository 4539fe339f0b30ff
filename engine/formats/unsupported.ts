// What no reader takes: files that are not text, and parts that look like comments but change the cells.

import { PanalError } from '../errors.ts';
import { lineNumberAt } from './lines.ts';

/** A table in JSON is matched too, so that a script in its prose is skipped. */
const VIEWER_SCRIPT = /"table"\s*:\s*"[^\n]*|(\[\[\s.*?(?:\s\]\]|$))/gs;
/** A label's text is matched too, so that a command's name within it is skipped. */
const VIEWER_COMMAND = /"[^"]*"|(?<=\s)(PASTE|RANDOMIZE)(?!\S)/gi;
/** `#B name` and `#E` enclose a part, and `#I name x y …` includes a part or another file. */
const XLIFE_PART = /^[ \t]*(#B[ \t]+\S+|#E|#I[ \t]+\S+(?:[ \t]+-?\d+){0,6})[ \t]*$/m;

export function refuseBinary(file: string): void {
  if (/^P[2-7]\s+(#.*\s+)?\d+\s+\d+\s/.test(file.slice(0, 999))) {
    const cause = `Only plain PBM (P1) is read, and this is ${file[1] === '4' ? 'raw PBM' : 'a picture in grey or colour'} (${file.slice(0, 2)}).`;
    throw new PanalError('unsupported-pattern', `${cause} Convert it, as with: magick in.pbm -compress none out.pbm.`);
  }
  if (!file.includes('\0')) return;
  throw new PanalError(
    'bad-pattern',
    'The input is not text: it may be an archive that is no zip, a picture, or UTF-16 with no byte-order mark. Unpack it, or save it as UTF-8.',
  );
}

export function refuseScriptedCells(text: string): void {
  const refusal = (offset: number, cause: string, remedy: string): PanalError =>
    new PanalError('unsupported-pattern', `Line ${lineNumberAt(text, offset)} ${cause}. ${remedy}`);

  for (const script of text.includes('[[') ? text.matchAll(VIEWER_SCRIPT) : []) {
    for (const { 1: command, index } of script[1]?.matchAll(VIEWER_COMMAND) ?? []) {
      if (!command) continue;
      throw refusal(
        script.index + index,
        `adds cells with LifeViewer's ${command} command, and scripts are not run`,
        'Save the pattern from LifeViewer with those cells in it, or delete the command.',
      );
    }
  }
  const part = ['#B', '#E', '#I'].some((key) => text.includes(key)) && XLIFE_PART.exec(text);
  if (part) {
    throw refusal(
      part.index,
      `builds the pattern from XLife parts with ${part[1].slice(0, 2)}, which is not supported`,
      'Save it from XLife as one RLE, or begin the line with #C if it is a comment.',
    );
  }
}
