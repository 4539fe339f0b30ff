// Checks a program's output, in a Web Worker.

import entries from '../../dist/catalogue.json';
import { parseQuery } from '../../engine/answers/ask.ts';
import { check } from '../../engine/answers/check.ts';
import type { Resources } from '../../engine/answers/subject.ts';
import { Budget } from '../../engine/budget.ts';
import { ENGLISH } from '../../engine/checking/phrases.ts';
import type { Verdict } from '../../engine/checking/schemas.ts';
import { Catalogue } from '../../engine/starts/catalogue.ts';
import { Kernel } from '../../engine/steppers/kernel.ts';
import type { Language } from '../site/shell.ts';
import { type EngineFiles, serve } from '../thread.ts';
import { SPANISH } from './spanish-phrases.ts';

export interface Submission {
  readonly printed: string;
  /** `custom` for boards. */
  readonly start: string;
  readonly parameters: ReadonlyArray<readonly [name: string, text: string]>;
  readonly language: Language;
  /** The room for the picture, in pixels. */
  readonly width: number;
}

export class CheckService {
  private readonly resources: Resources;

  constructor({ kernel }: EngineFiles) {
    this.resources = { catalogue: new Catalogue(entries), kernel: new Kernel(kernel), analyses: {} };
  }

  check({ printed, start, parameters, language, width }: Submission): { verdict: Verdict; svg?: string } {
    const isBoards = start === 'custom';
    const asked = isBoards
      ? { format: 'svg', parameters: [...parameters, ['width', String(width)] as const] }
      : { parameters };
    const query = parseQuery({ start, file: printed, path: ['check'], origin: '', ...asked });
    const { verdict, body } = check(query, this.resources, new Budget(), language === 'es' ? SPANISH : ENGLISH);
    return { verdict, svg: isBoards ? String(body) : undefined };
  }
}

serve((files) => new CheckService(files));
