// A step under any rule with many states, by the decision tree that the host has written at HEAP.

import { LIST_GROUP } from './costs';
import { charge, HEAP } from './meter';

let root: u32 = 0;
let asksCorners = false;
let asksMiddleFirst = false;
/** If the rule is a list of transitions and not a tree: the list's bytes for each state of each cell. */
let listBytes: usize = 0;
let states: usize = 0;

/** @param cells How many cells the tree asks for: 5 or 9. */
export function setDecisionTree(
  rootIndex: u32,
  cells: i32,
  isMiddleFirst: bool,
  listWords: u32,
  stateCount: u32,
): void {
  listBytes = 4 * listWords;
  states = stateCount;
  asksMiddleFirst = isMiddleFirst;
  root = rootIndex;
  asksCorners = cells === 9;
}

/** The next state of the byte at `cell`, among rows of bytes that are `stride` apart. */
export function nextState(cell: usize, stride: usize): u32 {
  if (listBytes !== 0) return firstThatFits(cell, stride);
  const north = cell - stride;
  const south = cell + stride;
  let at = asksMiddleFirst ? ask(root, cell) : root;
  if (asksCorners) at = ask(ask(ask(ask(at, north - 1), north + 1), south - 1), south + 1);
  at = ask(ask(ask(ask(at, north), cell - 1), cell + 1), south);
  return asksMiddleFirst ? at : ask(at, cell);
}

function ask(node: u32, cell: usize): u32 {
  return load<u32>(4 * (node + load<u8>(cell)), HEAP);
}

const ALLOWED = memory.data(9 * 4, 4);

/** As in `engine/rules/decision-tree.ts`, for 128 transitions at a time. */
function firstThatFits(cell: usize, stride: usize): u32 {
  for (let place: usize = 0; place < 9; place++) {
    const state = <usize>load<u8>(cell + (place / 3 - 1) * stride + (place % 3) - 1);
    store<usize>(ALLOWED + 4 * place, HEAP + (place * states + state) * listBytes);
  }
  for (let at: usize = 0; at < listBytes; at += 16) {
    let fitting = i32x4.splat(-1);
    for (let place: usize = 0; place < 9; place++)
      fitting = v128.and(fitting, v128.load(load<usize>(ALLOWED + 4 * place) + at));
    charge(LIST_GROUP);
    if (!v128.any_true(fitting)) continue;
    const low = i64x2.extract_lane(fitting, 0);
    const bit = <usize>(low !== 0 ? ctz(low) : 64 + ctz(i64x2.extract_lane(fitting, 1)));
    return load<u32>(HEAP + 9 * states * listBytes + 4 * (8 * at + bit));
  }
  return load<u8>(cell);
}
