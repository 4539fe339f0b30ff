// What the buttons and the keys do.

import type { Command } from './controls.ts';
import { commandOf } from './keys.ts';
import type { Player } from './player.ts';
import { rankOf, SPEEDS } from './speeds.ts';

const ZOOM_FACTOR = Math.SQRT2;

const ACTIONS: Readonly<Record<Command, (player: Player) => unknown>> = {
  play: (player) => player.setPlaying(!player.playing),
  pauseOrStep: (player) => obey(player, player.playing ? 'play' : 'step'),
  step: (player) => paused(player).step(player.speed.step),
  back: (player) => paused(player).step(-player.speed.step),
  reset: (player) => paused(player).goTo(0),
  stop: (player) => paused(player).stop(),
  slower: (player) => shiftSpeed(player, -1),
  faster: (player) => shiftSpeed(player, 1),
  zoomIn: (player) => player.stage.zoom(ZOOM_FACTOR),
  zoomOut: (player) => player.stage.zoom(1 / ZOOM_FACTOR),
  fit: (player) => player.aim({ follows: true }),
  draw: (player) => player.choose('draw'),
  erase: (player) => player.choose('erase'),
  move: (player) => player.choose('move'),
  undo: (player) => player.isEditable() && player.travel('undo'),
  redo: (player) => player.isEditable() && player.travel('redo'),
};

export function obey(player: Player, command: Command): void {
  ACTIONS[command](player);
}

export function obeyKey(player: Player, event: KeyboardEvent): void {
  const command = commandOf(event);
  const pressesButton = event.composedPath()[0] instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key);
  if (!command || pressesButton) return;
  // Escape may also be meant for a dialog around the player.
  if (command !== 'stop') event.preventDefault();
  // A key that is held down must not pile up work.
  if (!(event.repeat && player.playback.isBusy)) obey(player, command);
}

function paused(player: Player): Player {
  player.setPlaying(false);
  return player;
}

function shiftSpeed(player: Player, ranks: number): void {
  player.setSpeed(SPEEDS[rankOf(player.speed) + ranks] ?? player.speed);
}
