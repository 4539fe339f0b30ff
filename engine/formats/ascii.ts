// The codes of the characters that are read or written by the million. This file imports nothing, since only then does
// the bundler put its numbers straight into the loops that use them.

export const NEWLINE = 0x0a;
export const SPACE = 0x20;
export const BANG = 0x21;
export const DOLLAR = 0x24;
export const STAR = 0x2a;
export const MINUS = 0x2d;
export const DOT = 0x2e;
export const ZERO = 0x30;
export const NINE = 0x39;
export const UPPER_A = 0x41;
export const UPPER_B = 0x42;
export const UPPER_O = 0x4f;
export const UPPER_X = 0x58;
export const LOWER_B = 0x62;
export const LOWER_O = 0x6f;
export const LAST_PRINTABLE = 0x7e;
