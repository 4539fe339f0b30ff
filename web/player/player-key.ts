// How the playground reaches a player, to give it the Select tool. The tool's code stays in the playground, so that no other
// page downloads it. This is between scripts of one build, and is no part of the element's public interface.

import type { Player } from './player.ts';

/** The key of the element's `Player`. */
export const PLAYER: unique symbol = Symbol.for('panal.player');

export interface HasPlayer {
  readonly [PLAYER]: Player;
}
