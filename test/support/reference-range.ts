// The oracle for rules of longer range, from their definitions. It takes nothing from the engine, not even a parsed rule.

import * as fc from 'fast-check';

const { abs, max } = Math;

/** Triangles that are so many shared corners away. The one at (0, 0) points down. */
function triangleRing(range) {
  const cornersOf = (x, y) =>
    ((x + y) % 2 === 0
      ? [
          [x - 1, y],
          [x + 1, y],
          [x, y + 1],
        ]
      : [
          [x, y],
          [x - 1, y + 1],
          [x + 1, y + 1],
        ]
    ).map(String);
  let cells = [[0, 0]];
  for (let ring = 0; ring < range; ring++) {
    const corners = new Set(cells.flatMap((cell) => cornersOf(...cell)));
    cells = offsetsWithin(2 * range).filter((cell) => cornersOf(...cell).some((corner) => corners.has(corner)));
  }
  return new Set(cells.map(String));
}

function offsetsWithin(range) {
  const steps = Array.from({ length: 2 * range + 1 }, (_, at) => at - range);
  return steps.flatMap((y) => steps.map((x) => [x, y]));
}

const SHAPES = {
  M: () => true,
  N: (x, y, r) => abs(x) + abs(y) <= r,
  C: (x, y, r) => Math.hypot(x, y) < r + 0.5,
  2: (x, y, r) => Math.hypot(x, y) <= r + 1e-9,
  '+': (x, y) => x * y === 0,
  X: (x, y) => x * x === y * y,
  '*': (x, y) => x * y * (x * x - y * y) === 0,
  '#': (x, y) => x * x === 1 || y * y === 1,
  B: (x, y) => abs(x + y) % 2 === 1,
  D: (x, y) => abs(x + y) % 2 === 0,
  H: (x, y, r) => max(abs(x), abs(y), abs(x - y)) <= r,
  A: (x, y) => x * y * (x - y) === 0,
  3: (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0),
};

/** Each is x, y and a weight. */
function neighboursOf({ range, shape, weights }) {
  if (weights) return offsetsWithin(range).map(([x, y], at) => [x, y, weights[at]]);
  if (shape === 'G') return offsetsWithin(range).map(([x, y]) => [x, y, (range + 1 - abs(x)) * (range + 1 - abs(y))]);
  const ring = shape === 'L' && triangleRing(range);
  const places = offsetsWithin(ring ? 2 * range : range).filter(([x, y]) =>
    ring ? ring.has(`${x},${y}`) : SHAPES[shape](x, y, range),
  );
  return places.filter(([x, y]) => x || y).map(([x, y]) => [x, y, 1]);
}

export function spell({ range, states, shape, weights, stateWeights, suffix = '', birth, survival, grid }) {
  const hex = (values) => values.map((value) => value.toString(16)).join('');
  const fours =
    shape === '@'
      ? weights
          .toSpliced(weights.length >> 1, 1)
          .join('')
          .match(/..../g)
      : [];
  const digits = hex(
    shape === 'W'
      ? weights.map((weight) => (weight < 0 ? 8 - weight : weight))
      : fours.map((four) => Number.parseInt(four, 2)),
  );
  const list = (spans) => spans.map((span) => span.join('-')).join();
  const edges = grid ? `:${grid.wraps ? 'T' : 'P'}${grid.width},${grid.height}` : '';
  return `R${range},C${states},S${list(survival)},B${list(birth)},N${shape}${digits}${suffix}${stateWeights ? `,${hex(stateWeights)}` : ''}${edges}`;
}

/** Cells are [x, y, state] in reading order, and under B0 those that differ from the background. */
export function* rangeGenerations(rule, start) {
  const { states, birth, survival, grid, stateWeights = [0, 1] } = rule;
  const neighbours = neighboursOf(rule).filter(([, , weight]) => weight !== 0);
  const total = neighbours.reduce((sum, [, , weight]) => sum + weight, 0);
  const [left, top] = grid ? [-(grid.width >> 1), -(grid.height >> 1)] : [0, 0];
  const isTriangular = rule.shape === 'L' || rule.suffix === 'L';
  const inside = (place, first, size) => {
    if (!size || (place >= first && place < first + size)) return place;
    return grid.wraps ? first + ((((place - first) % size) + size) % size) : undefined;
  };
  const worth = (state) => stateWeights[state] ?? 0;
  const after = (state, sum) => {
    const fits = (spans) => spans.some(([from, to]) => from <= sum && sum <= to);
    return state === 0 ? Number(fits(birth)) : state === 1 && fits(survival) ? 1 : (state + 1) % states;
  };
  const keyOf = (x, y) => (y + 2 ** 14) * 2 ** 15 + x + 2 ** 14;
  let background = after(0, total * worth(0)) === 1 && after(1, total * worth(1)) === 1 ? 1 : 0;
  for (let cells = start; ; ) {
    yield cells;
    const changes = new Map(cells.map(([x, y]) => [keyOf(x, y), 0]));
    const present = new Map(cells.map(([x, y, state]) => [keyOf(x, y), state ^ background]));
    for (const [x, y, state] of cells) {
      const more = worth(state ^ background) - worth(background);
      for (const sign of isTriangular ? [1, -1] : [1]) {
        for (const [dx, dy, weight] of neighbours) {
          const atX = inside(x - dx, left, grid?.width);
          const atY = inside(y - sign * dy, top, grid?.height);
          if (atX === undefined || atY === undefined) continue;
          if (isTriangular && (abs(atX - left + atY - top) % 2 === 0) !== (sign === 1)) continue;
          changes.set(keyOf(atX, atY), (changes.get(keyOf(atX, atY)) ?? 0) + weight * more);
        }
      }
    }
    const empty = total * worth(background);
    const next = after(background, empty);
    cells = [...changes]
      .sort(([a], [b]) => a - b)
      .map(([key, change]) => [
        (key % 2 ** 15) - 2 ** 14,
        (key >> 15) - 2 ** 14,
        after(present.get(key) ?? background, empty + change) ^ next,
      ])
      .filter(([, , state]) => state !== 0);
    background = next;
  }
}

/** Rules whose spans lie where the sums of a soup do. */
export function rangeRules({ shapes = [...Object.keys(SHAPES), ...'GLW@W'], longest = 9, hasB0 = true } = {}) {
  const side = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 120, max: 150 }));
  const spans = fc.array(fc.tuple(fc.nat(60), fc.nat(25)), { minLength: 1, maxLength: 3 });
  return fc
    .record({
      shape: fc.constantFrom(...shapes),
      wanted: fc.integer({ min: 1, max: longest }),
      states: fc.constantFrom(2, 2, 2, 3, 5, 256),
      births: spans,
      survivals: spans,
      size: fc.option(fc.record({ width: side, height: side, wraps: fc.boolean() }), { nil: undefined, freq: 3 }),
      digits: fc.array(fc.nat(15), { minLength: 81, maxLength: 81 }),
      tiling: fc.constantFrom('', '', 'H', 'L'),
    })
    .map(({ shape, wanted, states, births, survivals, size, digits, tiling }) => {
      const isSpelt = 'W@'.includes(shape);
      const range = isSpelt || shape === 'L' ? 1 + (wanted % 4) : wanted;
      const cells = (2 * range + 1) ** 2;
      const weightOf = (digit, at) =>
        shape === 'W' ? (digit > 13 ? 13 - digit : digit >> 1) : at === cells >> 1 ? 0 : digit & 1;
      const weights = isSpelt ? digits.slice(0, cells).map(weightOf) : undefined;
      const hasStateWeights = shape === 'W' && states < 9 && wanted % 2;
      const stateWeights = hasStateWeights
        ? digits.slice(-states).map((digit, state) => (state === 0 && states > 2 ? 0 : digit % 4))
        : undefined;
      const rule = { range, shape, states, weights, stateWeights, suffix: isSpelt ? tiling : '' };
      const most =
        neighboursOf(rule).reduce((sum, [, , weight]) => sum + max(0, weight), 0) * max(...(stateWeights ?? [1]));
      const scaled = (list, least) =>
        list.map(([from, more]) => [from, from + more].map((part) => max(least, Math.floor((part * most) / 100))));
      const even = shape === 'L' || rule.suffix === 'L' ? 2 : 1;
      const grid = size && { ...size, width: even * size.width, height: even * size.height };
      const birth = most === 0 ? [] : scaled(births, states > 2 || !hasB0 ? 1 : 0);
      return { ...rule, grid, birth, survival: scaled(survivals, 0) };
    });
}
