import type { Point } from '../../engine/geometry.ts';
import type { Command } from './controls.ts';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** As in LifeViewer and Golly, where they have one. */
const COMMANDS: Readonly<Record<string, Command>> = {
  enter: 'play',
  ' ': 'pauseOrStep',
  n: 'step',
  b: 'back',
  r: 'reset',
  f: 'fit',
  '[': 'zoomOut',
  ']': 'zoomIn',
  '-': 'slower',
  '+': 'faster',
  '=': 'faster',
  d: 'draw',
  e: 'erase',
  s: 'select',
  p: 'move',
  escape: 'stop',
};

export function commandOf(event: KeyboardEvent): Command | undefined {
  const key = event.key.toLowerCase();
  // AltGr, which many keyboards need for brackets, arrives as Ctrl with Alt.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) {
    if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
    return key === 'y' ? 'redo' : undefined;
  }
  return event.altKey && /^[a-z]/.test(key) ? undefined : COMMANDS[key];
}
