// The user's own rule tables, which a pattern or the `rule` parameter may name.

import type { Resources } from '../engine/answers/subject.ts';
import { PanalError } from '../engine/errors.ts';
import { tableName } from '../engine/formats/rule-choice.ts';
import { ruleNamed } from '../engine/rules/names.ts';
import { readRuleFile } from '../engine/rules/tables/rule-file.ts';
import { ruleFilesIn } from './host.ts';
import type { RuleFile } from './hosts/rule-file.ts';
import type { RuleSource } from './options.ts';

/** A table is read and compiled only when it is named. */
export function ruleTableFinder(source: RuleSource | undefined): Resources['findRuleTable'] {
  if (source === undefined) return undefined;
  if (typeof source !== 'string' && !(Array.isArray(source) && source.every((text) => typeof text === 'string'))) {
    throw new PanalError('bad-parameter', 'rules must be a folder, or a list of the texts of .rule files.');
  }
  const files: RuleFile[] =
    typeof source === 'string'
      ? ruleFilesIn(source)
      : source.map((text) => ({ name: tableName(text), read: () => text }));
  return (name, budget) => {
    // Golly's folder has Life.rule, which is not to take the place of `life`.
    const isMeant = (other: string): boolean => !ruleNamed(name) && other.toLowerCase() === name.toLowerCase();
    const file = files.find((some) => some.name === name) ?? files.find((some) => isMeant(some.name));
    const text = file?.read(budget);
    // A file may only give colours or icons to a rule that Golly has built in.
    if (!file || !text || (ruleNamed(name) && !/^\s*@(TABLE|TREE)/im.test(text))) return undefined;
    try {
      return readRuleFile(text, budget);
    } catch (error) {
      throw error instanceof PanalError ? error.within(`In ${file.name}.rule:`) : error;
    }
  };
}
