// The sizes in an apgcode's drawing. Like `ascii.ts` this imports nothing, so that its numbers go straight into the loops.

/** Past this many characters, Catagolue calls an object oversized, and gives only its class: `ov_p30`. */
export const LONGEST_DRAWING = 1280;
export const STRIP_HEIGHT = 5;
