// The API, in a Web Worker: the playground's analyses and files cost the server nothing.

import { answer, parseQuery, type Wording } from '../../engine/answers/ask.ts';
import type { Body } from '../../engine/answers/query.ts';
import type { Tables } from '../../engine/answers/subject.ts';
import { Budget } from '../../engine/budget.ts';
import type { Limits } from '../../engine/limits.ts';
import { Catalogue } from '../../engine/starts/catalogue.ts';
import { Kernel } from '../../engine/steppers/kernel.ts';
import { serve } from '../thread.ts';

export interface Answerer {
  answer(wording: Wording, limits: Limits, analyses: Tables['analyses']): Body;
}

serve<Answerer>((supplies) => {
  const [catalogue, kernel] = [new Catalogue(supplies.entries), new Kernel(supplies.kernel)];
  return {
    answer: (wording, limits, analyses) =>
      answer(parseQuery(wording), { catalogue, kernel, analyses }, new Budget(limits)).body,
  };
});
