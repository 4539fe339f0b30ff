// The line under the player: a command that prints the population on screen. It is curl where the service would
// answer, and panal where it might refuse. The work that the player has counted tells which.

import { LIMITS } from '../../engine/limits.ts';
import { formatRule } from '../../engine/rules/notations.ts';
import { find, make } from '../site/dom.ts';
import { fitsInLink } from './address.ts';
import type { Playground } from './playground.ts';
import { curlOf, panalCommandOf } from './sharing.ts';

/** The service has less memory, and may take other steps to the same generation, so curl needs work to spare. */
const SAFE_SHARE = 1 / 2;

export class CommandLine {
  /** A host may have set its own. A service that cannot be reached answers nothing. */
  private workLimit = LIMITS.work;
  private readonly limitLoaded: Promise<unknown>;

  constructor(private readonly playground: Playground) {
    this.limitLoaded = fetch('/v1/limits')
      .then(async (response) => (await response.json()).work)
      .catch(() => -1)
      .then((work) => {
        this.workLimit = work;
        if (playground.controller.state.shown) this.show();
      });
    playground.watch(() => this.show());
  }

  async text(): Promise<string> {
    await this.limitLoaded;
    return this.command;
  }

  private get command(): string {
    const { player, controller, rule, title } = this.playground;
    const { run, shown } = controller.state;
    // A file may have another rule and place than the usual ones, which settings leave unsaid.
    const unsaid = !fitsInLink(player.settings) && { rule: formatRule(rule), at: run?.at };
    const settings = { ...player.settings, ...unsaid };
    const isServed =
      (shown?.work ?? 0) <= SAFE_SHARE * this.workLimit && (settings.start ?? '').length <= LIMITS.bodyBytes;
    return isServed ? curlOf(location.origin, settings, title) : panalCommandOf(settings, title);
  }

  private show(): void {
    // A narrow screen breaks the line between the parts of an address, and not inside a number.
    const parts = this.command.split(/(?<=[/?&])(?!\/)/);
    find('#curl').replaceChildren(...parts.flatMap((part) => [part, make('wbr', {})]));
    find('#reply').textContent = String(this.playground.player.population);
  }
}
