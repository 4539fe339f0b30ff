import { liveCells, livePopulation } from '../rules/live-cells.ts';
import { WORK_PER_CALL } from './kernel.ts';
import type { Generation, RunContext } from './stepper.ts';
import { Universe } from './universe.ts';

/** The live cells of a run that must keep all its states, because a boundary acts on them. */
export class LiveUniverse extends Universe {
  constructor(
    private readonly context: RunContext,
    private readonly marked: Universe,
  ) {
    super(context.budget);
  }

  protected get present(): Generation {
    const { marked, budget } = this;
    const { rule } = this.context;
    const population = (): bigint => livePopulation(marked.stateCounts(), rule);
    return {
      population,
      stateCounts: () => (population() > 0n ? [0n, population()] : [0n]),
      bounds: () => liveCells(marked.tree(), rule, budget).bounds,
      scan: (window, visit) => liveCells(marked.cells(window), rule, budget).scan(budget, visit),
    };
  }

  protected approach(target: number, horizon: number): void {
    this.reached = this.marked.advanceTowards(target, WORK_PER_CALL, horizon).generation;
  }
}
