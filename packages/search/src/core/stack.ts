/** A list of integers that keeps its memory when it is emptied. An array would allocate again for each candidate. */
export class Stack {
  length = 0;
  private readonly items: number[] = [];

  at(index: number): number {
    return this.items[index];
  }

  get top(): number {
    return this.items[this.length - 1];
  }

  push(item: number): void {
    this.items[this.length++] = item;
  }

  pop(): number {
    return this.items[--this.length];
  }
}
