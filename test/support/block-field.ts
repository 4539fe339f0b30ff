/** A macrocell file of 4^(level − 3) blocks, one in the top-left of every 8×8 cells. */
export function blockField(level) {
  const nodes = Array.from({ length: level - 3 }, (_, index) => [index + 4, ...Array(4).fill(index + 1)].join(' '));
  return ['[M2]', '#R B3/S23', '**$**$', ...nodes, ''].join('\n');
}
