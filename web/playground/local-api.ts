import type { Body, Format } from '../../engine/answers/query.ts';
import type { Precomputed } from '../../engine/answers/subject.ts';
import { LIMITS, type Limits } from '../../engine/limits.ts';
import { download } from '../download.ts';
import { shared } from '../loading.ts';
import type { Settings } from '../player/settings.ts';
import { Thread } from '../thread.ts';
import type { Answerer } from './answerer.ts';

/** `/v1/{start}/{path}.{format}?{the other settings}`. */
export interface ApiRequest {
  readonly settings: Settings;
  readonly path: readonly string[];
  readonly format: Format;
}

/** Long enough for one stroke of a drawing to follow another. */
const DEBOUNCE_MILLISECONDS = 150;

export const loadAnalyses = shared<Precomputed['analyses']>(async () => (await download('analyses.json')).json());

/** The API, computed in a worker of the page's own. */
export class LocalApi {
  readonly thread = new Thread<Answerer>('answerer.js');
  private latest: unknown;
  private timer: ReturnType<typeof setTimeout> | undefined;

  async ask(
    { settings: { start = 'b', ...parameters }, path, format }: ApiRequest,
    limits: Limits = LIMITS,
  ): Promise<Body> {
    const request = { start, path, format, parameters: Object.entries(parameters), origin: location.origin };
    return this.thread.call('answer', request, limits, await loadAnalyses());
  }

  /** Shows a generation in an image, which stays empty if the picture is refused. */
  drawIn(image: HTMLImageElement, settings: Settings, generation: number): void {
    this.ask({ settings, path: [String(generation)], format: 'svg' }).then(
      (svg) => Object.assign(image, { src: `data:image/svg+xml,${encodeURIComponent(String(svg))}` }),
      () => undefined,
    );
  }

  /** Runs a task in place of the last one, whose result then never comes. */
  replaceTask<Result>(
    task: () => Promise<Result>,
    show: (result: Result) => void,
    refuse: (error: Error) => void,
  ): void {
    this.latest = task;
    clearTimeout(this.timer);
    if (this.thread.isBusy) this.thread.end();
    this.timer = setTimeout(async () => {
      try {
        const result = await task();
        if (task === this.latest) show(result);
      } catch (error) {
        if (task === this.latest) refuse(error as Error);
      }
    }, DEBOUNCE_MILLISECONDS);
  }
}
