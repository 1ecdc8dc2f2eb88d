// Level codes and exports, written without the code under test.
import { gzipSync } from 'node:zlib';
import { routeMembers } from './routes.js';

/** What a player puts in a reactor. Features are lists of cells by priority, such as `'1,1 2,1'`. */
export interface Program {
  /** See routes.ts. A waldo without a route idles in the bottom right corner. */
  red?: string;
  blue?: string;
  /** A cell followed by `+` or `-` is a bonder that can only do that. */
  bonders?: string;
  sensors?: string;
  fusers?: string;
  splitters?: string;
  tunnels?: string;
}

const IDLE = '9,7→';
const FEATURE_COUNTS = {
  bonder: 'bonder-count',
  'bonder-plus': 'bonder-plus-count',
  'bonder-minus': 'bonder-minus-count',
  sensor: 'sensor-count',
  fuser: 'fuser-count',
  splitter: 'splitter-count',
  tunnel: 'teleporter-count',
};
const STEPS = { R: [1, 0], D: [0, 1], L: [-1, 0], U: [0, -1] };

function features(program: Program): { kind: string; cell: string }[] {
  return ['bonder', 'sensor', 'fuser', 'splitter', 'tunnel'].flatMap((kind) =>
    (program[`${kind}s`]?.match(/\S+/g) ?? []).map((word) => ({
      kind: kind + ({ '+': '-plus', '-': '-minus' }[word[3]] ?? ''),
      cell: word.slice(0, 3),
    })),
  );
}

/** The level keys of a reactor that has exactly the program's features. */
export function featureKeys(program: Program): Record<string, number> {
  const placed = features(program);
  return Object.fromEntries(
    Object.entries(FEATURE_COUNTS).map(([kind, key]) => [key, placed.filter((each) => each.kind === kind).length]),
  );
}

export function memberLines(program: Program): string[] {
  return [
    ...features(program).map(({ kind, cell }) => `MEMBER:'feature-${kind}',-1,0,1,${cell},0,0`),
    ...routeMembers('red', program.red ?? IDLE),
    ...routeMembers('blue', program.blue ?? IDLE),
  ];
}

/** Each pipe is its steps (`R`, `D`, `L`, `U`) from its first cell, so `''` is a pipe of one cell. */
export function pipeLines(width: number, height: number, pipes: readonly string[]): string[] {
  return pipes.flatMap((steps, index) => {
    let [x, y] = [width, Math.floor((height - 1) / 2) + index];
    const lines = [`PIPE:${index},${x},${y}`];
    for (const step of steps) {
      x += STEPS[step][0];
      y += STEPS[step][1];
      lines.push(`PIPE:${index},${x},${y}`);
    }
    return lines;
  });
}

export function componentLine(type: string, x: number, y: number): string {
  return `COMPONENT:'${type}',${x},${y},''`;
}

export function levelCode(json: object): string {
  return gzipSync(JSON.stringify(json)).toString('base64');
}
