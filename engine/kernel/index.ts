// The kernel's exports. `engine/steppers/kernel.ts` describes them to TypeScript.

export { setRule } from './circuit';
export { interruption, stepSquare } from './hashlife';
export { drainWork, peakBytes, setMemoryLimit } from './meter';
export { collect, join, leafOf, nodePopulation, openNodes } from './nodes';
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
