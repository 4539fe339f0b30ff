// Going on with the cells on screen under another rule.

import { Budget } from '../../engine/budget.ts';
import { formatSize } from '../../engine/formats/values.ts';
import { boxContains } from '../../engine/geometry.ts';
import { LOCAL_LIMITS } from '../../engine/limits.ts';
import { goesByLiveCells, roleOf } from '../../engine/rules/facts.ts';
import { gridBox } from '../../engine/rules/grid.ts';
import { aliveUnder, anchorOf } from '../../engine/rules/live-cells.ts';
import { alternates, type Rule } from '../../engine/rules/rule.ts';
import { writeInlineRle } from '../../engine/starts/inline-rle.ts';
import { requireFit } from '../../engine/starts/place.ts';
import { soupSize } from '../../engine/starts/start.ts';
import type { Settings } from '../player/settings.ts';
import { World } from './editing/world.ts';
import { notify } from './notice.ts';
import type { Playground } from './playground.ts';
import { settingsOfRule } from './rule-form.ts';

export class RuleChange {
  private readonly world: World;

  constructor(private readonly playground: Playground) {
    this.world = new World(playground.controller);
  }

  /** Refuses if the cells would not fit the grid. @param isNeeded Is asked once earlier changes are done. */
  async apply(rule: Rule, isNeeded = (): boolean => true): Promise<void> {
    const { playground } = this;
    let fewer: Settings | undefined;
    await playground.restart(async () => {
      if (!isNeeded()) return undefined;
      playground.player.pause();
      const cells = await playground.player.snapshot();
      // A soup is made afresh for the rule.
      fewer = cells.start === 'random' ? undefined : await this.withFewerStates(rule);
      return this.placed(fewer ?? cells, rule);
    });
    if (fewer) notify(`The cells in states that mean nothing under ${rule.name} were left out. Undo brings them back.`);
  }

  /** Undefined if every cell can stay. Dying cells and marks are kept only by a rule that has them too. */
  private async withFewerStates(rule: Rule): Promise<Settings | undefined> {
    const old = this.playground.rule;
    const isAlive = aliveUnder(old);
    const keepsStates = !goesByLiveCells(old) || (goesByLiveCells(rule) && roleOf(old, 2) === roleOf(rule, 2));
    if (!isAlive || (keepsStates && old.states <= rule.states)) return undefined;
    const cells = await this.world.read();
    const kept = cells.mapStates((state) => (keepsStates ? (state < rule.states ? state : 0) : Number(isAlive(state))));
    if (kept.equals(cells)) return undefined;
    const budget = new Budget(LOCAL_LIMITS);
    const anchor = anchorOf(kept, rule, budget);
    return { start: writeInlineRle(kept, budget), at: anchor ? `${anchor.x},${anchor.y}` : undefined };
  }

  private placed(cells: Settings, rule: Rule): Settings {
    const { bounds } = this.playground.player;
    // The engine would refuse it too, but cannot name the playground's remedies.
    if (bounds)
      requireFit(bounds, rule.grid, 'Choose a larger grid, or press Clear or Randomise to start afresh on this one.');
    return {
      ...cells,
      ...settingsOfRule(rule),
      // Only a B0 rule that alternates can go on from an odd generation's background.
      background: alternates(rule) ? cells.background : undefined,
      // Cells that lie off the new grid move to its middle.
      at: bounds && boxContains(gridBox(rule.grid), bounds) ? cells.at : undefined,
      // A soup takes its size from the grid, and would become another soup.
      size: cells.start === 'random' ? (cells.size ?? formatSize(soupSize(this.playground.rule.grid))) : undefined,
    };
  }
}
