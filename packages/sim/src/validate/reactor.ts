import { hasHeading } from '../format/members.js';
import { refuse } from '../format/refusal.js';
import { NEEDED_FEATURES } from '../level/reactors.js';
import { canSense, ELEMENTS } from '../model/elements.js';
import { type Cell, cellName, isOnGrid, REACTOR_COLUMNS, REACTOR_ROWS } from '../model/geometry.js';
import type { ReactorSpec } from '../model/level.js';
import { COLOURS, type Component, FEATURE_KINDS, type Feature, type Instruction, isWide } from '../model/solution.js';
import { featureName } from '../text/names.js';
import { counted } from '../text/words.js';

const CELLS = REACTOR_COLUMNS * REACTOR_ROWS;

export interface Leniency {
  /** Lets a Sense look for element 0, as SChem does. */
  readonly senseUnknown?: boolean;
}

/** Refuses the solution, naming the reactor and the line. */
type Complain = (cause: string, line: number | undefined) => never;

/** The cells that a feature covers. */
export function featureCells({ kind, column, row }: Feature): Cell[] {
  const cell = { column, row };
  return isWide(kind) ? [cell, { column: column + 1, row }] : [cell];
}

function checkFeatures({ features, line }: Component, spec: ReactorSpec, complain: Complain): void {
  const name = (feature: Feature): string => `the ${featureName(feature.kind)} at ${cellName(feature)}`;
  const taken: (Feature | undefined)[] = new Array(CELLS);
  for (const feature of features) {
    for (const cell of featureCells(feature)) {
      if (!isOnGrid(cell)) complain(`${name(feature)} does not fit on the grid`, feature.line);
      const index = cell.row * REACTOR_COLUMNS + cell.column;
      const other = taken[index];
      if (other) complain(`${name(feature)} overlaps ${name(other)}`, feature.line);
      taken[index] = feature;
    }
  }
  for (const kind of FEATURE_KINDS) {
    const placed = features.filter((feature) => feature.kind === kind);
    const wanted = spec.features[kind];
    if (placed.length === wanted) continue;
    complain(
      `it must have ${counted(wanted, featureName(kind))}, but the export places ${placed.length}`,
      placed[wanted]?.line ?? line,
    );
  }
}

function symbolAt(instruction: Instruction): string {
  return `${instruction.colour}'s ${instruction.kind} at ${cellName(instruction)}`;
}

function whyIllegal(instruction: Instruction, spec: ReactorSpec, { senseUnknown }: Leniency): string | null {
  const { kind, heading, element } = instruction;
  if (!isOnGrid(instruction)) return 'is off the grid';
  if (!spec.allowed.has(kind)) {
    const needs = NEEDED_FEATURES[kind];
    if (needs?.every((need) => spec.features[need] === 0)) return `needs a ${needs[0]}, and this reactor has none`;
    return 'is not allowed here';
  }
  if (hasHeading(kind) && !heading) return 'has no heading';
  if (kind === 'sense' && !ELEMENTS.has(element ?? -1)) return `looks for element ${element}, which does not exist`;
  if (kind === 'sense' && !senseUnknown && !canSense(element ?? 0)) {
    return 'looks for element 0, which the Community Edition no longer allows';
  }
  return null;
}

function checkInstructions(
  { instructions, line }: Component,
  spec: ReactorSpec,
  complain: Complain,
  leniency: Leniency,
): void {
  // A slot for each cell, waldo, and arrow or command.
  const taken: (Instruction | undefined)[] = new Array(4 * CELLS);
  for (const instruction of instructions) {
    const { kind, colour, column, row } = instruction;
    const fault = whyIllegal(instruction, spec, leniency);
    if (fault) complain(`${symbolAt(instruction)} ${fault}`, instruction.line);
    const layer = (colour === 'red' ? 0 : 2) + (kind === 'arrow' ? 0 : 1);
    const slot = layer * CELLS + row * REACTOR_COLUMNS + column;
    const other = taken[slot];
    if (other) complain(`${symbolAt(instruction)} shares its cell with ${colour}'s ${other.kind}`, instruction.line);
    taken[slot] = instruction;
  }
  for (const colour of COLOURS) {
    const [first, second] = instructions.filter((each) => each.kind === 'start' && each.colour === colour);
    if (!first) complain(`${colour} has no start`, line);
    if (second) complain(`${colour} has two starts, at ${cellName(first)} and ${cellName(second)}`, second.line);
  }
}

/** Refuses a reactor whose members break a rule. `name` gives the reactor's name for the message. */
export function checkReactor(component: Component, spec: ReactorSpec, name: () => string, leniency: Leniency): void {
  const complain: Complain = (cause, line) => refuse(`${name()}: ${cause}`, line);
  checkFeatures(component, spec, complain);
  checkInstructions(component, spec, complain, leniency);
}
