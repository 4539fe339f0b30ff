// The kernel's exports. `engine/steppers/kernel.ts` describes them to TypeScript, and `engine/search/soup-tiles.ts`
// those that only a search of soups uses.

export { setDecisionTree } from './decision-tree';
export { storeFullness } from './garbage';
export { collect, openNodes, stepSquare } from './hashlife';
export { joinSide } from './joins';
export { drainWork, peakBytes, resetMemory } from './meter';
export { leaf, node } from './node-search';
export { hasRoom, nodePopulation } from './nodes';
export { limitRangeWork, useRange } from './range/patches';
export { prepareRowSums } from './range/window';
export { outcomesAddress, setCountingRule, setLookupRule } from './rule';
export { beginTrace, clustersAddress, extendTrace, listClusters } from './search/clusters';
export { clearOutliers, reachAddress, surveyTiles } from './search/survey';
export {
  countTileStates,
  measureBounds,
  sampleNovelty,
  tileCellsAt,
  tileColumn,
  tileDigest,
  tilePopulation,
  tileRow,
  tileStateAt,
  tileStatesAt,
} from './tile-queries';
export { tileSlots } from './tile-store';
export { addCells, advanceTiles, openTiles } from './tiles';
