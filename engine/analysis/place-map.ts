import { COST } from '../costs.ts';
import { NumberMap } from '../number-map.ts';

export const NOTHING = -1;
const MOST_ARRAY_PLACES = 2 ** 18;
/** Making an array costs about as much for so many places as one use of it does. */
const PLACES_PER_USE = 64;

/** A 32-bit number for each of some numbered places. It is an array, unless the places are far more than those used. */
export class PlaceMap {
  /** The places that have a value, in the order in which they got one. */
  places: number[] = [];
  private readonly array: Int32Array | undefined;
  private map = new NumberMap<number>();

  /** @param uses About how many values will be set. */
  constructor(count: number, uses: number) {
    if (count <= Math.min(MOST_ARRAY_PLACES, PLACES_PER_USE * uses)) this.array = new Int32Array(count).fill(NOTHING);
  }

  /** What using it costs, as a multiple of the cost of an array. */
  get slowdown(): number {
    return this.array ? 1 : COST.sparsePlaces;
  }

  get(place: number): number {
    return this.array ? this.array[place] : (this.map.get(place) ?? NOTHING);
  }

  /** @param value Not `NOTHING`. */
  set(place: number, value: number): void {
    const { array } = this;
    if (array) {
      // As an integer, since coordinates come as doubles, which are slower to index by.
      if (array[place] === NOTHING) this.places.push(place | 0);
      array[place] = value;
    } else {
      if (this.map.get(place) === undefined) this.places.push(place);
      this.map.set(place, value);
    }
  }

  clear(): this {
    const { array, places } = this;
    if (!array) this.map = new NumberMap();
    // Filling is far quicker for each place, unless few have a value.
    else if (array.length < 32 * places.length) array.fill(NOTHING);
    else for (const place of places) array[place] = NOTHING;
    this.places = [];
    return this;
  }
}
