// The Select tool: what the pointer and the keys do to the editor.

import type { Pattern } from '../../../engine/cells/pattern.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { cellAt, centreOf } from '../../../engine/pictures/lattice.ts';
import { ARROWS } from '../../player/keys.ts';
import type { Player } from '../../player/player.ts';
import type { Selector } from '../../player/stage.ts';
import { drawnPointAt } from '../../simulator/camera.ts';
import { notify } from '../notice.ts';
import { Editor } from './editor.ts';
import { Overlay, type Projection } from './overlay.ts';
import { cellsWithin, extentBetween, extentsOf, isInside, partsOn } from './piece.ts';
import { World } from './world.ts';

/** Pixels around a selection in which a drag still moves it. A finger is wider than a small one. */
const GRIP = 12;
/** Cells that an arrow moves a piece by, with Shift. */
const LONG_MOVE = 8;
/** A mouse that stays still for so long has chosen a place. */
const REST_MILLISECONDS = 200;

/** Both ends are points of the drawing plane. */
interface Drag {
  readonly kind: 'select' | 'move';
  readonly from: Point;
  to: Point;
}

export class SelectTool implements Selector {
  readonly editor: Editor;
  private readonly overlay: Overlay;
  private drag: Drag | undefined;
  /** The first corner of a rectangle that is being chosen with the keys. */
  private corner: Point | undefined;
  /** The pixel that a mouse is over. */
  private hover: Point | undefined;
  /** The cell where the mouse last rested with a ghost, and the one that it is over now, since when. */
  private places: { readonly rested: Point; readonly present: Point; readonly since: number } | undefined;
  /** A click places a ghost. A finger hides what it touches, so it only drags one. */
  private usesMouse = true;

  constructor(
    private readonly player: Player,
    private readonly onChange: () => void,
  ) {
    const element = player.controls.stage;
    this.editor = new Editor(new World(player), () => this.update());
    this.overlay = new Overlay(element);
    const notePointer = ({ pointerType, clientX, clientY }: PointerEvent): void => {
      const { left, top } = element.getBoundingClientRect();
      this.usesMouse = pointerType === 'mouse';
      this.hover = this.usesMouse ? [clientX - left, clientY - top] : undefined;
      if (this.hover && this.editor.state === 'ghost') this.followPointer(this.hover);
    };
    element.addEventListener('pointerdown', notePointer, { capture: true });
    element.addEventListener('pointermove', notePointer);
    element.addEventListener('pointerleave', () => {
      // On its way to the Place button, a mouse would carry the ghost to the edge.
      const rested = this.hover && this.editor.state === 'ghost' ? this.restingPlace : undefined;
      if (rested) this.centreGhostOn(rested);
      this.hover = undefined;
    });
    player.stage.selector = this;
    player.updateControls();
  }

  get isChosen(): boolean {
    return this.player.stage.isSelecting;
  }

  private get projection(): Projection | undefined {
    const { stage, state } = this.player;
    const { camera, viewport } = stage;
    return camera && state.shown && { camera, viewport, lattice: state.shown.lattice };
  }

  private choose(): void {
    if (!this.isChosen) this.player.stage.chooseTool('select');
  }

  selectAll(): Promise<void> {
    this.choose();
    return this.editor.select((world) => world);
  }

  /**
   * Shows cells as a ghost, under the mouse or else in the middle of the view.
   *
   * @param foreignRule The rule that they were made for, if it is not this world's.
   */
  float(cells: Pattern, foreignRule?: string): void {
    const { projection } = this;
    if (!projection) return;
    const { camera, viewport, lattice } = projection;
    const point: Point = this.hover ? drawnPointAt(camera, viewport, this.hover) : [camera.x, camera.y];
    this.choose();
    const cell = cellAt(lattice, ...point);
    this.editor.float(cells, cell);
    this.places = { rested: cell, present: cell, since: performance.now() };
    this.player.controls.stage.focus({ preventScroll: true });
    const fate = `Here it will follow ${this.editor.world.rule.name}. To keep its rule, open it by itself.`;
    notify(foreignRule && `That pattern is for the rule ${foreignRule}. ${fate}`);
  }

  /** Gives up one thing at a time: a half-chosen rectangle, then the piece, then the tool. */
  escape(): void {
    if (this.corner) this.corner = undefined;
    else if (this.editor.piece) this.editor.deselect();
    else this.player.stage.chooseTool();
    this.update();
  }

  private followPointer(pixel: Point): void {
    const { projection } = this;
    if (!projection) return;
    this.centreGhostOn(cellAt(projection.lattice, ...drawnPointAt(projection.camera, projection.viewport, pixel)));
  }

  private get restingPlace(): Point | undefined {
    const { places } = this;
    return places && performance.now() - places.since > REST_MILLISECONDS ? places.present : places?.rested;
  }

  private centreGhostOn(cell: Point): void {
    this.places = { rested: this.restingPlace ?? cell, present: cell, since: performance.now() };
    this.editor.change((piece) => piece.centredOn(cell));
  }

  dragTo(pixel: Point): void {
    const { projection } = this;
    if (!projection) return;
    const point = drawnPointAt(projection.camera, projection.viewport, pixel);
    if (!this.drag) {
      const grips = this.grips(point, projection);
      const isGhost = this.editor.state === 'ghost';
      if (isGhost && !grips) this.followPointer(pixel);
      if (!isGhost) this.player.setPlaying(false);
      this.drag = { kind: grips || isGhost ? 'move' : 'select', from: point, to: point };
    }
    this.drag.to = point;
    this.update();
  }

  private grips(point: Point, { camera, lattice }: Projection): boolean {
    const extents = extentsOf(this.partsOf(this.editor.piece?.cells), lattice, GRIP / camera.scale);
    return extents.some((extent) => isInside(point, extent));
  }

  private partsOf(cells: Pattern | undefined): Pattern[] {
    return partsOn(this.editor.world.rule.grid, cells);
  }

  endDrag(keep: boolean): void {
    const { drag, projection } = this;
    if (!drag) return;
    this.drag = undefined;
    if (keep && projection) this.finish(drag, projection).catch(notify);
    this.update();
  }

  private async finish(drag: Drag, projection: Projection): Promise<void> {
    if (drag.kind === 'select') return this.selectWithin(extentBetween(drag.from, drag.to), projection);
    if (this.editor.state === 'ghost' && this.usesMouse) return this.editor.place();
    const [dx, dy] = shiftOf(drag, projection);
    if (dx !== 0 || dy !== 0) await this.editor.change((piece) => piece.moved(dx, dy));
  }

  private selectWithin(extent: Box, { lattice }: Projection): Promise<void> {
    // Or Ctrl+C would copy text that was selected earlier.
    getSelection()?.empty();
    return this.editor.select((world) => cellsWithin(world, extent, lattice));
  }

  pressKey(event: KeyboardEvent): boolean {
    const action = this.actionOf(event);
    action?.().catch(notify);
    return action !== undefined;
  }

  /** The keys that turn and flip are Golly's. */
  private actionOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Action | undefined {
    const { editor } = this;
    const name = key.toLowerCase();
    if (!this.isChosen || altKey) return undefined;
    if (ctrlKey || metaKey) return name === 'a' ? (): Promise<void> => this.selectAll() : undefined;
    if (name === 'escape') return async () => this.escape();
    if (!editor.piece) return name === 'x' ? (): Promise<void> => this.markCorner() : undefined;

    const [dx, dy] = (ARROWS[key] ?? []).map((cells) => cells * (shiftKey ? LONG_MOVE : 1));
    if (key in ARROWS) return () => editor.change((piece) => piece.moved(dx, dy));
    if (name === 'enter' && editor.state === 'ghost') return () => editor.place();
    if (name === '>' || name === '<') return () => editor.turn(name === '>' ? 1 : -1);
    if (name === 'x' || name === 'y') return () => editor.flip(name);
    return name === 'delete' || name === 'backspace' ? (): Promise<void> => editor.remove() : undefined;
  }

  /** The keyboard's cursor, on the drawing plane. It begins in the middle of the view. */
  private cursorIn({ camera, lattice }: Projection): Point {
    return centreOf(lattice, ...(this.player.stage.cursor ?? cellAt(lattice, camera.x, camera.y)));
  }

  private async markCorner(): Promise<void> {
    const { corner, projection } = this;
    if (!projection) return;
    this.corner = corner ? undefined : this.cursorIn(projection);
    this.update();
    if (corner) await this.selectWithin(extentBetween(corner, this.cursorIn(projection)), projection);
  }

  update(): void {
    const { editor, projection, drag } = this;
    if (!this.isChosen) this.corner = undefined;
    if (!this.isChosen && editor.piece) editor.deselect();
    editor.dropIfStale();
    this.onChange();
    if (!projection) return;
    const { overlay, corner } = this;
    const cells = editor.piece?.cells;
    if (drag?.kind === 'select') overlay.draw(projection, [], extentBetween(drag.from, drag.to));
    else if (drag) overlay.draw(projection, this.partsOf(cells?.moved(...shiftOf(drag, projection))));
    else overlay.draw(projection, this.partsOf(cells), corner && extentBetween(corner, this.cursorIn(projection)));
  }
}

type Action = () => Promise<void>;

/** How far a drag has gone, in whole cells. */
function shiftOf({ from, to }: Drag, { lattice }: Projection): Point {
  return cellAt(lattice, to[0] - from[0], to[1] - from[1]);
}
