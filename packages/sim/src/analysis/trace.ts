import type { Simulation } from '../engine/simulation.js';
import type { Design } from '../model/design.js';
import { type Cell, type Heading, sameCell } from '../model/geometry.js';
import { landsOutside, type RunResult } from '../model/outcome.js';
import { BUGS, type Bug } from '../model/rules.js';
import { COLOURS, type Colour, type Instruction, otherColour } from '../model/solution.js';
import type { View } from '../model/view.js';
import { buildingName, formulaOf, reactorIndices } from '../text/names.js';
import { type Change, effectOf } from './effects.js';

/** Why a waldo stays in its cell. */
export interface Stall {
  readonly cause: 'no-molecule' | 'no-pipe' | 'pipe-full' | 'more-to-send' | 'sync' | 'rotating' | 'wall';
  readonly reason: string;
}

/** One waldo's turn in one tick. */
export interface Action {
  /** An index into the design's buildings. */
  readonly building: number;
  readonly colour: Colour;
  readonly cell: Cell;
  readonly command: Instruction | null;
  /** What the command did. Empty where there is nothing to say. */
  readonly effect: string;
  readonly heading: Heading;
  /** Whether an arrow or a branch has just changed its heading. */
  readonly turned: boolean;
  readonly stall: Stall | null;
  /** Whether the run ended in this very command. */
  readonly fatal: boolean;
  /** The whole run, just after the command. */
  readonly view: View;
}

/** A molecule that an output, counter or weapon took. */
export interface Delivery {
  readonly building: number;
  readonly count: number;
  readonly quota: number;
}

export interface TickTrace {
  readonly tick: number;
  readonly before: View;
  /** In the order of acting. */
  readonly actions: readonly Action[];
  readonly deliveries: readonly Delivery[];
  /** The legacy bugs that the run used in this tick. */
  readonly bugs: readonly Bug[];
  readonly after: View;
  /** Set if the run ended in this tick. */
  readonly result: RunResult | null;
}

function inputStall(design: Design, building: number, { command }: Change, earlier: readonly Action[]): Stall {
  const [inlet, zone] = command.kind === 'input-alpha' ? [0, 'α'] : [1, 'β'];
  const piped = design.buildings.some(({ pipes }) =>
    pipes.some(({ to }) => to?.building === building && to.inlet === inlet),
  );
  if (!piped) return { cause: 'no-pipe', reason: `no pipe leads to ${zone}` };
  const beaten = earlier.some((red) => red.building === building && red.command?.kind === command.kind && red.effect);
  const reason = beaten ? `red took this tick's molecule from ${zone}` : `no molecule has reached ${zone} yet`;
  return { cause: 'no-molecule', reason };
}

function outputStall({ command, before, after }: Change): Stall {
  const zone = command.kind === 'output-psi' ? 'ψ' : 'ω';
  return after.molecules.length < before.molecules.length
    ? { cause: 'more-to-send', reason: `another molecule is ready in ${zone}` }
    : { cause: 'pipe-full', reason: `the first cell of ${zone}'s pipe is occupied` };
}

function stallOf(design: Design, building: number, change: Change, earlier: readonly Action[]): Stall | null {
  switch (change.is.activity) {
    case 'waiting-for-input':
      return inputStall(design, building, change, earlier);
    case 'waiting-for-output':
      return outputStall(change);
    case 'waiting-for-sync':
      return { cause: 'sync', reason: `${otherColour(change.is.colour)} is not on a Sync` };
    case 'rotating-cw':
    case 'rotating-ccw':
      return { cause: 'rotating', reason: 'a rotation takes the tick' };
    default:
      return null;
  }
}

const AT_WALL: Stall = { cause: 'wall', reason: 'it faces the wall' };

/** The reactor and waldo in whose command a run ended, if it did. */
export function fatalTurn(design: Design, result: RunResult | null): { building: number; colour: Colour } | null {
  if (result?.outcome !== 'control' && result?.outcome !== 'crash') return null;
  const inCommand =
    result.outcome === 'control' || ['input-overlap', 'split-overlap'].includes(result.cause) || landsOutside(result);
  if (!inCommand || result.waldo === null) return null;
  return { building: reactorIndices(design)[result.reactor.number - 1], colour: result.waldo };
}

interface WaldoTurn {
  readonly building: number;
  readonly colour: Colour;
  readonly view: View;
  readonly fatal: boolean;
}

function actionOf(design: Design, turn: WaldoTurn, start: View, earlier: readonly Action[]): Action | null {
  const { building, colour, view, fatal } = turn;
  const before = (earlier.findLast((action) => action.building === building)?.view ?? start).buildings[building]
    .reactor;
  const after = view.buildings[building].reactor;
  if (!before || !after || after.waldos.length === 0) return null;
  const [was, is] = [before, after].map(({ waldos }) => waldos[COLOURS.indexOf(colour)]);
  const command =
    design.buildings[building].instructions.find(
      (instruction) => instruction.colour === colour && instruction.kind !== 'arrow' && sameCell(instruction, was),
    ) ?? null;
  const change = command && { command, building: design.buildings[building], before, after, was, is };
  const waiting = change && stallOf(design, building, change, earlier);
  const smashed = fatal && command?.kind !== 'control';
  return {
    ...turn,
    cell: { column: was.column, row: was.row },
    command,
    effect: smashed ? 'puts an atom on an occupied cell' : change ? effectOf(change) : '',
    heading: is.heading,
    turned: is.heading !== was.heading,
    stall: fatal ? null : (waiting ?? (is.activity === 'against-wall' ? AT_WALL : null)),
  };
}

function deliveriesBetween(before: View, after: View): Delivery[] {
  return after.buildings.flatMap(({ quotas }, building) =>
    quotas.flatMap((quota, inlet) =>
      quota.count > before.buildings[building].quotas[inlet].count ? [{ building, ...quota }] : [],
    ),
  );
}

/** Steps a simulation of `design` by one tick, and tells what happened in it. */
export function traceTick(design: Design, simulation: Simulation): TickTrace {
  const before = simulation.inspect();
  const used = simulation.evidence().bugs;
  const turns: Omit<WaldoTurn, 'fatal'>[] = [];
  const result = simulation.step(({ building, phase }) => {
    turns.push({ building, colour: phase, view: simulation.inspect() });
  });
  const after = simulation.inspect();
  const last = fatalTurn(design, result);
  const isLast = ({ building, colour }: Omit<WaldoTurn, 'fatal'>): boolean =>
    building === last?.building && colour === last.colour;
  if (last && !turns.some(isLast)) turns.push({ ...last, view: after });
  const actions: Action[] = [];
  for (const turn of turns) {
    const action = actionOf(design, { ...turn, fatal: isLast(turn) }, before, actions);
    if (action) actions.push(action);
  }
  const bugs = BUGS.filter((bug) => simulation.evidence().bugs[bug] !== used[bug]);
  return { tick: after.tick, before, actions, deliveries: deliveriesBetween(before, after), bugs, after, result };
}

/** All of a turn but the waldo, its cell and its command's name: `grabs H₂O; turns left`. */
export function describeAction({ effect, heading, turned, stall, fatal }: Action): string {
  const onward = `${turned ? 'turns' : 'goes'} ${heading}`;
  if (fatal) return effect;
  if (!stall) return [effect, onward].filter(Boolean).join('; ');
  // The effect of a Rotate already says why its waldo stays.
  const staying = { rotating: '', wall: 'stays against the wall' }[stall.cause as string] ?? `stalls: ${stall.reason}`;
  return [effect, turned ? onward : '', staying].filter(Boolean).join('; ');
}

export function describeBugs(bugs: readonly Bug[]): string {
  return `only legacy rules allow this: ${bugs.join(', ')}`;
}

export function describeDelivery(design: Design, { building, count, quota }: Delivery): string {
  const { spec } = design.buildings[building];
  const molecule = 'target' in spec && spec.target ? formulaOf(spec.target.molecule) : 'a molecule';
  return `${buildingName(design, building)} takes ${molecule} (${quota > 0 ? `${count} of ${quota}` : count})`;
}
