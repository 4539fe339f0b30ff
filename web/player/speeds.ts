export interface Speed {
  readonly fps: number;
  /** Generations to a frame. */
  readonly step: number;
}

/** Powers of two above the display's rate, which suit HashLife. */
export const SPEEDS: readonly Speed[] = [
  ...[1, 2, 4, 6, 10, 15, 20, 30, 60].map((fps) => ({ fps, step: 1 })),
  ...[2, 4, 8, 16, 64, 256, 1024].map((step) => ({ fps: 60, step })),
];

/** The place in `SPEEDS` of the slowest that is no slower, or else of the fastest. */
export function rankOf({ fps, step }: Speed): number {
  return Math.min(SPEEDS.length - 1, SPEEDS.filter((speed) => speed.fps * speed.step < fps * step).length);
}
