export interface Pairing<Item> {
  readonly pairs: [before: Item, after: Item][];
  readonly removed: Item[];
  readonly added: Item[];
}

/** Pairs items off, cheapest pair first. A cost of null forbids a pair. */
export function pairOff<Item>(
  before: readonly Item[],
  after: readonly Item[],
  costOf: (before: Item, after: Item) => number | null,
): Pairing<Item> {
  const offers: { first: number; second: number; cost: number }[] = [];
  for (const [first, one] of before.entries()) {
    for (const [second, other] of after.entries()) {
      const cost = costOf(one, other);
      if (cost !== null) offers.push({ first, second, cost });
    }
  }
  const removed = new Map(before.entries());
  const added = new Map(after.entries());
  const pairs: [Item, Item][] = [];
  for (const { first, second } of offers.sort((a, b) => a.cost - b.cost)) {
    if (!removed.has(first) || !added.has(second)) continue;
    pairs.push([before[first], after[second]]);
    removed.delete(first);
    added.delete(second);
  }
  return { pairs, removed: [...removed.values()], added: [...added.values()] };
}

/** The items that have no equal among the others, two being equal when their keys are. */
export function without<Item>(items: readonly Item[], others: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keys = new Set(others.map(keyOf));
  return items.filter((item) => !keys.has(keyOf(item)));
}
