// Shows where an object is: opens its start at the end, with the object in view and outlined.

import type { Analysis } from '../../engine/analysis/analysis.ts';
import { codeOf } from '../../engine/analysis/census.ts';
import { type Box, paddedBox } from '../../engine/geometry.ts';
import { extentOfBox } from '../../engine/pictures/lattice.ts';
import { isSame, type Settings, START_SETTINGS } from '../player/settings.ts';
import type { LinkState } from './address.ts';
import { Overlay } from './editing/overlay.ts';
import { LocalApi } from './local-api.ts';
import type { Playground } from './playground.ts';

/** In cells: how much is shown around the object, and how far from it the outline lies. */
const SURROUNDINGS = 14;
const MARGIN = 0.75;

/** The settings that show a place at the end of a start's life. */
export function viewOfPlace(start: LinkState, lifespan: number | null, place: Box): LinkState {
  const { x, y, width, height } = paddedBox(place, SURROUNDINGS);
  return { ...start, generation: String(lifespan ?? 0), view: [x, y, width, height].join() };
}

export class Spotlight {
  private readonly api = new LocalApi();
  private readonly overlay: Overlay;
  /** The outline shows only while this start is at this generation. */
  private lit: { readonly start: Settings; readonly generation: number; readonly place: Box } | undefined;

  constructor(private readonly playground: Playground) {
    const { controls, stage } = playground.controller;
    this.overlay = new Overlay(controls.stage, 'spotlight');
    stage.spotlight = this;
  }

  async show(start: LinkState, lifespan: number | null, place: Box): Promise<void> {
    const { playground } = this;
    await playground.open(viewOfPlace(start, lifespan, place));
    this.lit = { start: playground.start, generation: lifespan ?? 0, place };
    this.update();
    playground.revealPlayer();
  }

  /** For a start that has not been analysed yet. If the analysis cannot place the object, the start opens at generation 0. */
  async find(start: Settings, code: string): Promise<void> {
    const answer = await this.api.ask({ settings: start, path: ['analysis'], format: 'json' });
    const { lifespan, census }: Analysis = JSON.parse(String(answer));
    const place = census?.find((row) => codeOf(row) === code)?.places[0];
    if (place) return this.show(start, lifespan, place);
    await this.playground.openAndReveal(start);
  }

  update(): void {
    const { lit, playground } = this;
    const { stage, state } = playground.controller;
    const [{ camera, viewport }, { shown }] = [stage, state];
    if (!lit || !camera || !shown) return;
    const isOn = playground.player.generation === lit.generation && isSame(playground.start, lit.start, START_SETTINGS);
    const outline = isOn ? paddedBox(extentOfBox(shown.lattice, lit.place), MARGIN) : undefined;
    this.overlay.draw({ camera, viewport, lattice: shown.lattice }, [], outline);
  }
}
