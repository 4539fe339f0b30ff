// Rules of longer range, on the tiles. A cell sees too far for a tile to be stepped alone, so the plane is cut into
// larger patches. Each has a box around the cells that are within range of a change, which its top-left tile keeps.
//
// As under any rule, a change is a cell that differs from two generations before. All boxes are stepped before any tile
// changes, since a neighbour may still need its dying cells.

import { columns, NOWHERE, rows } from '../axis';
import { BLOCK_BYTES, EMPTY_BLOCK, foldRows, liveColumns, liveRows, rowAddress } from '../block';
import { RANGE_TILE } from '../costs';
import { charge, ticks } from '../meter';
import { AS_TWO_STATES } from '../shared';
import { layers, layout, occupied, stepStates } from '../tile-states';
import { AWAKE, findTile, STALE, Tile, tileFor, wakeFlags } from '../tile-store';
import { addressOf, planned } from './plan';
import { Plan } from './shared';
import { stepRows } from './taps';
import { fillWindow } from './window';

const NEXT = memory.data(<i32>BLOCK_BYTES, 16);
const CHANGES = memory.data(<i32>BLOCK_BYTES, 16);

export let hasRange = false;
/** What counting two rows of a tile costs. */
let rowsCost: i64 = 0;
let evenCells: u32 = 0;
/** One generation may take minutes, so stepping is given up at this many ticks. The universe is then of no use. */
let lastTick: i64 = 0;
/** The tiles whose next generation is waiting in their last block, as a list. */
let firstStepped: u32 = 0;

/** @param flips Whether the triangle at (0, 0) points up. */
export function useRange(isUsed: bool, cost: i32, flips: bool): void {
  hasRange = isUsed;
  rowsCost = cost;
  evenCells = flips ? 0xaaaaaaaa : 0x55555555;
  firstStepped = 0;
}

export function limitRangeWork(moreTicks: f64): void {
  lastTick = ticks + <i64>min(moreTicks, 2e18);
}

/** Before the first step. */
export function wakeForStart(index: u32): void {
  wakeNear(Tile.at(index), occupied(Tile.at(index), 0), 0);
}

export function stepPatch(index: u32, parity: u32): void {
  const size = planned(Plan.SumBytes);
  if (ticks > lastTick) return;
  if (size === 1) stepBox<i8>(Tile.at(index), parity);
  else if (size === 2) stepBox<i16>(Tile.at(index), parity);
  else stepBox<i32>(Tile.at(index), parity);
}

function stepBox<Sum>(corner: Tile, parity: u32): void {
  // Cells are gathered a byte at a time, and stepped two rows at a time.
  const left = 32 * corner.x + (corner.boxLeft & ~7);
  const right = 32 * corner.x + corner.boxRight;
  const top = 32 * corner.y + (corner.boxTop & ~1);
  const bottom = 32 * corner.y + ((<i32>corner.boxBottom + 1) & ~1);
  const before = planned(Plan.Left);
  const above = planned(Plan.Above);
  const width = (<i32>(right - left) + before + planned(Plan.Right) + 15) & ~15;
  fillWindow<Sum>(left - before, top - above, width, <i32>(bottom - top) + above + planned(Plan.ReachY), parity);

  const pitch = planned(Plan.SumsPitch);
  for (let y = top; y < bottom && ticks <= lastTick; y = (y | 31) + 1) {
    const first = <i32>y & 31;
    const end = <i32>min<i64>(32, first + bottom - y);
    for (let x = left & ~31; x < right; x += 32) {
      const index = findTile(x >> 5, y >> 5);
      const tile = Tile.at(index);
      const sums = addressOf(Plan.Sums) + (<i32>(y - top) + above) * pitch + (<i32>(x - left) + before) * sizeof<Sum>();
      const inBox =
        (u32.MAX_VALUE << (<u32>max<i64>(0, left - x))) & (u32.MAX_VALUE >>> <u32>max<i64>(0, x + 32 - right));
      for (let at: usize = 0; at < BLOCK_BYTES; at += 16) v128.store(NEXT + at, v128.load(tile.block(parity ^ 1) + at));
      stepRows<Sum>(sums, tile.block(parity), NEXT, first, end, inBox, parity, evenCells);
      charge(RANGE_TILE + ((end - first) >> 1) * rowsCost);
      keepNext(index, x >> 5, y >> 5);
    }
  }
}

function keepNext(known: u32, x: i64, y: i64): void {
  const inGrid = i32x4.splat(<u32>-1 >>> (32 - columns.cellsIn(x)));
  for (let row = rows.cellsIn(y); row < 32; row++) store<u32>(rowAddress(NEXT, row), 0);
  if (known === 0 && !v128.any_true(v128.and(foldRows(NEXT), inGrid))) return;
  const index = known === 0 ? tileFor(x, y) : known;
  if (index === 0) return;
  const tile = Tile.at(index);
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16)
    v128.store(tile.layer(layers) + at, v128.and(v128.load(NEXT + at), inGrid));
  tile.nextStepped = firstStepped;
  firstStepped = index;
}

/** @param isFirst The odd blocks hold no real past yet, so every cell of the start counts as a change. */
export function finishPatches(parity: u32, isFirst: bool): void {
  for (; firstStepped !== 0; firstStepped = Tile.at(firstStepped).nextStepped) {
    const tile = Tile.at(firstStepped);
    const next = tile.layer(layers);
    const out = tile.block(parity ^ 1);
    // A dying cell changes for two steps more, until it is as it was the time before last.
    if (layout !== AS_TWO_STATES && stepStates(tile, parity, next)) tile.restless = 3;
    for (let at: usize = 0; at < BLOCK_BYTES; at += 16) {
      const cells = v128.load(next + at);
      const start = v128.load((isFirst ? tile.block(parity) : EMPTY_BLOCK) + at);
      v128.store(CHANGES + at, v128.or(v128.xor(cells, v128.load(out + at)), start));
      v128.store(out + at, cells);
    }
    tile.setPopulation(parity ^ 1, STALE);
    wakeNear(tile, CHANGES, parity ^ 1);
    if (tile.restless === 0 || --tile.restless === 0) continue;
    const reach = planned(Plan.StateWeights) === 0 ? 0 : 1;
    wakeBox(32 * tile.x, 32 * tile.y, columns.cellsIn(tile.x), rows.cellsIn(tile.y), reach, parity ^ 1);
  }
}

function wakeNear(tile: Tile, cells: usize, when: u32): void {
  const across = liveColumns(foldRows(cells));
  if (across === 0) return;
  const down = liveRows(cells);
  const width = 32 - clz(across) - ctz(across);
  wakeBox(32 * tile.x + ctz(across), 32 * tile.y + ctz(down), width, 32 - clz(down) - ctz(down), 1, when);
}

/** @param reach 1 to wake all that is within range of the box too. */
function wakeBox(left: i64, top: i64, width: i32, height: i32, reach: i32, when: u32): void {
  const side = 1 << planned(Plan.PatchLevel);
  const across = reach * planned(Plan.ReachX);
  const down = reach * planned(Plan.ReachY);
  const right = columns.endOfLap(left - across, left + width + across);
  const bottom = rows.endOfLap(top - down, top + height + down);
  for (let y = top - down; y < bottom; y += rows.runFrom(y, side)) {
    const row = rows.cellAt(y);
    for (let x = left - across; x < right && row !== NOWHERE; x += columns.runFrom(x, side)) {
      const column = columns.cellAt(x);
      if (column === NOWHERE) continue;
      const index = tileFor((column & -side) >> 5, (row & -side) >> 5);
      if (index === 0) return;
      const corner = Tile.at(index);
      if (load<u8>(wakeFlags(when) + index) !== AWAKE) corner.emptyBox();
      store<u8>(wakeFlags(when) + index, AWAKE);
      const firstX = <u16>(column & (side - 1));
      const firstY = <u16>(row & (side - 1));
      corner.boxLeft = min(corner.boxLeft, firstX);
      corner.boxTop = min(corner.boxTop, firstY);
      corner.boxRight = max(corner.boxRight, firstX + <u16>min(columns.runFrom(x, side), right - x));
      corner.boxBottom = max(corner.boxBottom, firstY + <u16>min(rows.runFrom(y, side), bottom - y));
    }
  }
}
