// Telling a finger that scrolls the page from one that means the thing under it. A browser goes by the first few pixels,
// but a thumb often sets off sideways.

import type { Point } from '../../engine/geometry.ts';

/** Pixels that a finger may stray during a tap, and that it must go sideways to be sure that it is no scroll. */
export const FINGER_REACH = { tap: 16, sideways: 56 };

/** Undefined while it is too early to say. */
export function swipeBetween(from: Point, to: Point): 'scroll' | 'sideways' | undefined {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  if (down >= across && Math.hypot(across, down) > FINGER_REACH.tap) return 'scroll';
  return across > FINGER_REACH.sideways && across > 2 * down ? 'sideways' : undefined;
}

/** Holds back a slider's events while a finger on it may yet scroll, and drops them if it does. */
export function ignoreScrolls(slider: HTMLInputElement): void {
  let held: { readonly origin: Point; readonly before: string; wanted?: string; isScroll?: boolean } | undefined;
  const pointOf = ({ changedTouches: [touch] }: TouchEvent): Point => [touch.clientX, touch.clientY];
  const release = (): void => {
    const { wanted } = held ?? {};
    held = undefined;
    if (wanted === undefined) return;
    slider.value = wanted;
    for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type));
  };
  const hold = (event: Event): void => {
    if (!held) return;
    event.stopImmediatePropagation();
    if (held.isScroll) slider.value = held.before;
    else held.wanted = slider.value;
  };
  const begin = (event: TouchEvent): void => {
    held = { origin: pointOf(event), before: slider.value };
  };
  const move = (event: TouchEvent): void => {
    if (!held || held.isScroll) return;
    const swipe = swipeBetween(held.origin, pointOf(event));
    if (swipe === 'sideways') release();
    if (swipe !== 'scroll') return;
    held = { ...held, wanted: undefined, isScroll: true };
    slider.value = held.before;
  };
  // The browser has its last word on the slider after this event.
  const end = (): unknown => (held?.isScroll ? setTimeout(release) : release());

  for (const type of ['input', 'change']) slider.addEventListener(type, hold, { capture: true });
  slider.addEventListener('touchstart', begin, { passive: true, capture: true });
  slider.addEventListener('touchmove', move, { passive: true, capture: true });
  for (const type of ['touchend', 'touchcancel']) slider.addEventListener(type, end);
}
