/** Scrambles two integers into one of 30 bits, which the runtime keeps unboxed. */
export function mix(a: number, b: number): number {
  let bits = Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + Math.imul(b + 0x3779b9, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) & 0x3fffffff;
}

/** Combines hashes so that their order does not matter. */
export function sum(a: number, b: number): number {
  return (a + b) & 0x3fffffff;
}

/** What the cache holds for the key, worked out on first use. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups;
}
