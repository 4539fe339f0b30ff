// Which turns and mirror images a decision tree respects. There are far too many neighbourhoods to try, so the tree
// is read as a polynomial, with a variable for each state of each cell. Two polynomials that differ almost never agree
// at a random point (Blum, Chandra and Wegman, 1980), and the value at a point takes one pass over the nodes.

import type { Transform } from '../../cells/transform.ts';
import { type DecisionTree, placesAsked } from '../decision-tree.ts';
import { type Neighbourhood, transformSurroundings, transformsOf } from '../neighbourhood.ts';

/** The prime is so small that a node's sum of 256 products is exact. */
const PRIME = 4_194_301;
/** Each point lets a false symmetry through at most 9 times in `PRIME`, so all four do less than once in 10^22. */
const POINTS = 4;

export function symmetriesOfDecisionTree(tree: DecisionTree, neighbourhood: Neighbourhood): Transform[] {
  const [identity, ...others] = transformsOf(neighbourhood);
  if (tree.listWords) return [identity];
  let kept = others;
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % PRIME;
  };
  for (let point = 0; point < POINTS && kept.length > 0; point++) {
    const variables = Array.from({ length: 9 }, () => Array.from({ length: tree.states }, random));
    const valueUnder = (transform: Transform): number =>
      evaluate(tree, (place) => {
        // A cell that is no neighbour stays where it is.
        const image = transformSurroundings(1 << place, transform, neighbourhood) || 1 << place;
        return variables[Math.log2(image)];
      });
    const value = valueUnder(identity);
    kept = kept.filter((transform) => valueUnder(transform) === value);
  }
  return [identity, ...kept];
}

function evaluate(tree: DecisionTree, variablesAt: (place: number) => number[]): number {
  const { states, cells, nodes, root } = tree;
  const variables = placesAsked(tree).map(variablesAt);
  const values = new Int32Array(nodes.length / states).fill(-1);
  const valueAt = (node: number, depth: number): number => {
    if (values[node / states] < 0) {
      let sum = 0;
      for (let state = 0; state < states; state++) {
        const entry = nodes[node + state];
        sum += variables[depth][state] * (depth === cells - 1 ? entry : valueAt(entry, depth + 1));
      }
      values[node / states] = sum % PRIME;
    }
    return values[node / states];
  };
  return valueAt(root, 0);
}
