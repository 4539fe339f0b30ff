import { modulo } from '../arithmetic.ts';
import type { Budget } from '../budget.ts';
import type { WordVisitor } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import type { Tree } from '../cells/tree.ts';
import { COST } from '../costs.ts';
import { type Box, boxBetween, EVERYWHERE, meetsSquare, movedBox, type Point } from '../geometry.ts';
import {
  AS_BYTES,
  AS_GENERATIONS,
  AS_HISTORY,
  AS_TWO_STATES,
  JOINED,
  TICKS_PER_UNIT,
  TILE_SIDE,
  WALLS,
  WRAPPED,
} from '../kernel/shared.ts';
import { hasDyingCells, hasMarks, isTwoState, pointsUp } from '../rules/facts.ts';
import { centredStart, gridBox, isPlainTorus, landing } from '../rules/grid.ts';
import { hasBoundary } from '../rules/live-cells.ts';
import { NEIGHBOURS } from '../rules/neighbourhood.ts';
import type { Rule } from '../rules/rule.ts';
import { slowdownByDecisionTree, slowdownByScatter } from './cache-misses.ts';
import { type KernelExports, WORK_PER_CALL } from './kernel.ts';
import { type PlainStepper, type RunContext, stateCountsOf } from './stepper.ts';
import { type PlacedTile, TileReader } from './tile-reading.ts';

const WORDS_PER_PAYMENT = 4096;
const BYTES_PER_PLACED_TILE = 64;

/** The kernel's bit-sliced tiles, on any grid. */
export class Tiles implements PlainStepper {
  /** Where the kernel's (0, 0) lies. */
  private readonly originX: number;
  private readonly originY: number;
  private readonly ruleSlowdown: number;
  private isSampled = false;

  constructor(
    private readonly context: RunContext,
    cells: Cells,
  ) {
    const { kernel, rule, budget } = context;
    const { width, height } = rule.grid;
    const bounds = cells.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
    this.originX = originOf(width, bounds.x, bounds.width);
    this.originY = originOf(height, bounds.y, bounds.height);

    this.ruleSlowdown = slowdownByDecisionTree(rule);

    budget.spend(COST.openTiles);
    const layout = layoutFor(rule, cells, budget);
    kernel.lease(this, rule, budget, layout === AS_BYTES, pointsUp(rule, this.originX, this.originY));
    const { wasm } = this;
    openGrid(wasm, rule, layout);
    let words = 0;
    cells.scan(budget, (x, y, bits, state) => {
      if (!wasm.addCells(x - this.originX, y - this.originY, bits, state)) throw budget.outOfMemory();
      if (++words % WORDS_PER_PAYMENT === 0)
        budget.spend(COST.loadWordIntoTiles * WORDS_PER_PAYMENT + wasm.drainWork());
    });
    budget.spend(COST.loadWordIntoTiles * (words % WORDS_PER_PAYMENT) + wasm.drainWork());
  }

  private get wasm(): KernelExports {
    return this.context.kernel.exportsFor(this);
  }

  private pay(): void {
    this.context.budget.spend(this.wasm.drainWork());
  }

  advance(generations: number, work: number): number {
    // Past that, the charge below refuses the run.
    this.wasm.limitRangeWork(TICKS_PER_UNIT * (this.context.budget.remaining + 1));
    const done = this.wasm.advanceTiles(Math.min(generations, 2 ** 30), Math.min(work, WORK_PER_CALL));
    if (done < 0) throw this.context.budget.outOfMemory();
    const units = this.wasm.drainWork();
    this.context.budget.spend(COST.callTiles + units * this.ruleSlowdown * slowdownByScatter(this.wasm, units / done));
    return done;
  }

  population(): bigint {
    const population = this.wasm.tilePopulation();
    this.pay();
    return BigInt(population);
  }

  stateCounts(): bigint[] {
    const { kernel, rule } = this.context;
    const address = this.wasm.countTileStates();
    this.pay();
    return stateCountsOf(new Uint32Array(kernel.wordsFor(this).buffer, address, rule.states));
  }

  digest(): number {
    const digest = this.wasm.tileDigest();
    this.pay();
    return digest;
  }

  /** The share of the awake tiles whose cells are new since sampling began. Those are what HashLife must compute. */
  sampleNovelty(): number {
    const novelty = this.wasm.sampleNovelty(!this.isSampled);
    this.isSampled = true;
    this.pay();
    return novelty;
  }

  /** About how many tiles there are. */
  get size(): number {
    return this.wasm.tileSlots();
  }

  stateAt(x: number, y: number): number {
    return this.wasm.tileStateAt(x - this.originX, y - this.originY);
  }

  bounds(): Box | null {
    const address = this.wasm.measureBounds();
    this.pay();
    if (address === 0) return null;
    const [left, top, right, bottom] = new Float64Array(this.context.kernel.wordsFor(this).buffer, address, 4);
    return movedBox(boxBetween(left, top, right, bottom), this.originX, this.originY);
  }

  scan(window: Box, visit: WordVisitor): void {
    this.reader().scan(this.tilesMeeting(window), visit);
  }

  tree(): Tree {
    return this.reader().tree(this.tilesMeeting(EVERYWHERE), [this.originX, this.originY]);
  }

  private reader(): TileReader {
    return new TileReader(this.wasm, !isTwoState(this.context.rule), this.context.budget);
  }

  private tilesMeeting(window: Box): PlacedTile[] {
    const { wasm } = this;
    const tiles: PlacedTile[] = [];
    for (let index = wasm.tileSlots() - 1; index > 0; index--) {
      const address = wasm.tileCellsAt(index);
      if (address === 0) continue;
      const x = this.originX + TILE_SIDE * wasm.tileColumn(index);
      const y = this.originY + TILE_SIDE * wasm.tileRow(index);
      if (meetsSquare(window, x, y, TILE_SIDE)) tiles.push({ x, y, index, address });
    }
    this.context.budget.hold('placed tiles', BYTES_PER_PLACED_TILE * tiles.length, Infinity);
    this.context.budget.spend(COST.visitTile * wasm.tileSlots() + wasm.drainWork());
    return tiles;
  }
}

/** Layers are many times faster than bytes, but only for the rules that they were made for, and have no boundary. */
function layoutFor(rule: Rule, cells: Cells, budget: Budget): number {
  if (hasBoundary(cells, rule, budget) || rule.family === 'table') return AS_BYTES;
  return hasMarks(rule) ? AS_HISTORY : hasDyingCells(rule) ? AS_GENERATIONS : AS_TWO_STATES;
}

function openGrid(wasm: KernelExports, { grid, states }: Rule, layout: number): void {
  const edges = grid.topology === 'walls' ? WALLS : isPlainTorus(grid) ? WRAPPED : JOINED;
  wasm.openTiles(grid.width, grid.height, edges, layout, states);
  if (edges !== JOINED) return;

  // Beyond each side the cells land in a straight line, so the first two describe it.
  const { x: left, y: top, width, height } = gridBox(grid);
  NEIGHBOURS.moore.forEach(([across, down], side) => {
    const beyond = (step: number, size: number, along: number): number =>
      step === 0 ? along % size : step < 0 ? -1 : size;
    const [[x, y], [nextX, nextY]] = [0, 1].map(
      (along) => landing(grid, left + beyond(across, width, along), top + beyond(down, height, along)) as Point,
    );
    wasm.joinSide(side, x - left, y - top, modulo(nextX - x, width), modulo(nextY - y, height));
  });
}

/**
 * A finite axis starts a tile at its first cell. On an infinite one the pattern is centred in the
 * fewest tiles that hold it, so it costs the same wherever it lies.
 */
function originOf(gridSize: number, first: number, length: number): number {
  if (gridSize > 0) return centredStart(gridSize);
  return first - Math.floor((Math.ceil(length / TILE_SIDE) * TILE_SIDE - length) / 2);
}
