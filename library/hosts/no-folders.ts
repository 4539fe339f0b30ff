import { PanalError } from '../../engine/errors.ts';
import type { RuleFile } from './rule-file.ts';

export function ruleFilesIn(_folder: string): RuleFile[] {
  throw new PanalError('bad-parameter', 'Only Node can read a folder. Give rules a list of the texts of .rule files.');
}
