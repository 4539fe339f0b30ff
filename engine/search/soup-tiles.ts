import { Budget } from '../budget.ts';
import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { ANY_AWAKE, CLUSTER_BIAS } from '../kernel/search/shared.ts';
import { AS_TWO_STATES, WALLS } from '../kernel/shared.ts';
import { LIMITS, MIB } from '../limits.ts';
import { SOUP_REACH, type Soup } from '../starts/hash-soup.ts';
import type { KernelExports } from '../steppers/kernel.ts';
import type { RunContext } from '../steppers/stepper.ts';

/** What `engine/kernel/search` exports, where each is documented. */
interface SearchExports
  extends Pick<
    KernelExports,
    'openTiles' | 'addCells' | 'advanceTiles' | 'tilePopulation' | 'tileDigest' | 'drainWork'
  > {
  surveyTiles(gap: number): number;
  reachAddress(): number;
  clearOutliers(side: number): void;
  beginTrace(side: number): void;
  extendTrace(): void;
  listClusters(gap: number): number;
  clustersAddress(): number;
}

/** Cells that lie together. */
export interface Cluster {
  /** Where one of them is. */
  readonly x: number;
  readonly y: number;
  /** The others, as `shape-text.ts` describes. */
  readonly shape: string;
}

/**
 * A side's outliers are the awake tiles that lie this far beyond all others, and only ships among them are taken out.
 * The wider the gap, the less often something catches up with one.
 */
const OUTLIER_GAP = 29;
/** So much work that the kernel never stops short of the generations asked for. */
const AMPLE_WORK = 2 ** 26;
/** More than enough for tiles over all that can be traced. */
const TILE_MEMORY = new Budget({ ...LIMITS, memoryBytes: 4 * MIB });
const utf16 = new TextDecoder('utf-16le');

/** One soup, on the kernel's tiles. Sides 0 to 3 are west, north, east and south. */
export class SoupTiles {
  generation = 0;
  /** Spent on this run alone. */
  work = 0;
  /** For each side: no cell lies further out from (0, 0). */
  readonly reach = [0, 0, 0, 0];
  private readonly wasm: SearchExports;
  private readonly reachIndex: number;
  /** From the last survey: a bit for each side that has outliers, and ANY_AWAKE. */
  private surveyBits = 0;

  constructor(
    private readonly context: RunContext,
    start: Soup | Pattern,
  ) {
    context.budget.spend(COST.openSoup);
    context.kernel.lease(this, context.rule, TILE_MEMORY);
    this.wasm = context.kernel.exportsFor(this) as unknown as SearchExports;
    this.reachIndex = this.wasm.reachAddress() >> 2;
    this.wasm.openTiles(0, 0, WALLS, AS_TWO_STATES, 2);
    if (start instanceof Pattern) start.at(0, 0).forEachWord((x, y, bits) => this.addCells(x, y, bits));
    else this.addSoup(start);
  }

  private addCells(x: number, y: number, bits: number): void {
    if (!this.wasm.addCells(x, y, bits, 1)) throw this.context.budget.outOfMemory();
  }

  private addSoup({ words: rows, wordsAcross, corner }: Soup): void {
    // Centres it in one tile. Unless its symmetry reflects it there, the left or the top half of its square is empty.
    const columns = rows.reduce((all, row) => all | row);
    const left = corner < 0 && (columns & 0xffff) === 0 ? -SOUP_REACH / 2 : 0;
    const top = corner < 0 && rows.findIndex((row) => row !== 0) >= SOUP_REACH ? -SOUP_REACH / 2 : 0;
    for (let at = 0; at < rows.length; at++) {
      if (rows[at] !== 0) this.addCells(left + 32 * (at % wordsAcross), top + Math.floor(at / wordsAcross), rows[at]);
    }
  }

  /** Goes forward, and surveys what it comes to. */
  advance(generations: number): void {
    if (this.wasm.advanceTiles(generations, AMPLE_WORK) < 0) throw this.context.budget.outOfMemory();
    this.generation += generations;
    this.survey();
  }

  private survey(): void {
    this.surveyBits = this.wasm.surveyTiles(OUTLIER_GAP);
    const words = this.context.kernel.wordsFor(this);
    for (let side = 0; side < 4; side++) this.reach[side] = words[this.reachIndex + side];
    this.pay();
  }

  private pay(): void {
    const units = COST.watchSoup + this.wasm.drainWork();
    this.work += units;
    this.context.budget.spend(units);
  }

  /** If so, everything is still or has period 2. */
  get isAsleep(): boolean {
    return (this.surveyBits & ANY_AWAKE) === 0;
  }

  hasOutliers(side: number): boolean {
    return ((this.surveyBits >> side) & 1) === 1;
  }

  population(): number {
    return this.wasm.tilePopulation();
  }

  digest(): number {
    return this.wasm.tileDigest();
  }

  clearOutliers(side: number): void {
    this.wasm.clearOutliers(side);
    this.survey();
  }

  /** @param side Whose outliers to trace, or EVERYTHING. */
  beginTrace(side: number): void {
    this.wasm.beginTrace(side);
  }

  extendTrace(): void {
    this.wasm.extendTrace();
  }

  /** The cells that the trace began with, together where their traces come within `gap`. Undefined if it is too large. */
  listClusters(gap: number): Cluster[] | undefined {
    const length = this.wasm.listClusters(gap);
    if (length < 0) return undefined;
    const { buffer } = this.context.kernel.wordsFor(this);
    const text = utf16.decode(new Uint16Array(buffer, this.wasm.clustersAddress(), length));
    const clusters: Cluster[] = [];
    for (let at = 0, end = 0; at < length; at = end + 1) {
      end = text.indexOf('\0', at);
      const [x, y] = [text.charCodeAt(at) - CLUSTER_BIAS, text.charCodeAt(at + 1) - CLUSTER_BIAS];
      clusters.push({ x, y, shape: text.slice(at + 2, end) });
    }
    this.context.budget.spend(COST.soupCluster * clusters.length);
    this.pay();
    return clusters;
  }
}
