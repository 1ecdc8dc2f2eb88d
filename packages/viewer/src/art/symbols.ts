import { type Colour, elementSymbol, type Heading, type Instruction } from '@waldo/sim';
import { CONTROL_SWITCHES, type CommandKind, sameCell } from '@waldo/sim/model';
import { instructionName } from '@waldo/sim/text';
import { degrees, laneCentre } from './grid.js';
import { at, label, type Markup, svg } from './markup.js';
import { INK, WALDO_INK } from './palette.js';

const WHITE = '#fff';

/** Whatever is red is round, and whatever is blue is square. */
export function outline(colour: Colour, radius: number, paint: Markup): Markup {
  if (colour === 'red') return svg`<circle r="${radius}" ${paint}/>`;
  const half = radius * 0.93;
  return svg`<rect x="${-half}" y="${-half}" width="${2 * half}" height="${2 * half}" rx="${half / 4}" ${paint}/>`;
}

function word(text: string, y = 0, size = 9.5): Markup {
  return label(text, 0, y, { size, fill: WHITE, bold: true });
}

function captioned(caption: string, sign: string): Markup {
  return svg`${word(caption, -7, 8)}${word(sign, 4.5, 15)}`;
}

function turningArrow(mirror: number): Markup {
  return svg`<g transform="scale(${mirror} 1)">
    <path d="M7.4 4.3A8.5 8.5 0 1 1 3 -8" fill="none" stroke="${WHITE}" stroke-width="2.8" stroke-linecap="round"/>
    <path d="M10.5 -3.5L1 -2.8L5.8 -12Z" fill="${WHITE}"/></g>`;
}

const FACES: Readonly<Record<CommandKind, (command: Instruction) => Markup>> = {
  start: ({ colour }) => label('START', 0, 0, { size: 8.6, fill: WALDO_INK[colour].token, bold: true }),
  grab: () => word('GRAB'),
  drop: () => word('DROP'),
  'grab-drop': () => svg`${word('GRAB', -4.8, 8.8)}${word('DROP', 4.8, 8.8)}`,
  'rotate-cw': () => turningArrow(1),
  'rotate-ccw': () => turningArrow(-1),
  sync: () => word('SYNC'),
  'input-alpha': () => captioned('IN', 'α'),
  'input-beta': () => captioned('IN', 'β'),
  'output-psi': () => captioned('OUT', 'ψ'),
  'output-omega': () => captioned('OUT', 'ω'),
  'bond-plus': () => svg`${word('BOND', -5.5, 8.5)}<path d="M-5 6h10M0 1v10" stroke="${WHITE}" stroke-width="2.6"/>`,
  'bond-minus': () => svg`${word('BOND', -5.5, 8.5)}<path d="M-6 6h12" stroke="${WHITE}" stroke-width="2.6"/>`,
  fuse: () => word('FUSE'),
  split: () => word('SPLIT'),
  swap: () => word('SWAP'),
  sense: ({ element = 0 }) => word(`${elementSymbol(element)}?`, 0, 13),
  'flip-flop': () => svg`${word('FLIP', -4.8, 8.8)}${word('FLOP', 4.8, 8.8)}`,
  pause: () => svg`<path d="M-4 -7v14M4 -7v14" stroke="${WHITE}" stroke-width="4"/>`,
  control: (command) => captioned('CTRL', CONTROL_SWITCHES[command.switch ?? 0] ?? '?'),
};

/** The white tip that shows where a Start or a branch sends its waldo. */
function pointer(heading: Heading, fill: string): Markup {
  return svg`<path d="M13 -8.5L27 0L13 8.5Z" transform="rotate(${degrees(heading)})" fill="${fill}"
    stroke="${INK.floor}" stroke-width="1"/>`;
}

/** A command, centred on the origin. A flip-flop that is on is lit. */
export function drawCommand(command: Instruction, lit = false): Markup {
  const { kind, colour, heading } = command;
  const { line, token } = WALDO_INK[colour];
  const fill = kind === 'start' ? WHITE : token;
  const paint = svg`fill="${fill}" stroke="${lit ? INK.fault : line}" stroke-width="${lit ? 3.5 : 1.6}"`;
  const face = kind !== 'arrow' && FACES[kind](command);
  return svg`${heading && pointer(heading, lit ? INK.fault : WHITE)}${outline(colour, 17, paint)}${face}`;
}

/** An arrow lies on its path, or leans out from under the command in its cell. */
export function drawArrow({ colour, heading = 'right' }: Instruction, underCommand: boolean): Markup {
  const tail = underCommand ? 15 : -6;
  return svg`<path d="M${tail} -10l17 10l-17 10Z" transform="rotate(${degrees(heading)})"
    fill="${WALDO_INK[colour].line}" stroke="${INK.floor}" stroke-width="1.5" stroke-linejoin="round"/>`;
}

export function sharesCellWithCommand(arrow: Instruction, instructions: readonly Instruction[]): boolean {
  return instructions.some(
    (other) => other.kind !== 'arrow' && other.colour === arrow.colour && sameCell(other, arrow),
  );
}

export function drawSymbols(instructions: readonly Instruction[]): Markup {
  const placed = (instruction: Instruction, art: Markup): Markup => {
    const { x, y } = laneCentre(instruction, instruction.colour);
    return at(x, y, svg`<title>${instruction.colour} ${instructionName(instruction)}</title>`, art);
  };
  const arrows = instructions.filter(({ kind }) => kind === 'arrow');
  const commands = instructions.filter(({ kind }) => kind !== 'arrow');
  return svg`${arrows.map((arrow) => placed(arrow, drawArrow(arrow, sharesCellWithCommand(arrow, commands))))}
    ${commands.map((command) => placed(command, drawCommand(command)))}`;
}
