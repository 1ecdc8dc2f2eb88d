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

const NUMBER = String.raw`\s*-?\d{1,9}\s*`;
const NAME = String.raw`'[\w-]+'`;
const COMPONENT = new RegExp(String.raw`^COMPONENT:\s*${NAME},${NUMBER},${NUMBER}(?:,\s*(?:'(?:[^']|'')*'|"))?$`);
const MEMBER = new RegExp(String.raw`^MEMBER:\s*${NAME}(?:,${NUMBER}){7}$`);
const PIPE = new RegExp(`^PIPE:${NUMBER},${NUMBER},${NUMBER}$`);

const COMMA = ','.charCodeAt(0);
const MINUS = '-'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/** Reads a line's fields from left to right. Capturing and converting them would take most of the parser's time. */
class Fields {
  private position: number;

  constructor(
    private readonly text: string,
    pattern: RegExp,
    form: string,
    readonly line: number,
  ) {
    if (!pattern.test(text)) refuse(`expected ${form}, found ${excerpt(text)}`, line);
    this.position = text.indexOf(':') + 1;
  }

  name(): string {
    const start = this.text.indexOf("'", this.position) + 1;
    const end = this.text.indexOf("'", start);
    this.position = end + "',".length;
    return this.text.slice(start, end);
  }

  skip(numbers: number): this {
    for (let count = 0; count < numbers; count++) this.number();
    return this;
  }

  number(): number {
    const { text } = this;
    let value = 0;
    let negative = false;
    while (this.position < text.length) {
      const code = text.charCodeAt(this.position++);
      if (code === COMMA) break;
      if (code === MINUS) negative = true;
      else if (code >= ZERO && code <= ZERO + 9) value = 10 * value + code - ZERO;
    }
    return negative ? 0 - value : value;
  }
}

function readComponent(text: string, line: number): OpenComponent {
  const fields = new Fields(text, COMPONENT, "COMPONENT:'type',x,y,''", line);
  const type = fields.name();
  const x = fields.number();
  const y = fields.number();
  return { type, x, y, features: [], instructions: [], pipes: [], pipeLines: [], annotations: [], line };
}

function readInstruction(name: string, fields: Fields): Instruction {
  const { line } = fields;
  const angle = fields.number();
  const variant = fields.number();
  const layer = fields.number();
  const column = fields.number();
  const row = fields.number();
  const kinds = INSTRUCTION_VARIANTS.get(name) ?? refuse(`${excerpt(name)} is not an instruction or a feature`, line);
  const kind = kinds[kinds.length === 1 ? 0 : variant] ?? refuse(`${name} has no variant ${variant}`, line);
  const colour = layerColour(layer) ?? refuse(`layer ${layer} is neither red's nor blue's`, line);
  if (!hasHeading(kind)) return { kind, colour, column, row, line };
  const heading =
    HEADINGS_BY_ANGLE.get(angle) ?? refuse(`${name} needs a heading of 0, 90, 180 or -90, not ${angle}`, line);
  if (kind === 'sense') return { kind, colour, column, row, heading, element: fields.skip(1).number(), line };
  if (kind === 'control') return { kind, colour, column, row, heading, switch: variant, line };
  return { kind, colour, column, row, heading, line };
}

function readMember(component: OpenComponent, text: string, line: number): void {
  const fields = new Fields(text, MEMBER, "MEMBER:'kind' and seven numbers", line);
  const name = fields.name();
  const kind = FEATURES_BY_NAME.get(name);
  if (kind) component.features.push({ kind, column: fields.skip(3).number(), row: fields.number(), line });
  else component.instructions.push(readInstruction(name, fields));
}

function readPipeCell({ pipes, pipeLines }: OpenComponent, text: string, line: number): void {
  const fields = new Fields(text, PIPE, 'PIPE:index,x,y', line);
  const index = fields.number();
  if (index !== 0 && index !== 1) refuse(`a pipe's index must be 0 or 1, not ${index}`, line);
  while (pipes.length <= index) {
    pipes.push([]);
    pipeLines.push([]);
  }
  pipes[index].push({ x: fields.number(), y: fields.number() });
  pipeLines[index].push(line);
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
