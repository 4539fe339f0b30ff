// The line under the player: a command that prints the population on screen. It is curl where the
// service would answer, and panal where it would refuse. Work is counted and not timed, so doing the
// service's work here tells which.

import { LIMITS, type Limits } from '../../engine/limits.ts';
import { formatRule } from '../../engine/rules/notations.ts';
import { shared } from '../loading.ts';
import { requestOf } from '../player/settings.ts';
import { find, make } from '../site/dom.ts';
import { Abandoned } from '../thread.ts';
import { fitsInLink } from './address.ts';
import { LocalApi } from './local-api.ts';
import type { Playground } from './playground.ts';
import { curlOf, panalCommandOf } from './sharing.ts';

/** Work need not rise evenly with the generation, so an answer vouches for earlier ones only if it was this cheap. */
const AMPLE_SHARE = 1 / 4;
const LEAST_LOOKAHEAD = 100;

/** A host may have set its own limit on work. */
const loadLimits = shared(
  async (): Promise<Limits> => ({ ...LIMITS, work: (await (await fetch('/v1/limits')).json()).work }),
);

export class CommandLine {
  private readonly api = new LocalApi();
  private title = '';
  /** The service answers every generation up to this one. */
  private servedUpTo = -1;
  /** What it does with the generation last looked into. */
  private verdict: { readonly generation: number; readonly isServed: boolean } | undefined;
  private checking: Promise<void> | undefined;

  constructor(private readonly playground: Playground) {
    playground.watchStart(() => {
      if (this.api.thread.isBusy) this.api.thread.end();
      Object.assign(this, { title: playground.title, servedUpTo: -1, verdict: undefined });
    });
    playground.watch(() => this.update());
    playground.player.addEventListener('pause', () => this.verdict && this.update());
  }

  /** The command, once it is known to work. */
  async text(): Promise<string> {
    while (this.checking && !this.playground.player.playing) await this.checking;
    return this.commandFor(this.isServed === true);
  }

  /** Undefined if it is not known yet. */
  private get isServed(): boolean | undefined {
    const { generation } = this.playground.player;
    if (generation <= this.servedUpTo) return true;
    return generation === this.verdict?.generation ? this.verdict.isServed : undefined;
  }

  private commandFor(isServed: boolean): string {
    const { player, controller, rule } = this.playground;
    // A file may have another rule and place than the usual ones, which settings leave unsaid.
    const unsaid = !fitsInLink(player.settings) && { rule: formatRule(rule), at: controller.state.run?.at };
    const settings = { ...player.settings, ...unsaid };
    return isServed ? curlOf(location.origin, settings, this.title) : panalCommandOf(settings, this.title);
  }

  private update(): void {
    const { player } = this.playground;
    const { isServed, verdict } = this;
    // Until it is known, the line stays the program that it was, and curl's output is not promised.
    const showsCurl = isServed ?? verdict?.isServed ?? true;
    // A narrow screen breaks the line between the parts of an address, and not inside a number.
    const parts = this.commandFor(showsCurl).split(/(?<=[/?&])(?!\/)/);
    find('#curl').replaceChildren(...parts.flatMap((part) => [part, make('wbr', {})]));
    find('#reply').textContent = showsCurl && !isServed ? '…' : String(player.population);
    if (isServed === undefined && (showsCurl || !player.playing)) this.checking ??= this.check();
  }

  private async check(): Promise<void> {
    try {
      const limits = await loadLimits();
      const { start, player } = this.playground;
      const { generation } = player;
      const workFor = (last: number): Promise<number> =>
        this.api.thread.call('workToCount', requestOf(start), last, limits);
      const work = (start.start?.length ?? 0) > limits.bodyBytes ? Infinity : await workFor(generation);
      this.verdict = { generation, isServed: work < Infinity };
      this.update();
      // Looking ahead saves asking about each generation that is played.
      const ahead = Math.min(limits.generation, 2 * generation + LEAST_LOOKAHEAD);
      const isAmple = (spent: number): boolean => spent <= AMPLE_SHARE * limits.work;
      if (isAmple(work) && isAmple(await workFor(ahead))) this.servedUpTo = ahead;
    } catch (error) {
      // A service that cannot be reached answers nothing.
      if (!(error instanceof Abandoned))
        this.verdict = { generation: this.playground.player.generation, isServed: false };
    }
    this.checking = undefined;
    this.update();
  }
}
