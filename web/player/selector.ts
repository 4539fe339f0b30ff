// How the playground gives a player its Select tool. The tool's code stays in the playground, so that no other
// page downloads it. This is between scripts of one build, and is no part of the element's public interface.

import type { Point } from '../../engine/geometry.ts';
import type { Player } from './player.ts';

/** The key of the element's `Player`. */
export const PLAYER: unique symbol = Symbol.for('panal.player');

export interface HasPlayer {
  readonly [PLAYER]: Player;
}

export interface Selector {
  /** A pointer is down at a pixel of the stage, with the Select tool chosen. */
  dragTo(pixel: Point): void;
  /** @param keep False if the drag has turned into a pinch, or the browser has taken it. */
  endDrag(keep: boolean): void;
  /** It is offered every key first. False if the key means nothing to it. */
  pressKey(event: KeyboardEvent): boolean;
  /** The picture, the camera or the tool has changed. */
  update(): void;
}
