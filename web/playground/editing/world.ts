// The cells on the player's screen, read as a pattern and replaced by one.

import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { PanalError } from '../../../engine/errors.ts';
import { readPattern } from '../../../engine/formats/read.ts';
import { writeRle } from '../../../engine/formats/rle.ts';
import { isSpellingOf } from '../../../engine/formats/rule-choice.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { type Rule, ruleAfter, tilingOf } from '../../../engine/rules/rule.ts';
import { type Link, linkTo } from '../../../engine/starts/link.ts';
import { placeStart } from '../../../engine/starts/place.ts';
import type { Player } from '../../player/player.ts';
import { settingsOf } from '../../player/settings.ts';
import { ruleNamedIn } from '../named-rule.ts';

/** A start here need not fit in a URL. */
const newBudget = (): Budget => new Budget({ ...LIMITS, work: Infinity, urlBytes: Infinity });

export class World {
  constructor(private readonly player: Player) {}

  /** Two versions are equal while the same cells are on screen. */
  get version(): readonly unknown[] {
    const { shown } = this.player.state;
    return [shown?.run, shown?.moment.generation];
  }

  /** The rule under which the cells on screen go on. */
  get rule(): Rule {
    const { shown } = this.player.state;
    if (!shown) throw new Error('There is no pattern on screen yet.');
    return ruleAfter(shown.run.rule, shown.moment.generation);
  }

  /** Pauses the player, so that the cells that are read stay on screen. */
  async read(): Promise<Pattern> {
    this.player.setPlaying(false);
    // A Web Worker's message keeps an object's fields, but not its class.
    return Object.setPrototypeOf(await this.player.playback.cells(), Pattern.prototype);
  }

  /** Throws at once, and changes nothing, if a cell would be lost beyond an edge. */
  replace(rest: Pattern, added: Pattern): Promise<void> {
    const { rule } = this;
    const budget = newBudget();
    const pattern = Pattern.union([rest, placedOnGrid(added, rule, budget)], budget);
    const link = linkTo({ pattern, rule }, { start: 'custom', parameters: {} }, budget) as Link;
    return this.player.edits.edit(async () => settingsOf(link));
  }

  /** A pattern in any format. Its own rule is passed over, since it is to live in this world. */
  parse(text: string): Pattern {
    const budget = newBudget();
    return readPattern(text, budget, { rule: this.rule }).pattern.toPattern(budget);
  }

  /** The name of the rule that a file is meant for, if that is not this world's. */
  foreignRuleIn(text: string): string | undefined {
    try {
      const { rule } = readPattern(text, newBudget());
      return rule && rule.name !== this.rule.name ? rule.name : undefined;
    } catch {
      const name = ruleNamedIn(text);
      return name && !isSpellingOf(this.rule.name, name) ? name : undefined;
    }
  }

  format(cells: Pattern): string {
    return writeRle(cells.near(0, 0, tilingOf(this.rule)), this.rule, newBudget());
  }
}

function placedOnGrid(pattern: Pattern, rule: Rule, budget: Budget): Pattern {
  try {
    return placeStart({ pattern, absolute: true }, rule, budget).toPattern(budget);
  } catch (error) {
    if (!(error instanceof PanalError) || error.code !== 'outside-grid') throw error;
    throw new Error('The cells would not lie within the grid. Move them inside it, or make the grid larger.');
  }
}
