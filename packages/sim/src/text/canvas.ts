/** A sheet of characters that grows as it is written on. */
export class Canvas {
  private readonly lines: string[][] = [];

  write(x: number, y: number, text: string): void {
    while (this.lines.length <= y) this.lines.push([]);
    const line = this.lines[y];
    while (line.length < x) line.push(' ');
    line.splice(x, text.length, ...text);
  }

  toString(): string {
    return this.lines.map((line) => line.join('').trimEnd()).join('\n');
  }
}

/** Sets blocks of text next to each other, with their tops in line. */
export function sideBySide(blocks: readonly string[], gap = 4): string {
  const canvas = new Canvas();
  let x = 0;
  for (const block of blocks) {
    const lines = block.split('\n');
    for (const [y, line] of lines.entries()) canvas.write(x, y, line);
    x += Math.max(...lines.map((line) => line.length)) + gap;
  }
  return canvas.toString();
}
