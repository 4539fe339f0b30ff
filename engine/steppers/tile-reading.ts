// Reading the kernel's tiles out, as words or as a tree.

import type { Budget } from '../budget.ts';
import type { WordVisitor } from '../cells/bits.ts';
import { BIT_LEAVES, BYTE_LEAVES, leafOfRows } from '../cells/leaves.ts';
import { Mosaic } from '../cells/quadtree-building.ts';
import { type Tree, TreeBuilder } from '../cells/tree.ts';
import { COST } from '../costs.ts';
import type { Point } from '../geometry.ts';
import { TILE_SIDE } from '../kernel/shared.ts';
import type { KernelExports } from './kernel.ts';

/** A tile that has cells. */
export interface PlacedTile {
  readonly x: number;
  readonly y: number;
  readonly index: number;
  /** The address of its block, under a two-state rule. */
  readonly address: number;
}

/** One generation of the tiles, which must not be stepped while it is read. */
export class TileReader {
  private readonly words: Int32Array;

  constructor(
    private readonly wasm: KernelExports,
    private readonly hasStates: boolean,
    private readonly budget: Budget,
  ) {
    this.words = new Int32Array(wasm.memory.buffer);
  }

  scan(tiles: PlacedTile[], visit: WordVisitor): void {
    tiles.sort((a, b) => a.y - b.y || a.x - b.x);
    this.budget.spend(COST.scanTile * tiles.length);
    for (let first = 0, end = 0; first < tiles.length; first = end) {
      const { y } = tiles[first];
      while (end < tiles.length && tiles[end].y === y) end++;
      for (let row = 0; row < TILE_SIDE; row++) {
        if (this.hasStates) this.scanStates(tiles.slice(first, end), row, visit);
        else {
          for (let at = first; at < end; at++) {
            const bits = this.bitsOf(tiles[at], row);
            if (bits !== 0) visit(tiles[at].x, y + row, bits, 1);
          }
        }
      }
    }
  }

  /** A word for each run of cells in one state. */
  private scanStates(tiles: PlacedTile[], row: number, visit: WordVisitor): void {
    let runs = 0;
    for (const { x, y, index } of tiles) {
      const states = this.wasm.tileStatesAt(index, row) >> 2;
      let [state, bits] = [0, 0];
      for (let column = 0; column <= TILE_SIDE; column++) {
        const next = column < TILE_SIDE ? (this.words[states + (column >> 2)] >>> (8 * column)) & 0xff : 0;
        if (next !== state) {
          if (state !== 0) visit(x, y + row, bits, state);
          state = next;
          bits = 0;
          runs++;
        }
        bits |= 1 << column;
      }
    }
    this.budget.spend(COST.scanRowOfStates * tiles.length + COST.scanRunOfStates * runs + this.wasm.drainWork());
  }

  /** By the layout of `kernel/block.ts`: vector row mod 8, lane row div 8. */
  private bitsOf({ address }: PlacedTile, row: number): number {
    return this.words[(address >>> 2) + 4 * (row & 7) + (row >> 3)];
  }

  /** @param origin Where some tile's top-left cell lies. */
  tree(tiles: PlacedTile[], origin: Point): Tree {
    const { budget, hasStates } = this;
    const builder = new TreeBuilder(budget, hasStates ? BYTE_LEAVES : BIT_LEAVES);
    const mosaic = new Mosaic(builder, Math.log2(TILE_SIDE), budget);
    const states = new Int32Array((TILE_SIDE * TILE_SIDE) / 4);
    const squareOf = (tile: PlacedTile, left: number, top: number, level: number): number => {
      if (level === builder.leaves.level) {
        return hasStates
          ? leafOfRows(builder, (row) => states[((top + row) * TILE_SIDE + left) / 4])
          : leafOfRows(builder, (row) => this.bitsOf(tile, top + row) >>> left);
      }
      const half = 1 << (level - 1);
      return builder.join(
        squareOf(tile, left, top, level - 1),
        squareOf(tile, left + half, top, level - 1),
        squareOf(tile, left, top + half, level - 1),
        squareOf(tile, left + half, top + half, level - 1),
        level - 1,
      );
    };
    for (const tile of tiles) {
      for (let row = 0; row < TILE_SIDE && hasStates; row++) {
        const first = this.wasm.tileStatesAt(tile.index, row) >> 2;
        for (let part = 0; part < TILE_SIDE / 4; part++)
          states[(row * TILE_SIDE) / 4 + part] = this.words[first + part];
      }
      budget.spend(hasStates ? COST.tileOfStatesIntoTree + this.wasm.drainWork() : COST.tileIntoTree);
      const square = squareOf(tile, 0, 0, Math.log2(TILE_SIDE));
      mosaic.add((tile.x - origin[0]) / TILE_SIDE, (tile.y - origin[1]) / TILE_SIDE, square);
    }
    return builder.build(mosaic.assemble(origin));
  }
}
