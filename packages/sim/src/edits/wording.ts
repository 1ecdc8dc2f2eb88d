import { hasHeading } from '../format/members.js';
import { excerpt, refuse } from '../format/refusal.js';
import { pointName } from '../level/overworld.js';
import { ELEMENTS, elementSymbol } from '../model/elements.js';
import { type Cell, cellName, HEADINGS, type Point } from '../model/geometry.js';
import { COLOURS, COMMAND_KINDS, FEATURE_KINDS } from '../model/solution.js';
import { escaped } from '../text/words.js';
import { adviceOn } from './advice.js';
import { type Edit, type Face, LAYERS } from './edit.js';

/** How each edit is written and read. A name in braces is a field of the edit. */
const SENTENCES: Readonly<Record<Edit['kind'], string>> = {
  'drop-building': 'drop the building at {from}',
  'move-building': 'move the building at {from} to {at}',
  'add-building': 'add a {type} at {at}',
  'change-type': 'in {at}: change the type to {type}',
  'take-reactor': 'in {at}: take the reactor at {source} of {path}',
  'swap-colours': 'in {at}: swap the colours',
  'swap-inputs': 'in {at}: swap the inputs',
  'swap-outputs': 'in {at}: swap the outputs',
  mirror: 'in {at}: mirror row 0 to row {row}',
  'remove-symbol': 'in {at}: remove the {colour} {layer} at {cell}',
  'recolour-symbol': 'in {at}: recolour the {colour} {layer} at {cell}',
  'move-symbol': 'in {at}: move the {colour} {layer} at {cell} to {to}',
  'move-and-recolour-symbol': 'in {at}: recolour the {colour} {layer} at {cell} and move it to {to}',
  'change-symbol': 'in {at}: change the {colour} {layer} at {cell} to {face}',
  'add-symbol': 'in {at}: add a {colour} {face} at {cell}',
  'move-start': 'in {at}: start {colour} at {to} heading {heading}',
  'remove-feature': 'in {at}: remove the {feature} at {cell}',
  'add-feature': 'in {at}: add a {feature} at {cell}',
  'move-feature': 'in {at}: move the {feature} at {cell} to {to}',
  'prioritize-feature': 'in {at}: give the {feature} at {cell} priority {priority}',
  'remove-pipe': 'in {at}: remove pipe {pipe}',
  'lay-pipe': 'in {at}: lay pipe {pipe} from {outlet} along {steps}',
  'reroute-pipe': 'in {at}: reroute pipe {pipe}: keep {keep}, cut {cut}, insert {steps}',
  'remove-note': 'in {at}: remove note {note}',
  'add-note': 'in {at}: add the note {text}',
};

interface Spelling<Value> {
  /** A regular expression that captures nothing. */
  readonly pattern: string;
  write(value: Value): string;
  read(text: string): Value;
}

function word(pattern: string): Spelling<string> {
  return { pattern, write: String, read: String };
}

const PAIR = String.raw`\(\s*-?\d{1,9},\s*-?\d{1,9}\s*\)`;

function readPair(text: string): number[] {
  return text.slice(1, -1).split(',').map(Number);
}

const POINT: Spelling<Point> = {
  pattern: PAIR,
  write: pointName,
  read(text: string): Point {
    const [x, y] = readPair(text);
    return { x, y };
  },
};

const CELL: Spelling<Cell> = {
  pattern: PAIR,
  write: cellName,
  read(text: string): Cell {
    const [column, row] = readPair(text);
    return { column, row };
  },
};

const COUNT: Spelling<number> = { pattern: String.raw`\d{1,9}`, write: String, read: Number };

const STEPS: Spelling<string> = {
  pattern: '[UDLR]+|nothing',
  write: (steps) => steps || 'nothing',
  read: (text) => (text === 'nothing' ? '' : text),
};

/** A user's text, as a JSON string in which every character that would not show is escaped. */
export const QUOTED: Spelling<string> = {
  pattern: String.raw`"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"`,
  write: (text) => JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escaped),
  read: (text) => JSON.parse(text),
};

function readElement(name: string): number {
  if (/^-?\d+$/.test(name)) return Number(name);
  return [...ELEMENTS].find(([, { symbol }]) => symbol === name)?.[0] ?? refuse(`there is no element ${excerpt(name)}`);
}

const HEADING = HEADINGS.join('|');
const UNTURNED = COMMAND_KINDS.filter((kind) => !hasHeading(kind)).join('|');

/** `grab`, `arrow left`, `sense O up`, `control 2 down`. */
const FACE: Spelling<Face> = {
  pattern: String.raw`${UNTURNED}|(?:arrow|start|flip-flop|sense \S{1,9}|control -?\d{1,9}) (?:${HEADING})`,
  write({ kind, heading, element, switch: control }: Face): string {
    const setting = element === undefined ? control : elementSymbol(element);
    return [kind, setting, heading].filter((part) => part !== undefined).join(' ');
  },
  read(text: string): Face {
    const [kind, ...rest] = text.split(' ');
    const face = (rest.length === 0 ? { kind } : { kind, heading: rest.at(-1) }) as Face;
    if (kind === 'sense') return { ...face, element: readElement(rest[0]) };
    return kind === 'control' ? { ...face, switch: Number(rest[0]) } : face;
  },
};

const FIELDS: Readonly<Record<string, Spelling<unknown>>> = {
  at: POINT,
  from: POINT,
  source: POINT,
  outlet: POINT,
  cell: CELL,
  to: CELL,
  pipe: COUNT,
  keep: COUNT,
  cut: COUNT,
  priority: COUNT,
  note: COUNT,
  row: { ...COUNT, pattern: '[0-7]' },
  path: QUOTED,
  text: QUOTED,
  steps: STEPS,
  face: FACE,
  type: word(String.raw`[\w-]+`),
  colour: word(COLOURS.join('|')),
  layer: word(LAYERS.join('|')),
  heading: word(HEADING),
  feature: word(FEATURE_KINDS.join('|')),
};

const BLANK = /\{(\w+)\}/g;

/** The edit in one line, as an edit list holds it. */
export function describeEdit(edit: Edit): string {
  return SENTENCES[edit.kind].replace(BLANK, (_, name: keyof Edit) => FIELDS[name].write(edit[name]));
}

let patterns: [kind: string, pattern: RegExp][] | undefined;

function matchSentence(line: string): { kind: string; fields: Record<string, string> } | null {
  patterns ??= Object.entries(SENTENCES).map(([kind, sentence]) => [
    kind,
    new RegExp(
      `^${sentence.replaceAll(' ', '\\s+').replace(BLANK, (_, name) => `(?<${name}>${FIELDS[name].pattern})`)}$`,
    ),
  ]);
  for (const [kind, pattern] of patterns) {
    const fields = pattern.exec(line)?.groups;
    if (fields) return { kind, fields };
  }
  return null;
}

function refuseLine(line: string): never {
  const turned = ['arrow', 'flip-flop', 'sense ELEMENT', 'control SWITCH'].map((name) => `${name} HEADING`);
  const advice = adviceOn(line, {
    sentences: Object.values(SENTENCES),
    names: [...COMMAND_KINDS, ...FEATURE_KINDS, ...COLOURS, ...LAYERS, ...HEADINGS, 'nothing'],
    symbols: [...UNTURNED.split('|'), ...turned],
    accepts: (guess) => matchSentence(guess) !== null,
  });
  return refuse(`${excerpt(line)} is not an edit${advice}`);
}

/** Reads what `describeEdit` wrote, or refuses it. */
export function readEdit(line: string): Edit {
  const { kind, fields } = matchSentence(line) ?? refuseLine(line);
  const values = Object.entries(fields).map(([name, text]) => [name, FIELDS[name].read(text)]);
  return { kind, ...Object.fromEntries(values) };
}
