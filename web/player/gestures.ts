// Mouse, pen and touch on the stage. The wheel alone and a vertical swipe are left to scroll the page.

import type { Point } from '../../engine/geometry.ts';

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

/** Pixels that a pointer may stray during a tap. By then a browser knows if a finger is scrolling. */
const TAP_REACH = { mouse: 5, finger: 16 };
const WHEEL_ZOOM = { perPixel: 0.01, mostPixels: 30 };

interface Gesture {
  /** `undecided` until the pointer has left the reach of a tap. */
  kind: 'undecided' | 'draw' | 'pan' | 'scroll';
  readonly origin: Point;
  readonly draws: boolean;
  readonly mayScroll: boolean;
}

export function listenForGestures(stage: HTMLElement, handler: GestureHandler): void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    // The host may have scaled the player, as slide shows do.
    const { left, top, width } = stage.getBoundingClientRect();
    const shrink = stage.offsetWidth / width;
    return [(clientX - left) * shrink, (clientY - top) * shrink];
  };
  const beginStroke = (): void => {
    gesture.kind = 'draw';
    handler.drawTo(gesture.origin);
  };
  const decide = ([x, y]: Point): void => {
    const [across, down] = [Math.abs(x - gesture.origin[0]), Math.abs(y - gesture.origin[1])];
    if (Math.hypot(across, down) <= TAP_REACH[gesture.mayScroll ? 'finger' : 'mouse']) return;
    if (gesture.mayScroll && down >= across) gesture.kind = 'scroll';
    else if (gesture.draws) beginStroke();
    else gesture.kind = 'pan';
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
    gesture = { kind: 'undecided', origin: pixelOf(event), draws, mayScroll };
    handler.beginGesture();
    if (draws && !mayScroll) beginStroke();
  });

  stage.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = spanOf(pointers);
    pointers.set(event.pointerId, pixelOf(event));
    const { centre, spread } = spanOf(pointers);
    if (gesture.kind === 'undecided') decide(centre);
    if (gesture.kind === 'draw') handler.drawTo(centre);
    else if (gesture.kind === 'pan' && handler.canMove()) {
      handler.pan(centre[0] - before.centre[0], centre[1] - before.centre[1]);
      if (before.spread > 0) handler.zoom(spread / before.spread, centre);
    }
  });

  stage.addEventListener('pointerup', (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (gesture.kind === 'undecided' && gesture.draws) beginStroke();
    if (gesture.kind === 'undecided') handler.tap();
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
