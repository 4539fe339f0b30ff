// Mouse, pen and touch on the stage. The wheel alone and a vertical swipe are left to scroll the page.

import type { Point } from '../../engine/geometry.ts';

export interface Hands {
  /** Whether a drag draws. Otherwise it pans. */
  canDraw(): boolean;
  canMove(): boolean;
  drawTo(pixel: Point): void;
  endStroke(keep: boolean): void;
  pan(right: number, down: number): void;
  zoom(factor: number, anchor: Point): void;
  tap(): void;
}

/** Pixels that a pointer may stray during a tap. */
const TAP_REACH = 5;
const WHEEL_ZOOM = { perPixel: 0.01, mostPixels: 30 };

export function listenForGestures(stage: HTMLElement, hands: Hands): void {
  const pointers = new Map<number, Point>();
  let isDrawing = false;
  let travelled = 0;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    // The host may have scaled the player, as slide shows do.
    const { left, top, width } = stage.getBoundingClientRect();
    const shrink = stage.offsetWidth / width;
    return [(clientX - left) * shrink, (clientY - top) * shrink];
  };
  const endStroke = (keep: boolean): void => {
    if (isDrawing) hands.endStroke(keep);
    isDrawing = false;
  };

  stage.addEventListener('pointerdown', (event) => {
    if (event.button > 1) return;
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    // A second finger turns a stroke into a pinch.
    endStroke(false);
    travelled = pointers.size > 1 ? Infinity : 0;
    isDrawing = pointers.size === 1 && event.button === 0 && !event.shiftKey && hands.canDraw();
    if (isDrawing) hands.drawTo(pixelOf(event));
  });

  stage.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = spanOf(pointers);
    pointers.set(event.pointerId, pixelOf(event));
    const { centre, spread } = spanOf(pointers);
    const [right, down] = [centre[0] - before.centre[0], centre[1] - before.centre[1]];
    travelled += Math.hypot(right, down);
    // The first twitch of a finger may yet turn out to be the page scrolling.
    const isScroll = event.pointerType === 'touch' && travelled < 3 * TAP_REACH;
    if (isDrawing) hands.drawTo(centre);
    else if (hands.canMove() && travelled > TAP_REACH && !isScroll) {
      hands.pan(right, down);
      if (before.spread > 0) hands.zoom(spread / before.spread, centre);
    }
  });

  stage.addEventListener('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && !isDrawing && travelled <= TAP_REACH) hands.tap();
    endStroke(true);
  });

  stage.addEventListener('pointercancel', (event) => {
    pointers.delete(event.pointerId);
    endStroke(false);
  });

  const keepPinch = (event: TouchEvent): void => {
    if (event.targetTouches.length > 1 && event.cancelable && hands.canMove()) event.preventDefault();
  };
  stage.addEventListener('touchmove', keepPinch, { passive: false });

  // A trackpad's pinch arrives as the wheel with Ctrl.
  const zoomByWheel = (event: WheelEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !hands.canMove()) return;
    event.preventDefault();
    const pixels = Math.max(-WHEEL_ZOOM.mostPixels, Math.min(WHEEL_ZOOM.mostPixels, event.deltaY));
    hands.zoom(Math.exp(-pixels * WHEEL_ZOOM.perPixel), pixelOf(event));
  };
  stage.addEventListener('wheel', zoomByWheel, { passive: false });
}

function spanOf(pointers: ReadonlyMap<number, Point>): { centre: Point; spread: number } {
  const [a, b = a] = pointers.values();
  return { centre: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
}
