import type { EXPERIMENTS, SPECIMENS } from './figures.ts';

type Experiments = typeof EXPERIMENTS;

interface Passage {
  readonly title: string;
  readonly text: string;
}

interface Rules extends Passage {
  readonly laws: readonly [birth: string, survival: string, death: string];
}

/** The lesson in one language. */
export interface LessonText extends Passage {
  readonly language: string;
  readonly life: Rules;
  readonly bees: Rules;
  readonly lawNames: readonly [birth: string, survival: string, death: string];
  readonly zoo: Passage;
  readonly specimens: Readonly<Record<(typeof SPECIMENS)[number], Passage>>;
  readonly workshop: Passage;
  readonly questions: Readonly<Record<keyof Experiments, Passage & { readonly answer: string }>>;
  readonly worlds: Readonly<Record<Experiments[keyof Experiments][number], string>>;
  readonly reveal: string;
  readonly farewell: Passage & { readonly link: string; readonly check: string };
}
