/** A priority queue that gives up the item with the lowest priority first. */
export class Heap<T> {
  private readonly items: (T | undefined)[] = [];
  /** Apart from the items, so that comparing them follows no pointer. */
  private readonly priorities: number[] = [];
  private size = 0;

  /** The priority of the next item. */
  get least(): number {
    return this.size === 0 ? Infinity : this.priorities[0];
  }

  clear(): void {
    this.size = 0;
  }

  push(item: T, priority: number): void {
    const { items, priorities } = this;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && priorities[parent] > priority; at = parent, parent = (at - 1) >> 1) {
      items[at] = items[parent];
      priorities[at] = priorities[parent];
    }
    items[at] = item;
    priorities[at] = priority;
  }

  pop(): T | undefined {
    if (this.size === 0) return undefined;
    const { items, priorities } = this;
    const first = items[0];
    const size = --this.size;
    const priority = priorities[size];
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priority) break;
      items[at] = items[child];
      priorities[at] = priorities[child];
    }
    items[at] = items[size];
    priorities[at] = priority;
    return first;
  }
}
