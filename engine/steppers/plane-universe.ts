// On the infinite plane, a run goes to whichever algorithm is projected to cost less. Only counted work decides,
// and never what is left of the budget.
//
// The tiles' cost is easy to project: it is steady, or grows as it has been growing. HashLife may be a billion
// times faster or ten times slower, so it is given the run with an allowance: how much more than the tiles it
// may spend while it learns the pattern. The allowance is a share of what the tiles would still cost, and is
// large if the tiles keep meeting blocks that they have seen before. HashLife keeps the run until it is that far
// behind them. The pattern passes between the two as a tree.

import { isOutOfMemory } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { countCovered } from '../cells/quadtree.ts';
import { Tree } from '../cells/tree.ts';
import { TILE_SIDE } from '../kernel/shared.ts';
import { HashLife } from './hashlife.ts';
import { contextAfter, type Generation, type RunContext } from './stepper.ts';
import { Tiles } from './tiles.ts';
import { Universe } from './universe.ts';

/** HashLife's allowance: a share of the tiles' projected cost, and at most so many times all the work so far. */
const ALLOWANCE = {
  repetitive: { ofProjected: 1 / 3, ofSpent: 128 },
  novel: { ofProjected: 1 / 256, ofSpent: 1 / 8 },
};
/** Below this share of new blocks, a pattern counts as repetitive. */
const MOST_NOVELTY = 0.25;
/** Blocks are sampled at multiples of this generation, at which most oscillators and ships soon look the same again. */
const SAMPLE_STRIDE = 48;
/**
 * In units of work: what HashLife needs to learn anything, what moving a tile there and back costs, and what a cell is
 * taken to cost the tiles in a generation until that has been measured.
 */
const USUAL_COSTS = {
  'two-state': { learning: 16_000, movingTile: 100, cell: 1 / 64 },
  generations: { learning: 64_000, movingTile: 1000, cell: 1 / 64 },
  history: { learning: 64_000, movingTile: 1000, cell: 1 / 64 },
  table: { learning: 400_000, movingTile: 1000, cell: 1 / 4 },
} as const;
/** What HashLife spends on any step. A run that stops more often than the tiles spend this is not worth its while. */
const LEAST_STRIDE_COST = 100;
/** Under HashLife, the cells are counted whenever the work has grown so many times. */
const RECOUNT_GROWTH = 1.25;

export class PlaneUniverse extends Universe {
  private readonly usual: (typeof USUAL_COSTS)[keyof typeof USUAL_COSTS];
  private stepper: Tiles | HashLife;
  /** The tiles' work in a generation, and the population that they had then. */
  private tileCost: { rate: number; population: number };
  /** When the tiles' rate was last measured. */
  private sample = { generation: 0, spent: 0 };
  /** The tiles' rate at the last doubling of the generation, and the power of the generation that it grew as. */
  private trend = { generation: 0, rate: 0, exponent: 0 };
  /** After HashLife has lost, it waits until this much has been spent. */
  private nextTrial = 0;
  private nextCount = 0;
  /** How much more HashLife may fall behind the tiles. Undefined until its first step, if the run began with it. */
  private lead: number | undefined;
  private readonly startTree: Tree | undefined;

  constructor(
    private readonly context: RunContext,
    cells: Cells,
    private readonly isKnownToRepeat: boolean,
  ) {
    super(context.budget);
    const family = context.rule.family as keyof typeof USUAL_COSTS;
    this.usual = USUAL_COSTS[family];
    this.tileCost = { rate: this.usual.cell, population: 1 };
    // Rule tables are mostly for machines, and their tiles are slow.
    const First = cells instanceof Tree || family === 'table' ? HashLife : Tiles;
    this.stepper = this.metered(() => new First(context, cells));
    this.startTree = cells instanceof Tree ? cells : undefined;
    this.sample.spent = this.spent;
  }

  protected get present(): Generation {
    return this.stepper;
  }

  protected approach(target: number, horizon: number): void {
    const { stepper } = this;
    if (stepper instanceof Tiles) this.runTiles(stepper, target, horizon);
    else this.runHashLife(stepper, target, horizon);
  }

  private runTiles(tiles: Tiles, target: number, horizon: number): void {
    const stride = target - this.reached;
    const nextSample = this.reached - (this.reached % SAMPLE_STRIDE) + SAMPLE_STRIDE;
    this.reached += this.metered(() => tiles.advance(Math.min(target, nextSample) - this.reached, Infinity));
    if (this.reached !== nextSample) return;

    const rate = (this.spent - this.sample.spent) / (this.reached - this.sample.generation);
    const projected = this.project(rate, horizon);
    const least = this.usual.learning + this.usual.movingTile * tiles.size;
    if (rate * stride >= LEAST_STRIDE_COST && this.allowance('repetitive', projected) >= least) {
      const isRepetitive = this.isKnownToRepeat || tiles.sampleNovelty() < MOST_NOVELTY;
      const allowance = this.allowance(isRepetitive ? 'repetitive' : 'novel', projected);
      if (allowance >= least && this.spent >= this.nextTrial) {
        this.tileCost = { rate, population: Math.max(1, Number(tiles.population())) };
        this.lead = allowance;
        this.handOver();
      }
    }
    this.sample = { generation: this.reached, spent: this.spent };
  }

  /** What the tiles would cost from here on, if their rate goes on growing as a power of the generation. */
  private project(rate: number, horizon: number): number {
    const { reached, trend } = this;
    if (reached >= 2 * trend.generation) {
      const exponent = trend.rate && Math.log(rate / trend.rate) / Math.log(reached / trend.generation);
      this.trend = { generation: reached, rate, exponent: Math.max(0, Math.min(2, exponent)) };
    }
    const power = 1 + this.trend.exponent;
    return ((rate * reached) / power) * ((horizon / reached) ** power - 1);
  }

  private allowance(kind: keyof typeof ALLOWANCE, projected: number): number {
    const { ofProjected, ofSpent } = ALLOWANCE[kind];
    return Math.min(ofProjected * projected, ofSpent * this.spent);
  }

  private runHashLife(hashLife: HashLife, target: number, horizon: number): void {
    if (this.spent >= this.nextCount) this.rescaleTileCost(hashLife);
    this.lead ??= this.firstLead(hashLife, horizon);
    // The step under way counts as done, so that HashLife is stopped only if even that would leave it behind.
    if (this.lead + hashLife.nextStep(target - this.reached) * this.tileCost.rate < 0) {
      // Even if HashLife stays, it may have been opened anew.
      if (!this.handOver()) this.lead = this.spent;
      return;
    }

    const before = this.spent;
    try {
      const done = this.metered(() => hashLife.advance(target - this.reached, Infinity));
      this.reached += done;
      // What was saved long ago is no reason to go on losing for ever.
      const lead = this.lead - (this.spent - before);
      this.lead = Math.min(lead + done * this.tileCost.rate, Math.max(lead, this.spent));
    } catch (error) {
      // A scattered pattern may be too large for HashLife and still fit in tiles.
      if (!isOutOfMemory(error) || !this.handOver(Infinity)) throw error;
    }
  }

  /** A machine is so sparse that it costs the tiles far more than its population suggests, to run and to load. */
  private firstLead(hashLife: HashLife, horizon: number): number {
    const { startTree: tree, tileCost, usual } = this;
    const { covered, distinct } = tree
      ? this.metered(() => countCovered(tree.squares, tree.root, Math.log2(TILE_SIDE), this.budget))
      : { covered: 0, distinct: 0 };
    tileCost.rate = Math.max(tileCost.rate, covered);
    if (covered > distinct) hashLife.beginWithLongSteps();
    return usual.learning + usual.movingTile * covered + this.allowance('repetitive', tileCost.rate * horizon);
  }

  /** The tiles' cost is taken to follow the population. */
  private rescaleTileCost(hashLife: HashLife): void {
    const population = Math.max(1, Number(hashLife.population()));
    this.tileCost = { rate: (this.tileCost.rate * population) / this.tileCost.population, population };
    this.nextCount = RECOUNT_GROWTH * this.spent;
  }

  /** False, and the algorithm stays, if the pattern does not fit the other, or takes more than `work` to move. */
  private handOver(work: number = this.usual.learning + 16 * this.spent): boolean {
    const { budget, stepper } = this;
    const context = contextAfter(this.context, this.reached);
    const [Current, Next] = stepper instanceof Tiles ? [Tiles, HashLife] : [HashLife, Tiles];
    const move = (): void => {
      const tree = budget.trial(work, () => stepper.tree());
      if (!tree) return;
      budget.hold('tree', tree.bytes, Infinity);
      this.stepper = budget.trial(work, () => new Next(context, tree)) ?? new Current(context, tree);
    };
    this.metered(() => budget.borrow(move));
    this.nextTrial = 2 * this.spent;
    this.sample = { generation: this.reached, spent: this.spent };
    return this.stepper instanceof Next;
  }
}
