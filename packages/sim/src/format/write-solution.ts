import { byPosition } from '../model/geometry.js';
import { byGroup, type Component, type Instruction, type Solution } from '../model/solution.js';
import { writeHeader } from './header.js';
import { writeFeature, writeInstruction } from './members.js';

function byColourAndCell(a: Instruction, b: Instruction): number {
  return (
    Number(a.colour === 'blue') - Number(b.colour === 'blue') ||
    a.column - b.column ||
    a.row - b.row ||
    Number(b.kind === 'arrow') - Number(a.kind === 'arrow')
  );
}

export function componentLines({ type, x, y, features, instructions, pipes, annotations }: Component): string[] {
  const sorted = instructions.toSorted(byColourAndCell);
  const pipeLines = pipes.map((cells, index) => cells.map((cell) => `PIPE:${index},${cell.x},${cell.y}`));
  return [
    `COMPONENT:'${type}',${x},${y},''`,
    ...sorted.filter(({ kind }) => kind === 'start').map(writeInstruction),
    ...features.toSorted(byGroup).map(writeFeature),
    ...sorted.filter(({ kind }) => kind !== 'start').map(writeInstruction),
    ...pipeLines.flatMap((lines) => lines.slice(0, 1)),
    ...pipeLines.flatMap((lines) => lines.slice(1)),
    ...annotations.toSorted().map((annotation) => `ANNOTATION:${annotation}`),
  ];
}

/** The export's text, in canonical order and with a final line end. */
export function writeSolution(solution: Solution): string {
  return `${[writeHeader(solution), ...solution.components.toSorted(byPosition).flatMap(componentLines)].join('\n')}\n`;
}
