// The user's own rule tables. As in Golly's folder of rules, a pattern or the rule's field need only name one.

import { Budget } from '../../engine/budget.ts';
import type { RuleTable } from '../../engine/rules/rule.ts';
import { readRuleFile } from '../../engine/rules/tables/rule-file.ts';
import { keepInTab, keptInTab } from './tab-storage.ts';

export class TableShelf {
  /** By name, in lower case. */
  private readonly texts = new Map(keptInTab<Array<[string, string]>>('tables'));
  private readonly compiled = new Map<string, RuleTable>();

  get isEmpty(): boolean {
    return this.texts.size === 0;
  }

  /** Takes the place of any table of the same name. */
  add(table: RuleTable): void {
    const name = table.name.toLowerCase();
    if (!table.source || this.texts.get(name) === table.source.text) return;
    this.texts.set(name, table.source.text);
    this.compiled.set(name, table);
    keepInTab('tables', [...this.texts]);
  }

  /** Throws if the text is no rule table. */
  addText(text: string): RuleTable {
    const table = readRuleFile(text, new Budget());
    this.add(table);
    return table;
  }

  find(name: string): RuleTable | undefined {
    const key = name.toLowerCase();
    const text = this.texts.get(key);
    if (text && !this.compiled.has(key)) this.compiled.set(key, readRuleFile(text, new Budget()));
    return this.compiled.get(key);
  }
}
