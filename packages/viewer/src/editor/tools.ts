// The symbols that can be placed, and their keys.
import type { Instruction, InstructionKind, Level, ReactorSpec } from '@waldo/sim';
import { canSense, suppliedMolecules } from '@waldo/sim/model';

/** A symbol of either colour, anywhere. */
export type Tool = Omit<Instruction, 'colour' | 'column' | 'row'>;

function plain(...kinds: InstructionKind[]): Tool[] {
  return kinds.map((kind) => ({ kind }));
}

/** The variants of each instruction. The arrows have the game's keys. */
export const TOOLS_BY_KEY: ReadonlyMap<string, readonly Tool[]> = new Map([
  ['W', [{ kind: 'arrow', heading: 'up' }]],
  ['A', [{ kind: 'arrow', heading: 'left' }]],
  ['S', [{ kind: 'arrow', heading: 'down' }]],
  ['D', [{ kind: 'arrow', heading: 'right' }]],
  ['I', plain('input-alpha', 'input-beta')],
  ['O', plain('output-psi', 'output-omega')],
  ['G', plain('grab-drop', 'grab', 'drop')],
  ['Y', plain('sync')],
  ['B', plain('bond-plus', 'bond-minus')],
  ['R', plain('rotate-cw', 'rotate-ccw')],
  ['N', [{ kind: 'sense', heading: 'up' }]],
  ['F', [{ kind: 'flip-flop', heading: 'up' }]],
  ['U', plain('fuse')],
  ['P', plain('split')],
  ['V', plain('swap')],
  ['H', plain('pause')],
  ['J', [{ kind: 'control', heading: 'up', switch: 0 }]],
]);

/** The elements that the level's inputs give and its outputs take, in that order. */
export function elementsOf({ presets }: Level): number[] {
  const given = presets.flatMap(({ spec }) => (spec.role === 'input' ? suppliedMolecules(spec.supply) : []));
  const taken = presets.flatMap(({ spec }) => ('target' in spec && spec.target ? spec.target.molecule : []));
  return [...new Set([...new Set([...given, ...taken])].flatMap(({ atoms }) => atoms.map(({ element }) => element)))];
}

const HYDROGEN = 1;

/** By key. A new Sense looks for the level's first element. */
export function toolsFor(level: Level, { allowed, hasBeta, hasOmega }: ReactorSpec): Map<string, Tool[]> {
  const element = elementsOf(level).find(canSense) ?? HYDROGEN;
  const isOffered = ({ kind }: Tool): boolean =>
    allowed.has(kind) && (kind !== 'input-beta' || hasBeta) && (kind !== 'output-omega' || hasOmega);
  const offered = [...TOOLS_BY_KEY].map(([key, tools]): [string, Tool[]] => [
    key,
    tools.filter(isOffered).map((tool) => (tool.kind === 'sense' ? { ...tool, element } : tool)),
  ]);
  return new Map(offered.filter(([, tools]) => tools.length > 0));
}
