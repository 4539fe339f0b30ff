// What a player asks its simulator to show, and what it gets back.

import type { Parameters } from '../../engine/answers/parameters.ts';
import type { Box, Point, Size } from '../../engine/geometry.ts';
import type { Lattice } from '../../engine/pictures/lattice.ts';
import type { Theme } from '../../engine/pictures/palette.ts';
import type { Camera } from './camera.ts';

/** The cells that a pointer has passed over. */
export interface Stroke {
  /** The state that it gives them. It erases them instead if it begins on a cell in that state. */
  readonly state: number;
  readonly cells: readonly Point[];
}

type Look = Pick<Parameters, 'shape' | 'grid' | 'fg' | 'bg' | 'cell'> & { readonly theme: Theme };

export interface Viewport extends Size {
  readonly pixelRatio: number;
}

/** Where the camera is, or how it is to be placed. */
export interface CameraMode {
  /** Cells to fit, whatever the pattern does. */
  readonly view?: Box;
  /** With no camera, the view is fitted afresh. */
  readonly camera?: Camera;
  /** Whether the camera may move to keep the pattern in view. */
  readonly follows: boolean;
}

export interface RenderRequest extends CameraMode {
  readonly generation: number;
  /** Whether to mark the cells about to be born and to die. */
  readonly hasPreview: boolean;
  /** Under way, and not yet part of the pattern. */
  readonly stroke?: Stroke;
  /** The cell that the keyboard would toggle. */
  readonly cursor?: Point;
  readonly look: Look;
  readonly viewport: Viewport;
}

export interface Rendering {
  /** Whether all of the pattern, or of its finite grid, is in view. */
  readonly isWhole: boolean;
  /** What counting this generation has taken. Infinity if it took more memory than the service has. */
  readonly work: number;
  /** Under History, that of the live cells, as are the bounds. */
  readonly population: bigint;
  /** Under many states, the count of each. */
  readonly states?: readonly bigint[];
  readonly bounds: Box | null;
  readonly camera: Camera;
  readonly lattice: Lattice;
  readonly picture: ImageBitmap;
}
