// The selection, the ghost and the rectangle being dragged, drawn over the player's picture.

import type { Pattern } from '../../../engine/cells/pattern.ts';
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import { cellBoxOf, centreOf, type Lattice } from '../../../engine/pictures/lattice.ts';
import { type Camera, extentInView, screenPointOf } from '../../simulator/camera.ts';
import { extentsOf } from './piece.ts';

export interface Projection {
  readonly camera: Camera;
  readonly viewport: Size;
  readonly lattice: Lattice;
}

/** More cells than this are shown by their outline alone. */
const MOST_DOTS = 20_000;
/** In cells: how far the outline lies from the cells, and how wide the dot on one is. */
const MARGIN = 0.25;
const DOT = 0.62;

export class Overlay {
  private readonly dots: SVGPathElement;
  private readonly outline: SVGPathElement;

  /** @param stage In the player's shadow tree, whose colours it takes. */
  constructor(stage: HTMLElement, id = 'selection') {
    stage.insertAdjacentHTML(
      'beforeend',
      `<svg id="${id}" aria-hidden="true" stroke="currentColor" stroke-linecap="round" style="position:absolute;width:100%;height:100%;color:var(--born);pointer-events:none">
        <path stroke-width="1.5" stroke-dasharray="5 5" fill="currentColor" fill-opacity=".1"/><path/>
      </svg>`,
    );
    [this.outline, this.dots] = stage.querySelectorAll<SVGPathElement>(`#${id} path`);
  }

  /**
   * @param parts Each gets an outline of its own.
   * @param rectangle A part of the drawing plane, to outline in place of the cells.
   */
  draw(projection: Projection, parts: readonly Pattern[], rectangle?: Box): void {
    const extents = rectangle ? [rectangle] : extentsOf(parts, projection.lattice, MARGIN);
    this.outline.setAttribute('d', extents.map((extent) => outlineOf(extent, projection)).join(''));
    this.dots.setAttribute('d', parts.map((cells) => dotsOf(cells, projection)).join(''));
    this.dots.setAttribute('stroke-width', String(Math.max(1.5, DOT * projection.camera.scale)));
  }
}

/** Cut off just beyond the viewport, since a browser works out every dash of a line, however long. */
function outlineOf({ x, y, width, height }: Box, { camera, viewport }: Projection): string {
  const corner = (point: Point): number[] =>
    screenPointOf(camera, viewport, point).map((pixel, axis) =>
      Math.max(-5, Math.min([viewport.width, viewport.height][axis] + 5, pixel)),
    );
  const [[left, top], [right, bottom]] = [corner([x, y]), corner([x + width, y + height])];
  return `M${left} ${top}H${right}V${bottom}H${left}z`;
}

function dotsOf(cells: Pattern, { camera, viewport, lattice }: Projection): string {
  const shown = cells.within(cellBoxOf(lattice, extentInView(camera, viewport)));
  if (shown.population > MOST_DOTS) return '';
  const dots: string[] = [];
  shown.forEachCell((x, y) => dots.push(`M${screenPointOf(camera, viewport, centreOf(lattice, x, y))}h0`));
  return dots.join('');
}
