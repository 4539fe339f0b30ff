// The kernel's exports. `engine/steppers/kernel.ts` describes them to TypeScript.

export { interruption, stepSquare } from './hashlife';
export { joinSide } from './joins';
export { drainWork, peakBytes, setMemoryLimit } from './meter';
export { collect, join, leafOf, nodePopulation, openNodes } from './nodes';
export { ruleTableAddress, setCountingRule, setTableRule } from './rule';
export {
  measureBounds,
  tileCellsAt,
  tileColumn,
  tileDigest,
  tileIsAlive,
  tilePopulation,
  tileRow,
} from './tile-queries';
export { tileSlots } from './tile-store';
export { addCells, advanceTiles, openTiles } from './tiles';
