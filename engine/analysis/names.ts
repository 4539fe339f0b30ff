import type { Catalogue } from '../starts/catalogue.ts';
import type { Analysis } from './analysis.ts';
export type Namer = (rule: string, code: string) => string | null;
export function namerOf(_catalogue: Catalogue, _analyses: Readonly<Record<string, Analysis>>): Namer {
  return () => null;
}
