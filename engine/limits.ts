import { type ErrorCode, PanalError, type Remedy } from './errors.ts';
import { grouped } from './prose.ts';

export const MIB = 2 ** 20;

/** Each limit's default and what it counts. The checks, `/v1/limits` and OpenAPI all read this. */
export const LIMIT_TABLE = {
  urlBytes: { value: 16_000, of: 'bytes in a URL' },
  bodyBytes: { value: 4 * MIB, of: 'bytes in a body or a file' },
  unpackedBytes: { value: 8 * MIB, of: 'bytes unpacked from gzip or a zip' },
  jsonBytes: { value: 4 * MIB, of: 'bytes in a JSON pattern' },
  echoedBytes: { value: 4 * MIB, of: "bytes of a file's own text in an answer" },
  startCells: { value: 1_000_000, of: 'cells in a start' },
  macrocellNodes: { value: 500_000, of: 'nodes in a macrocell file' },
  // Further than the last generation can carry a cell. Twice this is under 2^51, which keeps HashLife's squares exact.
  coordinate: { value: 1.1e15, of: 'cells from the origin in a start or a file, along either axis' },
  gridSide: { value: 65_536, of: 'cells along the side of a finite grid' },
  generation: { value: 1e15, of: 'generations' },
  rangePoints: { value: 10_000, of: 'points in a range' },
  listedCells: { value: 100_000, of: 'listed cells' },
  matrixCells: { value: 2 ** 20, of: 'cells in a matrix' },
  pictureSide: { value: 4096, of: 'pixels along the side of a picture' },
  pictureFrames: { value: 500, of: 'frames in an animation' },
  pictureBytes: { value: 4 * MIB, of: 'bytes in a picture' },
  work: { value: 50_000_000, of: 'units of work' },
  memoryBytes: { value: 64 * MIB, of: 'bytes of engine memory' },
  totalMemoryBytes: { value: 96 * MIB, of: 'bytes of memory in all' },
} as const;

export type Limits = Readonly<Record<keyof typeof LIMIT_TABLE, number>>;

/** The service's limits. */
export const LIMITS = Object.fromEntries(
  Object.entries(LIMIT_TABLE).map(([name, { value }]) => [name, value]),
) as Limits;

/** On the user's own machine, the limits that only protect a shared service are lifted or raised. */
export const LOCAL_LIMITS: Limits = {
  ...LIMITS,
  // The longest string that Node can hold.
  bodyBytes: 2 ** 29 - 24,
  unpackedBytes: 256 * MIB,
  jsonBytes: 512 * MIB,
  echoedBytes: 256 * MIB,
  // As many as a pattern in memory can hold, so that every file that is written can be read.
  startCells: 2 ** 29,
  macrocellNodes: 8_000_000,
  rangePoints: 10_000_000,
  listedCells: 10_000_000,
  matrixCells: 2 ** 26,
  pictureBytes: 256 * MIB,
  work: Number.POSITIVE_INFINITY,
  memoryBytes: 1024 * MIB,
  totalMemoryBytes: Number.POSITIVE_INFINITY,
};

/** Wasm addresses 4 GiB, of which the kernel needs the last few for itself. */
export const MOST_MEMORY_BYTES = 4094 * MIB;

const CODES: Partial<Record<keyof Limits, ErrorCode>> = {
  urlBytes: 'url-too-long',
  bodyBytes: 'body-too-large',
  unpackedBytes: 'body-too-large',
  jsonBytes: 'body-too-large',
  work: 'work-limit',
  memoryBytes: 'memory-limit',
  totalMemoryBytes: 'memory-limit',
};

/**
 * The refusal for something past a limit.
 *
 * @example pastLimit(LIMITS, 'rangePoints', 'The range has 20,001 points', 'Raise step.')
 * // The range has 20,001 points, past the limit of 10,000 points in a range. Raise step.
 */
export function pastLimit(limits: Limits, name: keyof Limits, cause: string, remedy: Remedy): PanalError {
  const limit = `${grouped(limits[name])} ${LIMIT_TABLE[name].of}`;
  return new PanalError(CODES[name] ?? 'past-limit', `${cause}, past the limit of ${limit}.`, remedy);
}
