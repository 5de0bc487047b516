/// <reference lib="es2024.collection" />

/** Groups in the order of their first members. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [string, [Item, ...Item[]]][] {
  return [...Map.groupBy(items, keyOf)] as [string, [Item, ...Item[]]][];
}
