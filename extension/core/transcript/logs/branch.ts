/** The messages from a tree's root down to `leaf`. The others are edits and regenerations that were left behind. */
export function branchTo<Node>(leaf: Node | undefined, parentOf: (node: Node) => Node | undefined): Node[] {
  // A set, because a damaged tree may have a cycle.
  const branch = new Set<Node>();
  for (let node = leaf; node !== undefined && !branch.has(node); node = parentOf(node)) branch.add(node);
  return [...branch].reverse();
}
