import type { Pattern } from '../pattern.ts';
import type { Setting } from '../steppers/stepper.ts';
import type { Analysis } from './analysis.ts';
import type { Namer } from './names.ts';
export function analyse(_setting: Setting, _pattern: Pattern, _options: { work: number; nameOf: Namer }): Analysis {
  throw new Error('not yet');
}
