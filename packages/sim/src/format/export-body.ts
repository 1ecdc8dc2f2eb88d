import type { Point } from '../model/geometry.js';
import type { Component, Feature, Instruction } from '../model/solution.js';
import { FEATURES_BY_NAME, HEADINGS_BY_ANGLE, hasHeading, INSTRUCTION_VARIANTS, layerColour } from './members.js';
import type { Piece } from './pieces.js';
import { excerpt, refuse } from './refusal.js';

interface OpenComponent extends Component {
  readonly features: Feature[];
  readonly instructions: Instruction[];
  readonly pipes: Point[][];
  readonly pipeLines: number[][];
  readonly annotations: string[];
}

const NUMBER = String.raw`\s*(-?\d{1,9})\s*`;
const NAME = String.raw`\s*['"]?([\w-]+)['"]?\s*`;
const COMPONENT = new RegExp(`^COMPONENT:${NAME},${NUMBER},${NUMBER}(?:,\\s*(?:'(?:[^']|'')*'|"{1,2}))?$`);
const MEMBER = new RegExp(`^MEMBER:${NAME}${`,${NUMBER}`.repeat(7)}$`);
const PIPE = new RegExp(`^PIPE:${NUMBER},${NUMBER},${NUMBER}$`);

function fieldsOf(text: string, pattern: RegExp, form: string, line: number): string[] {
  return pattern.exec(text) ?? refuse(`expected ${form}, found ${excerpt(text)}`, line);
}

function readComponent(text: string, line: number): OpenComponent {
  const [, type, x, y] = fieldsOf(text, COMPONENT, "COMPONENT:'type',x,y,''", line);
  return { type, x: +x, y: +y, features: [], instructions: [], pipes: [], pipeLines: [], annotations: [], line };
}

function readInstruction(fields: string[], line: number): Instruction {
  const name = fields[1];
  const variant = +fields[3];
  const column = +fields[5];
  const row = +fields[6];
  const kinds = INSTRUCTION_VARIANTS.get(name) ?? refuse(`${excerpt(name)} is not an instruction or a feature`, line);
  const kind = kinds[kinds.length === 1 ? 0 : variant] ?? refuse(`${name} has no variant ${variant}`, line);
  const colour = layerColour(+fields[4]) ?? refuse(`layer ${fields[4]} is neither red's nor blue's`, line);
  if (!hasHeading(kind)) return { kind, colour, column, row, line };
  const heading =
    HEADINGS_BY_ANGLE.get(+fields[2]) ?? refuse(`${name} needs a heading of 0, 90, 180 or -90, not ${fields[2]}`, line);
  if (kind === 'sense') return { kind, colour, column, row, heading, element: +fields[8], line };
  if (kind === 'control') return { kind, colour, column, row, heading, switch: variant, line };
  return { kind, colour, column, row, heading, line };
}

function readMember(component: OpenComponent, text: string, line: number): void {
  const fields = fieldsOf(text, MEMBER, "MEMBER:'kind' and seven numbers", line);
  const kind = FEATURES_BY_NAME.get(fields[1]);
  if (kind) component.features.push({ kind, column: +fields[5], row: +fields[6], line });
  else component.instructions.push(readInstruction(fields, line));
}

function readPipeCell({ pipes, pipeLines }: OpenComponent, text: string, line: number): void {
  const fields = fieldsOf(text, PIPE, 'PIPE:index,x,y', line);
  const index = +fields[1];
  if (index !== 0 && index !== 1) refuse(`a pipe's index must be 0 or 1, not ${index}`, line);
  while (pipes.length <= index) {
    pipes.push([]);
    pipeLines.push([]);
  }
  pipeLines[index].push(line);
  pipes[index].push({ x: +fields[2], y: +fields[3] });
}

/** Reads the lines that follow a header. */
export function parseBody(lines: readonly Piece[]): Component[] {
  const components: OpenComponent[] = [];
  for (const { text, line } of lines) {
    if (text.startsWith('COMPONENT:')) {
      components.push(readComponent(text, line));
      continue;
    }
    const component = components.at(-1) ?? refuse(`${excerpt(text)} comes before any COMPONENT: line`, line);
    if (text.startsWith('MEMBER:')) readMember(component, text, line);
    else if (text.startsWith('PIPE:')) readPipeCell(component, text, line);
    else component.annotations.push(text.slice('ANNOTATION:'.length));
  }
  return components;
}
