// Mouse, pen and touch on the stage. The wheel alone and a vertical swipe are left to scroll the page.

import type { Point } from '../../engine/geometry.ts';
import { FINGER_REACH, swipeBetween } from './swipes.ts';

export interface GestureHandler {
  /** Whether a drag draws. Otherwise it pans. */
  canDraw(): boolean;
  canMove(): boolean;
  /** Whether a finger that moves up or down scrolls the page. */
  letsPageScroll(): boolean;
  beginGesture(): void;
  /** The browser has taken the gesture for itself, so it must leave no trace. */
  cancelGesture(): void;
  drawTo(pixel: Point): void;
  endStroke(keep: boolean): void;
  pan(right: number, down: number): void;
  zoom(factor: number, anchor: Point): void;
  tap(): void;
}

/** Pixels that a mouse may stray during a click. */
const CLICK_REACH = 5;
const WHEEL_ZOOM = { perPixel: 0.01, mostPixels: 30 };

interface Gesture {
  kind: 'undecided' | 'draw' | 'pan' | 'scroll';
  /** Where it has been while undecided. */
  readonly trail: Point[];
  readonly draws: boolean;
  readonly mayScroll: boolean;
}

export function listenForGestures(stage: HTMLElement, handler: GestureHandler): void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture;
  let lastClientY = 0;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    // The host may have scaled the player, as slide shows do.
    const { left, top, width } = stage.getBoundingClientRect();
    const shrink = stage.offsetWidth / width;
    return [(clientX - left) * shrink, (clientY - top) * shrink];
  };
  const travelled = (): Point => {
    const [from, to] = [gesture.trail[0], gesture.trail[gesture.trail.length - 1]];
    return [to[0] - from[0], to[1] - from[1]];
  };
  /** Catches up with what the pointer did while it was undecided. */
  const commit = (): void => {
    const { trail, draws } = gesture;
    gesture.kind = draws ? 'draw' : 'pan';
    if (draws) for (const pixel of trail) handler.drawTo(pixel);
    else if (handler.canMove()) handler.pan(...travelled());
  };
  const decide = (pixel: Point): void => {
    gesture.trail.push(pixel);
    const swipe = swipeBetween(gesture.trail[0], pixel);
    if (gesture.mayScroll ? swipe === 'sideways' : Math.hypot(...travelled()) > CLICK_REACH) commit();
    else if (gesture.mayScroll && swipe === 'scroll') gesture.kind = 'scroll';
  };

  stage.addEventListener('pointerdown', (event) => {
    if (event.button > 1) return;
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    if (pointers.size > 1) {
      // A second finger turns a stroke into a pinch.
      handler.endStroke(false);
      gesture.kind = 'pan';
      return;
    }
    const draws = event.button === 0 && !event.shiftKey && handler.canDraw();
    const mayScroll = event.pointerType !== 'mouse' && handler.letsPageScroll();
    gesture = { kind: 'undecided', trail: [pixelOf(event)], draws, mayScroll };
    handler.beginGesture();
    if (draws && !mayScroll) commit();
  });

  stage.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = spanOf(pointers);
    pointers.set(event.pointerId, pixelOf(event));
    const { centre, spread } = spanOf(pointers);
    if (gesture.kind === 'undecided') decide(centre);
    // A browser that does scroll sends no more moves. It leaves out a swipe that set off sideways.
    else if (gesture.kind === 'scroll') scrollBy(0, lastClientY - event.clientY);
    else if (gesture.kind === 'draw') handler.drawTo(centre);
    else if (gesture.kind === 'pan' && handler.canMove()) {
      handler.pan(centre[0] - before.centre[0], centre[1] - before.centre[1]);
      if (before.spread > 0) handler.zoom(spread / before.spread, centre);
    }
    lastClientY = event.clientY;
  });

  stage.addEventListener('pointerup', (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (gesture.kind === 'undecided') {
      const isTap = Math.hypot(...travelled()) <= FINGER_REACH.tap;
      if (isTap) gesture.trail.length = 1;
      if (isTap && !gesture.draws) handler.tap();
      else commit();
    }
    handler.endStroke(true);
  });

  stage.addEventListener('pointercancel', (event) => {
    if (!pointers.delete(event.pointerId)) return;
    handler.endStroke(false);
    if (gesture.kind === 'pan') handler.cancelGesture();
    gesture.kind = 'scroll';
  });

  const keepPinch = (event: TouchEvent): void => {
    if (event.targetTouches.length > 1 && event.cancelable && handler.canMove()) event.preventDefault();
  };
  stage.addEventListener('touchmove', keepPinch, { passive: false });

  // A trackpad's pinch arrives as the wheel with Ctrl.
  const zoomByWheel = (event: WheelEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !handler.canMove()) return;
    event.preventDefault();
    const pixels = Math.max(-WHEEL_ZOOM.mostPixels, Math.min(WHEEL_ZOOM.mostPixels, event.deltaY));
    handler.zoom(Math.exp(-pixels * WHEEL_ZOOM.perPixel), pixelOf(event));
  };
  stage.addEventListener('wheel', zoomByWheel, { passive: false });
}

function spanOf(pointers: ReadonlyMap<number, Point>): { centre: Point; spread: number } {
  const [a, b = a] = pointers.values();
  return { centre: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
}
