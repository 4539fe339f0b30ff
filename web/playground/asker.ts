import type { Body, Format } from '../../engine/answers/query.ts';
import type { Tables } from '../../engine/answers/subject.ts';
import { LIMITS, type Limits } from '../../engine/limits.ts';
import { download, shared } from '../download.ts';
import type { Settings } from '../player/settings.ts';
import { Thread } from '../thread.ts';
import type { Answerer } from './answerer.ts';

/** A request to the API: `/v1/{start}/{path}.{format}?{the other settings}`. */
export interface Question {
  readonly settings: Settings;
  readonly path: readonly string[];
  readonly format: Format;
}

/** Long enough for one stroke of a drawing to follow another. */
const SETTLING_MILLISECONDS = 150;

const loadAnalyses = shared<Tables['analyses']>(async () => (await download('analyses.json')).json());

export class Asker {
  private readonly thread = new Thread<Answerer>('answerer.js');
  private latest: Question | undefined;
  private settling: number | undefined;

  constructor(private readonly limits: Limits = LIMITS) {}

  async ask({ settings: { start = 'b', ...parameters }, path, format }: Question): Promise<Body> {
    const wording = { start, path, format, parameters: Object.entries(parameters), origin: location.origin };
    return this.thread.call('answer', wording, this.limits, await loadAnalyses());
  }

  /** Asks in place of the last question, whose answer then never comes. */
  follow<Answer>(question: Question, show: (answer: Answer) => void, refuse: (error: Error) => void): void {
    this.latest = question;
    clearTimeout(this.settling);
    if (this.thread.isBusy) this.thread.end();
    this.settling = setTimeout(async () => {
      try {
        const body = await this.ask(question);
        if (question === this.latest) show(JSON.parse(body as string));
      } catch (error) {
        if (question === this.latest) refuse(error as Error);
      }
    }, SETTLING_MILLISECONDS);
  }
}
