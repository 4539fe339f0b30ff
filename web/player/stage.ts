// The picture, and what a user does directly to it: panning, zooming and drawing.

import type { Point } from '../../engine/geometry.ts';
import { cellAt } from '../../engine/pictures/lattice.ts';
import { type Camera, DETAILED_SCALE, pagePointAt, panned, viewOf, zoomed } from '../simulator/camera.ts';
import type { Frame, Stroke, Viewport } from '../simulator/scene.ts';
import type { Tool } from './controls.ts';
import { type Hands, listenForGestures } from './gestures.ts';
import type { Playback } from './playback.ts';

export interface Director {
  /** Undefined if the player is only to be watched. */
  tool(): Tool | undefined;
  isEditable(): boolean;
  commit(stroke: Stroke): Promise<void>;
  tap(): void;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ARROW_PIXELS = 48;

export class Stage implements Hands {
  viewport: Viewport = { width: 300, height: 150, pixelRatio: 1 };
  frame: Frame | undefined;
  cursor: Point | undefined;
  stroke: { readonly ink: Stroke['ink']; readonly cells: Point[]; last: Point } | undefined;
  private readonly canvas: HTMLCanvasElement;

  constructor(
    private readonly element: HTMLElement,
    private readonly playback: Playback,
    private readonly director: Director,
  ) {
    this.canvas = element.firstElementChild as HTMLCanvasElement;
    listenForGestures(element, this);
    element.addEventListener('keydown', (event) => this.onKey(event));
    element.addEventListener('blur', () => this.cursor && this.moveCursor(undefined));
  }

  /** The `view` that would open a player as this one stands. None if it follows the pattern. */
  get view(): string | undefined {
    const { view, camera, follows } = this.playback.framing;
    const box = follows || !camera || !this.frame ? view : viewOf(camera, this.viewport, this.frame.lattice);
    return box && [box.x, box.y, box.width, box.height].join();
  }

  private get camera(): Camera | undefined {
    return this.playback.framing.camera ?? this.frame?.camera;
  }

  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width > 0 && height > 0) this.viewport = { width, height, pixelRatio: devicePixelRatio };
  }

  show(frame: Frame): void {
    const { picture } = frame;
    this.frame = frame;
    if (this.canvas.width !== picture.width) this.canvas.width = picture.width;
    if (this.canvas.height !== picture.height) this.canvas.height = picture.height;
    this.canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
    this.align();
  }

  /** Slides the last picture to where the camera now is, so that a slow generation never holds up a drag. */
  private align(): void {
    const { camera, frame } = this;
    if (!camera || !frame) return;
    const [right, down] = [(frame.camera.x - camera.x) * camera.scale, (frame.camera.y - camera.y) * camera.scale];
    this.canvas.style.transform = `translate(${right}px,${down}px) scale(${camera.scale / frame.camera.scale})`;
    this.element.dataset.drag = this.canDraw() ? 'draw' : this.canMove() ? 'move' : '';
  }

  canMove(): boolean {
    return this.director.tool() !== undefined;
  }

  canDraw(): boolean {
    return this.canMove() && this.director.tool() !== 'move' && this.isDetailed;
  }

  private get isDetailed(): boolean {
    return (this.camera?.scale ?? 0) >= DETAILED_SCALE;
  }

  pan(right: number, down: number): void {
    this.moveCamera((camera) => panned(camera, right, down));
  }

  zoom(factor: number, anchor: Point = this.middle): void {
    this.moveCamera((camera) => zoomed(camera, this.viewport, factor, anchor));
  }

  private get middle(): Point {
    return [this.viewport.width / 2, this.viewport.height / 2];
  }

  private moveCamera(move: (camera: Camera) => Camera): void {
    if (!this.camera) return;
    this.playback.framing = { camera: move(this.camera), follows: false };
    this.align();
    this.playback.repaint();
  }

  private cellUnder(pixel: Point): Point {
    return cellAt((this.frame as Frame).lattice, ...pagePointAt(this.camera as Camera, this.viewport, pixel));
  }

  /** A fast pointer skips pixels, so the line from where it last was is filled in. */
  drawTo(pixel: Point): void {
    this.stroke ??= { ink: this.director.tool() === 'erase' ? 'erase' : 'toggle', cells: [], last: pixel };
    const { cells, last } = this.stroke;
    const [right, down] = [pixel[0] - last[0], pixel[1] - last[1]];
    const samples = Math.ceil(Math.hypot(right, down) / (DETAILED_SCALE / 2)) || 1;
    for (let sample = 1; sample <= samples; sample++) {
      const cell = this.cellUnder([last[0] + (right * sample) / samples, last[1] + (down * sample) / samples]);
      if (String(cell) !== String(cells.at(-1))) cells.push(cell);
    }
    this.stroke.last = pixel;
    this.playback.repaint();
  }

  endStroke(keep: boolean): void {
    const { stroke } = this;
    this.stroke = undefined;
    if (keep && stroke) this.director.commit(stroke);
    this.playback.repaint();
  }

  tap(): void {
    this.director.tap();
  }

  private moveCursor(cell: Point | undefined): void {
    this.cursor = cell;
    this.playback.repaint();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.frame) return;
    const arrow = ARROWS[event.key];
    const edits = this.director.isEditable() && this.isDetailed;
    const [x, y] = this.cursor ?? this.cellUnder(this.middle);
    if (edits && arrow && event.shiftKey) this.moveCursor(this.cursor ? [x + arrow[0], y + arrow[1]] : [x, y]);
    else if (edits && event.key.toLowerCase() === 'x') {
      this.cursor = [x, y];
      this.director.commit({ ink: 'toggle', cells: [this.cursor] });
    } else if (arrow && this.canMove()) this.pan(-arrow[0] * ARROW_PIXELS, -arrow[1] * ARROW_PIXELS);
    else return;
    event.preventDefault();
  }
}
