/** Disjoint sets of numbered members. */
export class UnionFind {
  count = 0;
  private parents: number[] = [];

  /** How many members there are. */
  get size(): number {
    return this.parents.length;
  }

  copy(): UnionFind {
    return Object.assign(new UnionFind(), { count: this.count, parents: this.parents.slice() });
  }

  /** A new member, alone in its group. */
  add(): number {
    this.count++;
    return this.parents.push(this.parents.length) - 1;
  }

  /** The member that stands for a member's group. */
  of(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  /** Unites two members' groups, unless the second is missing. */
  join(member: number, other: number | undefined): void {
    const root = this.of(member);
    const otherRoot = this.of(other ?? member);
    if (root === otherRoot) return;
    this.parents[otherRoot] = root;
    this.count--;
  }
}
