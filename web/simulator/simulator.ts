import { modulo } from '../../engine/arithmetic.ts';
import { Budget } from '../../engine/budget.ts';
import type { Cells } from '../../engine/cells/cells.ts';
import { Pattern } from '../../engine/cells/pattern.ts';
import { type Box, boxAround, boxContains, boxOverlap, paddedBox } from '../../engine/geometry.ts';
import { LIMITS, type Limits, MIB, pastLimit } from '../../engine/limits.ts';
import { coreFinder, markedBox } from '../../engine/pictures/core.ts';
import { cellGlyph, groundFor } from '../../engine/pictures/glyphs.ts';
import {
  cellBoxOf,
  defaultShape,
  extentOfBox,
  extentOfCells,
  type Lattice,
  latticeOf,
} from '../../engine/pictures/lattice.ts';
import { cellLayers } from '../../engine/pictures/layers.ts';
import { paletteUnder } from '../../engine/pictures/state-colours.ts';
import { rangeOf } from '../../engine/rules/facts.ts';
import { gridBox, isFiniteGrid, isPlane } from '../../engine/rules/grid.ts';
import { aliveUnder, anchorOf, listsStates } from '../../engine/rules/live-cells.ts';
import { type Rule, ruleAfter } from '../../engine/rules/rule.ts';
import type { CatalogueEntry } from '../../engine/starts/catalogue.ts';
import { type Link, linkTo } from '../../engine/starts/link.ts';
import { resolveStartFrom, type StartRequest } from '../../engine/starts/start.ts';
import { Kernel } from '../../engine/steppers/kernel.ts';
import { openUniverse } from '../../engine/steppers/open.ts';
import type { Universe } from '../../engine/steppers/universe.ts';
import type { EngineFiles } from '../thread.ts';
import { cameraFor } from './auto-camera.ts';
import { DETAILED_SCALE, extentInView, GROUND_SCALES } from './camera.ts';
import { drawnOn } from './drawing.ts';
import type { Rendering, RenderRequest, Stroke } from './messages.ts';
import { CanvasRenderer } from './renderer.ts';
import { withSources } from './sources.ts';
import { Timeline } from './timeline.ts';

/** The work is the user's own, who can stop it, and a start here need not fit in a URL. */
const PLAYER_LIMITS: Limits = {
  ...LIMITS,
  work: Infinity,
  urlBytes: Infinity,
  macrocellNodes: 2_000_000,
  memoryBytes: 256 * MIB,
  totalMemoryBytes: Infinity,
};

const LARGEST_CORE_SEARCH = 5000;
const FINE_COMB = { mostCells: 20_000, leastScale: 1.5 };

/** A start that has been read. */
export interface OpenedStart {
  /** The start's canonical spelling, however long. */
  readonly link: Link;
  readonly rule: Rule;
  /** On a grid, the `at` that puts it where it is, which its link may leave out. */
  readonly at?: string;
}

/** One start at a time, run and painted off the page's thread. */
export class Simulator {
  readonly #budget = new Budget(PLAYER_LIMITS);
  readonly #kernel: Kernel;
  /** For running other cells, or looking a generation ahead, without losing the present. */
  readonly #spareKernel: Kernel;
  #workToRead = 0;
  #rule!: Rule;
  #markedBox: Box | null = null;
  #timeline!: Timeline;

  constructor({ kernel }: EngineFiles) {
    this.#kernel = new Kernel(kernel);
    this.#spareKernel = new Kernel(kernel);
  }

  /**
   * A start that is refused leaves the last one open.
   *
   * @param entries Those of the catalogue that the start names.
   */
  async open(request: StartRequest, entries: readonly CatalogueEntry[]): Promise<OpenedStart> {
    const before = this.#budget.spent;
    const start = await withSources(entries, (sources) =>
      resolveStartFrom(sources, request, this.#budget, this.#spareKernel),
    );
    this.#workToRead = this.#budget.spent - before;
    const link = linkTo(start, request, this.#budget) as Link;
    this.#rule = start.rule;
    this.#markedBox = markedBox(start);
    this.#timeline = new Timeline(start, this.#kernel, this.#budget);
    const anchor = isPlane(start.rule.grid) ? null : anchorOf(start.pattern, start.rule, this.#budget);
    return { link, rule: start.rule, at: anchor ? `${anchor.x},${anchor.y}` : undefined };
  }

  /** A generation as a start of its own, with a stroke on it. Null if the stroke changes nothing. */
  linkAt(generation: number, stroke?: Stroke): Link | null {
    const { pattern: cells, rule } = this.#timeline.snapshotAt(generation, PLAYER_LIMITS.startCells);
    const linkOf = (pattern: Cells): Link | null =>
      linkTo({ pattern, rule }, { start: 'custom', parameters: {} }, this.#budget);
    if (!stroke) return linkOf(cells);
    const listed = listedForEditing(cells, 'draw on');
    const drawn = drawnOn(listed, stroke, rule.grid);
    return drawn.equals(listed) ? null : linkOf(drawn);
  }

  /** The cells of a generation, for an editor. */
  cellsAt(generation: number): Pattern {
    return listedForEditing(this.#timeline.snapshotAt(generation, PLAYER_LIMITS.startCells).pattern, 'edit');
  }

  render(request: RenderRequest): Rendering {
    const { generation, hasPreview, stroke, look, viewport } = request;
    const rule = this.#rule;
    const universe = this.#timeline.at(generation);
    const counted = this.#timeline.countedAt(generation);
    const [population, bounds] = [counted.population(), counted.bounds()];
    const states = listsStates(rule) ? universe.stateCounts() : undefined;
    const shape = look.shape ?? defaultShape(rule);
    const lattice = latticeOf(rule, shape);
    const camera = cameraFor(request, rule.grid, lattice, universe, () => this.#coreOf(counted, generation, lattice));
    const { scale } = camera;
    const renderer = new CanvasRenderer(camera, viewport, lattice, paletteUnder(rule, look.theme, look));

    // The margin holds the neighbours of the cells in view.
    const window = paddedBox(cellBoxOf(lattice, extentInView(camera, viewport)), (hasPreview ? rangeOf(rule) : 1) + 1);
    const floor = boxOverlap(window, gridBox(rule.grid));
    const opacity = Math.min(1, (scale - GROUND_SCALES.hidden) / (GROUND_SCALES.full - GROUND_SCALES.hidden));
    const ground = groundFor(shape, lattice, look.grid);
    if (floor && opacity > 0 && ground !== 'none') renderer.ground(ground, floor, opacity);
    if (!isPlane(rule.grid)) renderer.rim(rule.grid, window);

    // Leaning pixels make a honeycomb jagged, so its cells keep their shape for as long as that is quick.
    const isFineComb = lattice.rowHeight !== 1 && population <= FINE_COMB.mostCells && scale >= FINE_COMB.leastScale;
    if (scale < DETAILED_SCALE && !isFineComb) drawDensity(renderer, universe, rule, window, scale);
    else {
      const { pens, read } = cellLayers(cellGlyph(shape, lattice, false), lattice, rule, hasPreview, this.#budget);
      const layers = read(hasPreview || stroke ? this.#copyOf(universe, window, request) : universe, window);
      if (shape === 'square' && !hasPreview) renderer.bars(layers[0], window);
      else renderer.cells(layers, pens, window);
    }
    if (request.cursor) renderer.cursor(request.cursor);
    const all = isFiniteGrid(rule.grid) ? gridBox(rule.grid) : bounds;
    const isWhole = !all || boxContains(window, all);
    const work = this.#kernel.peakBytes > LIMITS.memoryBytes ? Infinity : this.#workToRead + this.#timeline.work;
    return { isWhole, work, population, states, bounds, camera, lattice, picture: renderer.finish() };
  }

  /** The extent of what stays. Undefined if no ship has escaped, or there are too many cells to look through. */
  #coreOf(counted: Universe, generation: number, lattice: Lattice): Box | null | undefined {
    if (counted.population() > LARGEST_CORE_SEARCH) return undefined;
    const context = { kernel: this.#spareKernel, rule: ruleAfter(this.#rule, generation), budget: this.#budget };
    const core = this.#budget.attempt(Infinity, () => coreFinder(context)(counted.cells()));
    if (!core || core.population >= counted.population()) return undefined;
    return boxAround(extentOfCells(core, lattice), this.#markedBox && extentOfBox(lattice, this.#markedBox));
  }

  /** What a window depends on, with a stroke on it, as a universe that may be advanced. */
  #copyOf(universe: Universe, window: Box, { generation, hasPreview, stroke }: RenderRequest): Universe {
    const rule = ruleAfter(this.#rule, generation);
    // On a grid, what becomes of the cells in view may depend on those at its far side.
    const cells = universe.cells(hasPreview && !isPlane(rule.grid) ? undefined : window);
    return openUniverse(
      { kernel: this.#spareKernel, rule, budget: this.#budget },
      stroke ? drawnOn(cells, stroke, rule.grid) : cells,
    );
  }
}

function listedForEditing(cells: Cells, verb: string): Pattern {
  if (cells instanceof Pattern) return cells;
  throw pastLimit(PLAYER_LIMITS, 'startCells', `This generation is too large to ${verb}`, 'Use a smaller one.');
}

function drawDensity(renderer: CanvasRenderer, universe: Universe, rule: Rule, shown: Box, scale: number): void {
  const bounds = universe.bounds();
  const window = bounds && boxOverlap(shown, bounds);
  if (!window) return;
  const level = Math.max(0, Math.ceil(-Math.log2(scale)));
  const side = 2 ** level;
  // Squares that stay put as the window moves do not shimmer.
  const [x, y] = [window.x - modulo(window.x, side), window.y - modulo(window.y, side)];
  renderer.density(
    universe.density(boxAround(window, { x, y, width: 1, height: 1 }), level, aliveUnder(rule)),
    [x, y],
    side,
  );
}
