// The characters that people draw cells with, and which of them may share a drawing.

import { PanalError } from '../errors.ts';
import { quoted } from '../prose.ts';
import { type Line, unexpectedCharacter } from './lines.ts';

export const DEAD_MARKS = '.0_·□○-';
/** Published drawings mix these, to point out some of their live cells. */
const LETTER_MARKS = 'Oo*Xx';
export const LIVE_MARKS = `${LETTER_MARKS}#1@+■●█`;
const AFTER_LAST_MARK = 1 + Math.max(...Array.from(DEAD_MARKS + LIVE_MARKS, (mark) => mark.charCodeAt(0)));
/** Stands for a spreadsheet's empty field, which is a dead cell. No row can hold it. */
export const EMPTY_FIELD = '\n';

export const DRAWING_REMEDY = 'Draw rows with "." for a dead cell and "O" for a live one, or with 0 and 1.';

/** The marks that one drawing has used so far. It refuses any mix that leaves their meaning in doubt. */
export class Marks {
  dead: string | undefined;
  private readonly live: string[] = [];
  /** By character code: 0 until a mark has been met, and then 1 for dead or 2 for alive. */
  private readonly known = new Uint8Array(AFTER_LAST_MARK);

  constructor() {
    this.known[EMPTY_FIELD.charCodeAt(0)] = 1;
  }

  /** 1 for a live cell and 0 for a dead one. */
  stateOf(code: number, line: Line): number {
    if (!this.known[code]) this.known[code] = this.meet(String.fromCharCode(code), line) ? 2 : 1;
    return this.known[code] - 1;
  }

  /** Is a mark that is new to this drawing alive? */
  private meet(mark: string, line: Line): boolean {
    if (DEAD_MARKS.includes(mark) && this.dead === undefined) {
      this.dead = mark;
      return false;
    }
    const mayMix = [mark, ...this.live].every((other) => LETTER_MARKS.includes(other));
    if (!LIVE_MARKS.includes(mark) || (this.live.length > 0 && !mayMix)) {
      throw unexpectedCharacter(line, mark, DRAWING_REMEDY);
    }
    this.live.push(mark);
    return true;
  }

  /** With no dead mark, one of two live marks must have been meant as dead. */
  checkComplete(): void {
    if (this.dead !== undefined || this.live.length < 2) return;
    throw new PanalError(
      'bad-pattern',
      `The drawing has both ${quoted(this.live[0])} and ${quoted(this.live[1])} and no dots, so which is alive is unknown. ${DRAWING_REMEDY}`,
    );
  }
}
