// Which rule a start is read under: the one that was asked for, else the one that the start names, else the table that
// came with it. A name is looked for in its own tables, then in the host's tables, and last among the built-in rules.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { listed, quoted } from '../prose.ts';
import { baseRule } from '../rules/history.ts';
import { formatRule, parseRule } from '../rules/notations.ts';
import type { Rule, RuleTable } from '../rules/rule.ts';
import type { readRuleFile } from '../rules/tables/rule-file.ts';
import type { CarriedTable } from './carried-table.ts';
import { isComment, type Line } from './lines.ts';
import { ruleRemarksIn } from './stated-rule.ts';

/** What has a say in the rule, besides the start itself. */
export interface RuleSources {
  /** Replaces the start's own rule, which then need not be a supported one. As text, it may name a table. */
  readonly rule?: Rule | string;
  /** A `@RULE` text, which stands in place of the file's own. */
  readonly table?: string;
  /** Needed only where there is a table. It is given, since it is too large for every player to download. */
  readonly readRuleFile?: typeof readRuleFile;
  /** The host's own rule tables. */
  readonly findRuleTable?: (name: string, budget: Budget) => RuleTable | undefined;
}

interface OfferedTable extends CarriedTable {
  readonly name: string;
  compiled?: RuleTable;
}

const MOST_TABLES = 100;
const AGREE = { api: 'Make the two agree, or choose one with the rule parameter.', page: 'Make the two agree.' };

export class RuleChoice {
  /** The start's own rule as it spells it, even if another was asked for. */
  ownSpelling = '';
  private chosen: Rule | undefined;
  private tables: readonly OfferedTable[] = [];

  constructor(
    private readonly budget: Budget,
    private readonly sources: RuleSources = {},
  ) {
    if (sources.table !== undefined) this.offerTables([{ text: sources.table, firstLine: 1 }]);
  }

  get isOverridden(): boolean {
    return this.sources.rule !== undefined;
  }

  get rule(): Rule | undefined {
    if (this.chosen) return this.chosen;
    if (!this.isOverridden && this.tables.length > 1) {
      const cause = `The file has the tables ${this.tableNames('and')}, and its pattern names none.`;
      throw new PanalError('bad-rule', cause, {
        api: 'Choose one with the rule parameter.',
        page: 'Keep the one that it needs.',
      });
    }
    const given = this.sources.rule ?? this.tables[0]?.name;
    this.chosen = typeof given === 'string' ? this.parse(given) : given;
    return this.chosen;
  }

  /**
   * Comes before the start's own rule is set. The first offer is kept, and the name of its first table returned. A table
   * is compiled only if it turns out to be the rule.
   */
  offerTables(tables: readonly CarriedTable[]): string {
    if (this.tables.length > 0) return this.tables[0].name;
    if (tables.length > MOST_TABLES)
      throw new PanalError('bad-rule', 'The file has too many tables. Send the one that it needs.');
    const offered = tables.map((table) => ({ ...table, name: tableName(table.text) }));
    this.tables = offered.filter((table) => {
      const first = offered.find(({ name }) => isSpellingOf(name, table.name)) as OfferedTable;
      if (first.text.trim() === table.text.trim()) return first === table;
      const cause = `Line ${table.firstLine} begins a second table named ${quoted(table.name)}.`;
      throw new PanalError('bad-rule', `${cause} Keep the one that the pattern needs.`);
    });
    return this.tables[0]?.name;
  }

  setOwnRule(text: string, line?: Pick<Line, 'number'>): void {
    this.ownSpelling = text.trim().replace(/[,;]$/, '');
    if (this.isOverridden) return;
    if (this.tables.length > 0 && !this.tableFor(this.ownSpelling)) {
      const cause = `The file names the rule ${quoted(nameIn(this.ownSpelling))}, but its @RULE is ${this.tableNames('or')}.`;
      throw new PanalError('bad-rule', cause, AGREE);
    }
    this.chosen = this.parse(this.ownSpelling, line);
  }

  /**
   * Sets the start's own rule, or refuses if it already has another.
   *
   * @param where Such as "Line 3".
   */
  stateOwnRule(text: string, where: string, line?: Pick<Line, 'number'>): void {
    if (!this.ownSpelling) this.setOwnRule(text, line);
    else if (!this.isOverridden && this.differsFrom(text, this.chosen as Rule)) {
      const cause = `${where} gives the rule ${quoted(text.trim())}, but the file also gives ${quoted(this.ownSpelling)}.`;
      throw new PanalError('bad-rule', cause, AGREE);
    }
  }

  /**
   * Accounts for all that comments, titles and remarks say of the rule. As in Golly, a rule that the format's own field
   * has already given wins over comments.
   */
  findOwnRuleIn(text: string): void {
    const hasField = this.ownSpelling !== '';
    let doubtful: Line | undefined;
    for (const { line, stated, mentioned } of ruleRemarksIn(text)) {
      this.budget.spend(COST.ruleRemark);
      if (stated === undefined) {
        if (!doubtful && (!mentioned || this.differsFrom(mentioned, parseRule('life')))) doubtful = line;
      } else if (!(hasField && isComment(line))) this.stateOwnRule(stated, `Line ${line.number}`, line);
    }
    if (!doubtful || this.ownSpelling || this.isOverridden || this.tables.length > 0) return;
    const cause = `Line ${doubtful.number} speaks of a rule, but the file gives none: ${quoted(doubtful.text)}.`;
    throw new PanalError('bad-rule', cause, {
      api: 'Choose with the rule parameter, or add a line such as "Rule: B36/S23".',
      page: 'Add a line such as "Rule: B36/S23".',
    });
  }

  /** Words that are no rule do not differ, and a rule that names no grid agrees with any. */
  private differsFrom(spelling: string, rule: Rule): boolean {
    if (spelling.trim() === this.ownSpelling) return false;
    this.budget.spend(COST.parseRule);
    try {
      const other = this.parse(spelling);
      return spelling.includes(':')
        ? formatRule(other) !== formatRule(rule)
        : baseRule(other).name !== baseRule(rule).name;
    } catch (error) {
      if (error instanceof PanalError && error.code.endsWith('-rule')) return error.code === 'unsupported-rule';
      throw error;
    }
  }

  private parse(spelling: string, line?: Pick<Line, 'number'>): Rule {
    // A mistake in a table names its own line.
    const table = this.findRuleTable(spelling);
    try {
      return parseRule(spelling, table);
    } catch (error) {
      if (!line || !(error instanceof PanalError)) throw error;
      throw error.within(`Line ${line.number}:`);
    }
  }

  private tableNames(conjunction: 'and' | 'or'): string {
    return listed(
      this.tables.slice(0, 5).map(({ name }) => quoted(name)),
      conjunction,
    );
  }

  private tableFor(spelling: string): OfferedTable | undefined {
    return this.tables.find(({ name }) => isSpellingOf(name, spelling));
  }

  private findRuleTable(spelling: string): RuleTable | undefined {
    const { sources, budget } = this;
    const table = this.tableFor(spelling);
    if (!table) return sources.findRuleTable?.(nameIn(spelling), budget);
    if (!sources.readRuleFile) throw new Error('A table needs readRuleFile.');
    table.compiled ??= sources.readRuleFile(table.text, budget, table.firstLine);
    return table.compiled;
  }
}

export function tableName(text: string): string {
  const name = /^[^\S\n]*@RULE[ \t]+([^\s#:]+)/m.exec(text)?.[1];
  if (!name) {
    const cause = `The table ${quoted(text)} has no name.`;
    throw new PanalError('bad-rule', `${cause} Give the whole text of a rule file, from its line "@RULE Name" on.`);
  }
  return name;
}

/** A rule's spelling without its grid. */
function nameIn(spelling: string): string {
  return spelling.split(':')[0].trim();
}

/** In any capitals, and on any grid. */
export function isSpellingOf(name: string, spelling: string): boolean {
  return name.toLowerCase() === nameIn(spelling).toLowerCase();
}
