import { HEADINGS } from '../../model/geometry.js';
import { COLOURS, COMMAND_KINDS, type Instruction } from '../../model/solution.js';
import { CELLS, fromCell, Grid, toCell } from '../cells.js';

/**
 * Both waldos' symbols: a word for each cell, red's grid and then blue's. An index into it is a *site*. A word holds
 *
 *     bits 0–4   the command, as an `Op`
 *     bits 5–6   the command's heading
 *     bits 7–14  the element that Sense looks for, or the switch that Control reads
 *     bits 15–17 the arrow: 0 for none, or its heading + 1
 */
export type Program = Int32Array;

export enum Word {
  OpMask = 0x1f,
  CommandMask = 0x7fff,
  ArrowShift = 15,
  ArrowMask = 7 << ArrowShift,
}

/** None, then `COMMAND_KINDS` in order. */
export enum Op {
  None,
  Start,
  Grab,
  Drop,
  GrabDrop,
  RotateClockwise,
  RotateAnticlockwise,
  Sync,
  InputAlpha,
  InputBeta,
  OutputPsi,
  OutputOmega,
  BondPlus,
  BondMinus,
  Fuse,
  Split,
  Swap,
  Sense,
  FlipFlop,
  Pause,
  Control,
}

export function siteOf(colour: number, cell: number): number {
  return colour * Grid.Size + cell;
}

export function commandWord(op: Op, heading: number, operand: number): number {
  return op | (heading << 5) | (operand << 7);
}

export function arrowWord(heading: number): number {
  return (heading + 1) << Word.ArrowShift;
}

export function opIn(word: number): Op {
  return word & Word.OpMask;
}

export function headingIn(word: number): number {
  return (word >> 5) & 3;
}

export function operandIn(word: number): number {
  return (word >> 7) & 0xff;
}

/** The arrow's heading, or −1. */
export function arrowIn(word: number): number {
  return (word >> Word.ArrowShift) - 1;
}

export function takesHeading(op: Op): boolean {
  return op === Op.Start || op === Op.Sense || op === Op.FlipFlop || op === Op.Control;
}

export function compileProgram(instructions: readonly Instruction[]): Program {
  const program = new Int32Array(2 * Grid.Size);
  for (const instruction of instructions) {
    const { kind, colour } = instruction;
    const heading = HEADINGS.indexOf(instruction.heading ?? 'right');
    const site = siteOf(COLOURS.indexOf(colour), fromCell(instruction));
    if (kind === 'arrow') {
      program[site] |= arrowWord(heading);
    } else {
      const op = COMMAND_KINDS.indexOf(kind) + 1;
      const operand = (instruction.element ?? instruction.switch ?? 0) & 0xff;
      program[site] |= commandWord(op, takesHeading(op) ? heading : 0, operand);
    }
  }
  return program;
}

export function decompileProgram(program: Program): Instruction[] {
  const instructions: Instruction[] = [];
  COLOURS.forEach((colour, index) => {
    for (const cell of CELLS) {
      const word = program[siteOf(index, cell)];
      if (word === 0) continue;
      const place = { colour, ...toCell(cell) };
      const op = opIn(word);
      if (arrowIn(word) >= 0) instructions.push({ kind: 'arrow', ...place, heading: HEADINGS[arrowIn(word)] });
      if (op === Op.None) continue;
      instructions.push({
        kind: COMMAND_KINDS[op - 1],
        ...place,
        ...(takesHeading(op) && { heading: HEADINGS[headingIn(word)] }),
        ...(op === Op.Sense && { element: operandIn(word) }),
        ...(op === Op.Control && { switch: operandIn(word) }),
      });
    }
  });
  return instructions;
}
