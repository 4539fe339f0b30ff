// A finite grid must repeat itself, and on a torus or a tube a pattern may come back displaced long before it
// comes back in place. Once a cycle is known, any generation is less than one period away.
//
// By Brent's method, generations are compared with a checkpoint that moves whenever the generation doubles. Digests and
// bounds suggest a match, and the cells confirm it. If that would need too much work or memory, the run goes on without it.

import type { Tree } from '../cells/tree.ts';
import { COST } from '../costs.ts';
import type { Box, Point } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { turnsOver } from '../rules/facts.ts';
import { isPlainTorus, landing } from '../rules/grid.ts';
import type { Rule } from '../rules/rule.ts';
import { contextAfter, type Generation, type PlainStepper, type RunContext } from './stepper.ts';
import { Tiles } from './tiles.ts';
import { Universe } from './universe.ts';

/** Generations are compared this often. Any multiple of the period serves for skipping. */
const STRIDE = 12;
/** A shorter run is simply stepped. */
const SHORTEST_SEARCH = 2048;
/** Moving the cells costs about as much as stepping them this far. */
const SHORTEST_MOVE = 256;
/** Of what stepping to the end is projected to cost, the most to spend on comparing cells. */
const CONFIRMING_SHARE = 1 / 8;

interface Repeat {
  readonly period: number;
  readonly displacement: Point;
}

interface Landmark {
  readonly generation: number;
  readonly digest: number;
  readonly population?: bigint;
  readonly bounds: Box | null;
  /** Most runs never suggest a match, so cells are kept only once one has. Null if they were too many to keep. */
  readonly cells?: Tree | null;
  /** The work left for matches that only the bounds suggest, which an oscillator may do wrongly in every period. */
  guessing: number;
}

export class GridUniverse extends Universe {
  private cycle: Repeat | undefined;
  private checkpoint: Landmark = { generation: 0, digest: Number.NaN, bounds: null, guessing: 0 };

  constructor(
    private readonly context: RunContext,
    private stepper: PlainStepper,
  ) {
    super(context.budget);
  }

  protected get present(): Generation {
    return this.stepper;
  }

  protected approach(target: number, horizon: number): void {
    if (this.cycle) this.skip(this.cycle, Math.floor((target - this.reached) / this.cycle.period));
    if (this.reached === target) return;

    const searching = !this.cycle && horizon >= SHORTEST_SEARCH;
    const stop = searching ? Math.min(target, this.reached - (this.reached % STRIDE) + STRIDE) : target;
    this.reached += this.metered(() => this.stepper.advance(stop - this.reached, Number.POSITIVE_INFINITY));
    if (searching && this.reached % STRIDE === 0) this.lookForCycle(horizon);
  }

  private skip({ period, displacement: [dx, dy] }: Repeat, laps: number): void {
    const { context, budget } = this;
    if (dx !== 0 || dy !== 0) {
      if (laps * period < SHORTEST_MOVE) return;
      const { grid } = context.rule;
      if (laps * Math.max(grid.width ? 0 : Math.abs(dx), grid.height ? 0 : Math.abs(dy)) > 2 * budget.limits.coordinate)
        throw pastLimit(
          budget.limits,
          'coordinate',
          'The pattern would travel too far',
          'Ask for an earlier generation.',
        );
      // Whole turns of a torus are left out, or the product might not be exact.
      const along = (cells: number, size: number): number => cells * (size && isPlainTorus(grid) ? laps % size : laps);
      const [across, down] = [along(dx, grid.width), along(dy, grid.height)];
      const moved = budget.trial(Number.POSITIVE_INFINITY, () => {
        const cells = this.cells();
        budget.spend(COST.moveCell * cells.population);
        return cells.mapped((x, y) => landing(context.rule.grid, x + across, y + down) as Point);
      });
      if (!moved) {
        this.cycle = undefined;
        return;
      }
      this.stepper = new Tiles(contextAfter(context, this.reached), moved);
    }
    this.reached += laps * period;
  }

  private lookForCycle(horizon: number): void {
    const { checkpoint, reached, stepper, budget } = this;
    const { cells } = checkpoint;
    const work = CONFIRMING_SHARE * (this.spent / reached) * (horizon - reached);
    const digest = stepper.digest();
    const isInPlace = digest === checkpoint.digest;
    const displacement: Point | undefined = isInPlace ? [0, 0] : this.displacementFrom(checkpoint);
    if (displacement && cells && (isInPlace || checkpoint.guessing > 0)) {
      const before = budget.spent;
      const isSame = budget.trial(work, () => cells.moved(...displacement).equals(this.tree(), budget));
      if (isSame) this.cycle = { period: reached - checkpoint.generation, displacement };
      checkpoint.guessing -= budget.spent - before;
    }

    const isFirstMatch = displacement !== undefined && cells === undefined;
    if (this.cycle || !(isFirstMatch || reached >= 2 * checkpoint.generation)) return;
    this.checkpoint = {
      generation: reached,
      digest,
      population: stepper.population(),
      bounds: stepper.bounds(),
      cells: isFirstMatch || cells !== undefined ? (budget.trial(work, () => this.tree()) ?? null) : undefined,
      guessing: CONFIRMING_SHARE * this.spent,
    };
  }

  /** How far the cells would have moved, if they have the population and the size that they had at a checkpoint. */
  private displacementFrom({ population, bounds: then }: Landmark): Point | undefined {
    const now = then && this.stepper.population() === population && this.stepper.bounds();
    if (!now || now.width !== then.width || now.height !== then.height) return undefined;
    const displacement: Point = [now.x - then.x, now.y - then.y];
    return displacement.some(Boolean) && isSymmetry(this.context.rule, displacement) ? displacement : undefined;
  }
}

/** Does a pattern that is moved so far behave just as it did? Not across a wall or a twist, nor when updated in place. */
function isSymmetry(rule: Rule, [dx, dy]: Point): boolean {
  const { grid, update } = rule;
  if (update === 'inplace' || turnsOver(rule, dx, dy)) return false;
  const isAlongWalls = (dx === 0 || grid.width === 0) && (dy === 0 || grid.height === 0);
  return grid.topology === 'torus' || (grid.topology === 'walls' && isAlongWalls);
}
