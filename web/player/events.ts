// The events that a player fires at its page.

import { PanalError } from '../../engine/errors.ts';
import { countsOf } from './counts.ts';
import { Echoes } from './echoes.ts';
import type { PlayerState } from './playback.ts';
import { isSame, type Settings, SHOWN_SETTINGS } from './settings.ts';

export interface EventsOwner {
  readonly element: HTMLElement;
  readonly state: PlayerState;
  readonly settings: Settings;
}

export class Events {
  readonly echoes = new Echoes();
  private announced: Settings = {};

  constructor(private readonly owner: EventsOwner) {}

  emit(type: string, detail: object = countsOf(this.owner.state)): void {
    this.owner.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  emitError(error: Error): void {
    this.emit('error', { code: error instanceof PanalError ? error.code : 'internal-error', message: error.message });
  }

  /** Says what is new in a picture that has taken the place of another. */
  announce(shown: PlayerState['shown'], before: PlayerState['shown']): void {
    if (!shown || shown === before) return;
    if (shown.run !== before?.run || shown.moment.generation !== before.moment.generation) {
      this.echoes.expect(shown.moment.generation);
      this.emit('generation');
    }
    const { settings } = this.owner;
    const isChanged = !isSame(settings, this.announced, SHOWN_SETTINGS);
    this.announced = settings;
    if (isChanged) this.emit('change');
  }
}
