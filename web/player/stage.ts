// The picture, and what a user does directly to it: panning, zooming and drawing.

import type { Box, Point } from '../../engine/geometry.ts';
import { cellAt } from '../../engine/pictures/lattice.ts';
import {
  type Camera,
  DETAILED_SCALE,
  drawnPointAt,
  GROUND_SCALES,
  panned,
  viewOf,
  zoomed,
} from '../simulator/camera.ts';
import type { CameraMode, Rendering, Stroke, Viewport } from '../simulator/messages.ts';
import type { Tool } from './controls.ts';
import { type GestureHandler, listenForGestures } from './gestures.ts';
import { ARROWS } from './keys.ts';
import type { Playback } from './playback.ts';
import type { Settings } from './settings.ts';

export interface StageOwner {
  readonly element: HTMLElement;
  /** False if the player is only to be watched. */
  isInteractive(): boolean;
  isEditable(): boolean;
  draw(stroke: Stroke): Promise<void>;
  setCamera(cameraMode: CameraMode): void;
  togglePlaying(): void;
  updateControls(): void;
}

/** The playground's Select tool. */
export interface Selector {
  /** A pointer is down at a pixel of the stage, with the Select tool chosen. */
  dragTo(pixel: Point): void;
  /** @param keep False if the drag has turned into a pinch, or the browser has taken it. */
  endDrag(keep: boolean): void;
  /** The tool is offered every key first. False if the key means nothing to it. */
  pressKey(event: KeyboardEvent): boolean;
  /** The picture, the camera or the tool has changed. */
  update(): void;
}

const ARROW_PIXELS = 48;

export class Stage implements GestureHandler {
  viewport: Viewport = { width: 300, height: 150, pixelRatio: 1 };
  cursor: Point | undefined;
  selector: Selector | undefined;
  /** The playground's mark on an object, which must follow the picture and the camera. */
  spotlight: { update(): void } | undefined;
  /** The state that is drawn. The playground offers a choice. */
  drawingState = 1;
  stroke: { readonly state: number; readonly cells: Point[]; last: Point } | undefined;
  private readonly canvas: HTMLCanvasElement;
  /** Until one is chosen, a mouse draws, and a finger scrolls the page. */
  private chosenTool: Tool | undefined;
  private usesFinger = matchMedia('(pointer: coarse)').matches;
  private beforeGesture: CameraMode = { follows: true };

  constructor(
    private readonly element: HTMLElement,
    private readonly playback: Playback,
    private readonly owner: StageOwner,
  ) {
    this.canvas = element.firstElementChild as HTMLCanvasElement;
    listenForGestures(element, this);
    owner.element.addEventListener('focusout', () => this.cursor && this.moveCursor(undefined));
    owner.element.addEventListener('pointerdown', ({ pointerType }) => {
      this.usesFinger = pointerType !== 'mouse';
      owner.updateControls();
    });
  }

  /** The `view` that would open a player as this one stands. None if it follows the pattern. */
  get view(): string | undefined {
    const { view, follows } = this.playback.state.cameraMode;
    return textOf(follows ? view : this.cellsInView);
  }

  /** The settings for a picture of what is on screen. Grid lines are left out where they have mostly faded. */
  appearance(grid: boolean | undefined): Settings {
    const { scale = 0 } = this.camera ?? {};
    const showsGround = scale > (GROUND_SCALES.hidden + GROUND_SCALES.full) / 2;
    return {
      view: textOf(this.cellsInView),
      cell: scale >= 1 ? String(Math.round(scale)) : undefined,
      grid: grid === undefined ? undefined : String(Number(grid && showsGround)),
    };
  }

  private get shown(): Rendering | undefined {
    return this.playback.state.shown;
  }

  get camera(): Camera | undefined {
    return this.playback.state.cameraMode.camera ?? this.shown?.camera;
  }

  private get cellsInView(): Box | undefined {
    const { camera, shown } = this;
    return camera && shown && viewOf(camera, this.viewport, shown.lattice);
  }

  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width > 0 && height > 0) this.viewport = { width, height, pixelRatio: devicePixelRatio };
  }

  /** The last picture slides to where the camera now is, so that a slow generation never holds up a drag. */
  update(hasNewPicture: boolean): void {
    const { camera, canvas, shown } = this;
    canvas.hidden = !shown;
    this.spotlight?.update();
    this.selector?.update();
    if (!camera || !shown) return;
    if (hasNewPicture) {
      const { picture } = shown;
      if (canvas.width !== picture.width) canvas.width = picture.width;
      if (canvas.height !== picture.height) canvas.height = picture.height;
      canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
    }
    const [right, down] = [(shown.camera.x - camera.x) * camera.scale, (shown.camera.y - camera.y) * camera.scale];
    canvas.style.transform = `translate(${right}px,${down}px) scale(${camera.scale / shown.camera.scale})`;
    this.element.dataset.drag = this.canDraw() ? 'draw' : this.canMove() ? 'move' : '';
    this.element.style.touchAction = this.letsPageScroll() ? '' : 'none';
  }

  /** The tool that a drag in any direction uses. A finger has none while it scrolls the page. */
  get pressedTool(): Tool | undefined {
    if (this.usesFinger && !this.chosenTool) return undefined;
    return this.canDraw() ? (this.chosenTool ?? 'draw') : 'move';
  }

  get isSelecting(): boolean {
    return this.chosenTool === 'select';
  }

  /** Without a tool, it lets go of the chosen one. */
  chooseTool(tool?: Tool): void {
    if (!this.owner.isEditable()) return;
    // A second tap lets go of a tool, and gives the finger back to the page.
    this.chosenTool = this.usesFinger && tool === this.pressedTool ? undefined : tool;
    if ((tool === 'draw' || tool === 'erase') && this.camera && !this.isDetailed)
      this.zoom(GROUND_SCALES.full / this.camera.scale);
    this.update(false);
    this.owner.updateControls();
  }

  canMove(): boolean {
    return this.owner.isInteractive();
  }

  canDraw(): boolean {
    return this.owner.isEditable() && this.chosenTool !== 'move' && (this.isDetailed || this.isSelecting);
  }

  /** Only someone who has asked for a tool that drags gives that up. */
  letsPageScroll(): boolean {
    return !this.chosenTool || !this.canDraw();
  }

  private get isDetailed(): boolean {
    return this.shown !== undefined && (this.camera as Camera).scale >= DETAILED_SCALE;
  }

  beginGesture(): void {
    this.beforeGesture = this.playback.state.cameraMode;
    if (this.cursor) this.moveCursor(undefined);
  }

  cancelGesture(): void {
    this.owner.setCamera(this.beforeGesture);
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
    if (this.camera) this.owner.setCamera({ camera: move(this.camera), follows: false });
  }

  private cellUnder(pixel: Point): Point {
    return cellAt((this.shown as Rendering).lattice, ...drawnPointAt(this.camera as Camera, this.viewport, pixel));
  }

  /** A fast pointer skips pixels, so the line from where it last was is filled in. */
  drawTo(pixel: Point): void {
    if (this.isSelecting) this.selector?.dragTo(pixel);
    if (!this.shown || this.isSelecting) return;
    this.stroke ??= { state: this.chosenTool === 'erase' ? 0 : this.drawingState, cells: [], last: pixel };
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
    this.selector?.endDrag(keep);
    const { stroke } = this;
    if (!stroke) return;
    this.stroke = undefined;
    if (keep) this.owner.draw(stroke);
    this.playback.repaint();
  }

  tap(): void {
    if (!this.canMove()) this.owner.togglePlaying();
  }

  private moveCursor(cell: Point | undefined): void {
    this.cursor = cell;
    this.selector?.update();
    this.playback.repaint();
  }

  /** The arrows and X. False if the key means nothing here. */
  pressKey(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.shown) return false;
    const arrow = ARROWS[event.key];
    const edits = this.owner.isEditable() && this.isDetailed;
    const [x, y] = this.cursor ?? this.cellUnder(this.middle);
    if (edits && arrow && event.shiftKey) this.moveCursor(this.cursor ? [x + arrow[0], y + arrow[1]] : [x, y]);
    else if (edits && event.key.toLowerCase() === 'x') {
      this.cursor = [x, y];
      this.owner.draw({ state: this.drawingState, cells: [this.cursor] });
    } else if (arrow && this.canMove()) this.pan(-arrow[0] * ARROW_PIXELS, -arrow[1] * ARROW_PIXELS);
    else return false;
    return true;
  }
}

function textOf(box: Box | undefined): string | undefined {
  return box && [box.x, box.y, box.width, box.height].join();
}
