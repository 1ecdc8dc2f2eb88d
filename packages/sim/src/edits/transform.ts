// Changes to a whole reactor.

import { type Cell, type Heading, REACTOR_ROWS } from '../model/geometry.js';
import { type Component, type Instruction, type InstructionKind, otherColour } from '../model/solution.js';
import type { Transform } from './edit.js';

type Swaps<Name extends string> = Readonly<Partial<Record<Name, Name>>>;

const MIRRORED_HEADINGS: Swaps<Heading> = { up: 'down', down: 'up' };
const EXCHANGED_KINDS: Readonly<Record<Transform['kind'], Swaps<InstructionKind>>> = {
  'swap-colours': {},
  mirror: { 'rotate-cw': 'rotate-ccw', 'rotate-ccw': 'rotate-cw' },
  'swap-inputs': { 'input-alpha': 'input-beta', 'input-beta': 'input-alpha' },
  'swap-outputs': { 'output-psi': 'output-omega', 'output-omega': 'output-psi' },
};

/** Rows wrap round, so that the grid always maps onto itself: with a `row` of 3, each half is mirrored in place. */
function mirrored<Member extends Cell>(member: Member, row: number): Member {
  return { ...member, row: (row - member.row + REACTOR_ROWS) % REACTOR_ROWS };
}

function transformSymbol(symbol: Instruction, transform: Transform): Instruction {
  const { kind, colour, heading } = symbol;
  if (transform.kind === 'swap-colours') return { ...symbol, colour: otherColour(colour) };
  const otherKind = EXCHANGED_KINDS[transform.kind][kind];
  const exchanged = otherKind ? { ...symbol, kind: otherKind } : symbol;
  if (transform.kind !== 'mirror') return exchanged;
  const otherHeading = heading && MIRRORED_HEADINGS[heading];
  return mirrored(otherHeading ? { ...exchanged, heading: otherHeading } : exchanged, transform.row);
}

/** Each transform undoes itself, and their order makes no difference. */
export function transformReactor(reactor: Component, ...transforms: readonly Transform[]): Component {
  let { instructions, features } = reactor;
  for (const transform of transforms) {
    instructions = instructions.map((symbol) => transformSymbol(symbol, transform));
    if (transform.kind === 'mirror') features = features.map((feature) => mirrored(feature, transform.row));
  }
  return { ...reactor, instructions, features };
}

const ZONE_SWAPS: readonly (readonly Transform[])[] = [
  [{ kind: 'swap-inputs' }, { kind: 'swap-outputs' }],
  [{ kind: 'swap-inputs' }],
  [{ kind: 'swap-outputs' }],
  [],
];

/** Every way to turn a reactor upside down, with its zones traded or not. The true mirror image comes first. */
export const MIRRORINGS: readonly (readonly Transform[])[] = [7, 3, 0, 1, 2, 4, 5, 6].flatMap((row) =>
  (row === REACTOR_ROWS - 1 ? ZONE_SWAPS : ZONE_SWAPS.toReversed()).map((swaps): Transform[] => [
    { kind: 'mirror', row },
    ...swaps,
  ]),
);
