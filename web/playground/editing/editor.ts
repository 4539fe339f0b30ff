// What is selected or waiting to be placed, and what can be done to it. Every change to a selection is made in
// the player at once, as one step of its undo history.

import { Pattern } from '../../../engine/cells/pattern.ts';
import { TILINGS } from '../../../engine/cells/transform.ts';
import type { Point } from '../../../engine/geometry.ts';
import { tilingOf } from '../../../engine/rules/rule.ts';
import { Piece } from './piece.ts';
import type { World } from './world.ts';

export class Editor {
  piece: Piece | undefined;
  /**
   * The world without the piece, so that moving the piece over other cells neither takes nor erases them.
   * Undefined while the piece is a ghost, which is not yet part of the world.
   */
  private rest: Pattern | undefined;
  /** The world that the selection was made in. */
  private version: readonly unknown[] = [];
  private changesUnderWay = 0;

  constructor(
    readonly world: World,
    private readonly onChange: () => void,
  ) {}

  get state(): 'empty' | 'selected' | 'ghost' {
    if (!this.piece) return 'empty';
    return this.rest ? 'selected' : 'ghost';
  }

  /** A selection ends when something else changes the cells: a step, an undo, another pattern. */
  dropIfStale(): void {
    const isStale = this.changesUnderWay === 0 && this.world.version.some((part, at) => part !== this.version[at]);
    if (this.state === 'selected' && isStale) this.deselect();
  }

  deselect(): void {
    this.hold(undefined, undefined);
  }

  async select(choose: (world: Pattern) => Pattern): Promise<void> {
    const world = await this.world.read();
    const cells = choose(world);
    this.version = this.world.version;
    this.hold(Piece.of(cells, tilingOf(this.world.rule)), world.without(cells));
  }

  /** Shows cells as a ghost, around a cell. */
  float(cells: Pattern, centre: Point): void {
    const piece = Piece.of(cells, tilingOf(this.world.rule));
    if (!piece) throw new Error('That pattern has no live cells.');
    const { name, states } = this.world.rule;
    if (cells.highestState >= states)
      throw new Error(`That pattern has states that ${name} does not. Open it by itself, or choose its rule first.`);
    this.hold(piece.centredOn(centre), undefined);
  }

  /** Makes a ghost part of the world. It stays selected, so that it can be adjusted. */
  async place(): Promise<void> {
    const { piece } = this;
    if (!piece || this.state !== 'ghost') return;
    const world = await this.world.read();
    // The piece may have been cancelled or placed in the meantime.
    if (this.state === 'ghost') await this.commit(piece, world);
  }

  async change(change: (piece: Piece) => Piece): Promise<void> {
    const { piece, rest } = this;
    if (piece && rest) await this.commit(change(piece), rest);
    else if (piece) this.hold(change(piece), undefined);
  }

  /** @param direction 1 is clockwise. */
  turn(direction: 1 | -1): Promise<void> {
    const tiling = tilingOf(this.world.rule);
    return this.change((piece) => piece.changed((cells) => cells.turned(direction * TILINGS[tiling].degrees, tiling)));
  }

  flip(axis: 'x' | 'y'): Promise<void> {
    return this.change((piece) => piece.changed((cells) => cells.flipped(axis, tilingOf(this.world.rule))));
  }

  async remove(): Promise<void> {
    if (this.piece && this.rest) await this.commit(undefined, this.rest);
    else this.deselect();
  }

  private async commit(piece: Piece | undefined, rest: Pattern): Promise<void> {
    const replacing = this.world.replace(rest, piece?.cells ?? Pattern.EMPTY);
    this.changesUnderWay++;
    this.hold(piece, rest);
    await replacing;
    this.changesUnderWay--;
    this.version = this.world.version;
  }

  private hold(piece: Piece | undefined, rest: Pattern | undefined): void {
    this.piece = piece;
    this.rest = rest;
    this.onChange();
  }
}
