// How the tiles keep their cells' states, under each kind of rule.

import { BLOCK_BYTES, foldRows, rowAddress } from './block';
import { BYTE_LAYERS, bytesOf, stepBytes, TILE_CELLS, writeOccupied } from './byte-tiles';
import { LAYER } from './costs';
import { ageDyingCells, HISTORY_LAYERS, historyNumber, historyState, keepHistory } from './layers';
import { charge } from './meter';
import { AS_BYTES, AS_GENERATIONS, AS_HISTORY, AS_TWO_STATES } from './shared';
import { Tile } from './tile-store';

export let layout = AS_TWO_STATES;
/** How many blocks a tile has besides its first two. */
export let layers: u32 = 0;
let states: u32 = 0;

const OCCUPIED = memory.data(<i32>BLOCK_BYTES, 16);
const ROW = memory.data(32, 16);

export function setLayout(newLayout: i32, stateCount: u32): void {
  layout = newLayout;
  states = stateCount;
  if (layout === AS_GENERATIONS) layers = 32 - clz(states - 2);
  else layers = layout === AS_HISTORY ? HISTORY_LAYERS : layout === AS_BYTES ? BYTE_LAYERS : 0;
}

/** Before the first step: puts some cells of a row, which were in state 0, in another. */
export function setStates(tile: Tile, row: i32, bits: u32, state: u32): void {
  if (layout === AS_BYTES) {
    for (let rest = bits; rest !== 0; rest &= rest - 1) store<u8>(bytesOf(tile, 0) + 32 * row + ctz(rest), state);
  } else {
    const number = layout === AS_HISTORY ? historyNumber(state) : state === 1 ? 0 : states - state;
    for (let rest = number; rest !== 0; rest &= rest - 1) addBits(tile.layer(ctz(rest)), row, bits);
  }
  if (layout === AS_BYTES || state === 1 || (layout === AS_HISTORY && state & 1)) addBits(tile.block(0), row, bits);
}

function addBits(block: usize, row: i32, bits: u32): void {
  store<u32>(rowAddress(block, row), load<u32>(rowAddress(block, row)) | bits);
}

/**
 * Steps what a tile keeps besides its block, given the block's next generation, which it may change. True if the
 * tile must stay awake, whatever happens around it.
 */
export function stepStates(tile: Tile, parity: u32, next: usize): bool {
  if (layout === AS_BYTES) {
    stepBytes(tile, parity, next);
    // Until it has written over its last changes, or it could never be freed.
    return v128.any_true(foldRows(tile.block(parity)));
  }
  charge((2 + layers) * LAYER);
  if (layout === AS_GENERATIONS) return ageDyingCells(tile, parity, next, states - 2);
  keepHistory(tile, next);
  return false;
}

/** A block of the cells that are not in state 0. It lasts until the next call. */
export function occupied(tile: Tile, parity: u32): usize {
  if (layout === AS_TWO_STATES) return tile.block(parity);
  charge(layers * LAYER);
  if (layout === AS_BYTES) {
    writeOccupied(bytesOf(tile, parity), OCCUPIED);
    return OCCUPIED;
  }
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16) {
    let cells = v128.load(tile.block(parity) + at);
    for (let layer: u32 = 0; layer < layers; layer++) cells = v128.or(cells, v128.load(tile.layer(layer) + at));
    v128.store(OCCUPIED + at, cells);
  }
  return OCCUPIED;
}

/** The address of the 32 states of a row. They last until the next call. */
export function statesInRow(tile: Tile, parity: u32, row: i32): usize {
  if (layout === AS_BYTES) return bytesOf(tile, parity) + 32 * row;
  const alive = load<u32>(rowAddress(tile.block(parity), row));
  let cells = alive;
  memory.fill(ROW, 0, 32);
  for (let layer: u32 = 0; layer < layers; layer++) {
    const bits = load<u32>(rowAddress(tile.layer(layer), row));
    cells |= bits;
    for (let rest = bits; rest !== 0; rest &= rest - 1)
      store<u8>(ctz(rest), <u32>load<u8>(ctz(rest), ROW) | (1 << layer), ROW);
  }
  charge(LAYER + popcnt(cells) * (1 + layers / 2));
  for (; cells !== 0; cells &= cells - 1) {
    const isAlive = ((alive >>> ctz(cells)) & 1) === 1;
    const number = <u32>load<u8>(ctz(cells), ROW);
    store<u8>(ctz(cells), layout === AS_HISTORY ? historyState(isAlive, number) : isAlive ? 1 : states - number, ROW);
  }
  return ROW;
}

export function stateAt(tile: Tile, parity: u32, column: i32, row: i32): u32 {
  if (layers === 0) return (load<u32>(rowAddress(tile.block(parity), row)) >>> column) & 1;
  return load<u8>(statesInRow(tile, parity, row) + column);
}

/** Equal for tiles whose cells are in equal states. */
export function hashOfStates(tile: Tile, parity: u32): v128 {
  if (layout === AS_BYTES) return hashBytes(i32x4.splat(0), bytesOf(tile, parity), TILE_CELLS);
  return hashBytes(hashBytes(i32x4.splat(0), tile.block(parity), BLOCK_BYTES), tile.layer(0), layers * BLOCK_BYTES);
}

function hashBytes(hashes: v128, first: usize, bytes: usize): v128 {
  for (let at = first; at < first + bytes; at += 16) {
    hashes = i32x4.mul(v128.xor(hashes, v128.load(at)), i32x4.splat(0x9e3779b1));
    hashes = v128.xor(hashes, i32x4.shr_u(hashes, 15));
  }
  return hashes;
}
