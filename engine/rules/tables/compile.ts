// From a table's transitions to a decision tree. Each state of the middle cell gets a diagram of its own, from the
// transitions that apply to it, and the tree begins by choosing among those.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { type DecisionTree, DecisionTreeBuilder, NEIGHBOURS_ASKED } from '../decision-tree.ts';
import { imagesOfRing } from '../neighbourhood.ts';
import type { RuleTable } from '../rule.ts';
import { BYTES_PER_CANDIDATE, candidateOf, Diagrams, UNCHANGED } from './diagrams.ts';
import { Needs } from './needs.ts';
import type { TableSection } from './table-section.ts';
import { listTransitions } from './transition-list.ts';

/** Building a tree is given up after about a sixth of a second. For a few tables it would take far longer. */
const WORK_FOR_TREE = 4_000_000;

/** @param read Is called a second time if the tree is given up for a list of transitions. */
export function compileTable(
  read: () => TableSection,
  budget: Budget,
): Pick<RuleTable, 'neighbourhood' | 'decisionTree'> {
  const table = read();
  const decisionTree = budget.trial(WORK_FOR_TREE, () => treeOf(table, budget)) ?? listTransitions(read(), budget);
  return { neighbourhood: table.layout.neighbourhood, decisionTree };
}

function treeOf(table: TableSection, budget: Budget): DecisionTree {
  const { states, layout } = table;
  const cells = layout.neighbourhood === 'von-neumann' ? 5 : 9;
  // The tree asks for cells that a honeycomb or a row does not have, and those are -1.
  const indices = NEIGHBOURS_ASKED[cells].map((place) => layout.ring.indexOf(place));
  const { diagrams, roots } = diagramsByMiddle(
    table,
    indices.filter((index) => index >= 0),
    budget,
  );

  const builder = new DecisionTreeBuilder({ states, cells, isMiddleFirst: true }, budget);
  const branches = roots.map((root, middle) => {
    const known = indices.map(() => new Map<number, number>());
    const entryFor = (diagram: number, asked: number): number => {
      if (asked === indices.length) return diagram === UNCHANGED ? middle : diagram;
      let node = known[asked].get(diagram);
      if (node !== undefined) return node;
      const entries: number[] = [];
      for (let state = 0; state < states; state++) {
        entries.push(entryFor(indices[asked] < 0 ? diagram : diagrams.after(diagram, state), asked + 1));
      }
      node = builder.add(1 + asked, entries);
      known[asked].set(diagram, node);
      return node;
    };
    return entryFor(root, 0);
  });
  return builder.finish(builder.add(0, branches));
}

/** @param order The ring's indices, in the order in which the tree asks for them. */
function diagramsByMiddle(
  table: TableSection,
  order: readonly number[],
  budget: Budget,
): { diagrams: Diagrams; roots: number[] } {
  const { states, symmetry } = table;
  const needs = new Needs(states, symmetry === 'permute', budget);
  const images = imagesOfRing(order.length, symmetry === 'permute' ? [1] : symmetry);
  const byMiddle = Array.from({ length: states }, (): number[] => []);
  let count = 0;
  for (const { inputs, output } of table.transitions) {
    const sets = inputs.map((set) => needs.setId(set));
    const turned = images.map((image) => needs.idOf(order.map((index) => sets[1 + image[index]])));
    budget.spend(COST.tryTransition * turned.length * inputs[0].length);
    count += turned.length * inputs[0].length;
    budget.hold('transitions', BYTES_PER_CANDIDATE * count);
    for (const middle of inputs[0]) for (const need of turned) byMiddle[middle].push(candidateOf(need, output));
  }
  const diagrams = new Diagrams(states, needs, budget);
  return { diagrams, roots: byMiddle.map((candidates) => diagrams.of(candidates)) };
}
