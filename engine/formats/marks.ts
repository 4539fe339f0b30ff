// The characters that people draw cells with, and which of them may share a drawing.

import { PanalError } from '../errors.ts';
import { quoted } from '../words.ts';
import { type Line, unexpectedCharacter } from './lines.ts';

export const DEAD_MARKS = '.0_·□○-';
/** Published drawings mix these, to point out some of their live cells. */
const LETTER_MARKS = 'Oo*Xx';
export const LIVE_MARKS = `${LETTER_MARKS}#1@+■●█`;

export const DRAWING_REMEDY = 'Draw rows with "." for a dead cell and "O" for a live one, or with 0 and 1.';

/** The marks that one drawing has used so far. It refuses any mix that leaves their meaning in doubt. */
export class Marks {
  dead: string | undefined;
  private readonly live: string[] = [];

  isAlive(mark: string, line: Line): boolean {
    if (mark === this.dead) return false;
    if (this.live.includes(mark)) return true;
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
