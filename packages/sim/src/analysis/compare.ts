import { type RunOptions, run, Simulation } from '../engine/simulation.js';
import type { Building, Design } from '../model/design.js';
import { cellName } from '../model/geometry.js';
import type { Evidence, ReactorPlace, RunResult } from '../model/outcome.js';
import { BUGS, type Bug, RULES } from '../model/rules.js';
import type { Activity, ReactorView, WaldoView } from '../model/view.js';
import { instructionName } from '../text/names.js';
import { capitalised } from '../text/words.js';

export interface CompareOptions extends RunOptions {
  readonly seed?: number;
}

/** The first tick at which a run under legacy rules is not the run under current ones. */
export interface Divergence {
  readonly tick: number;
  readonly reactor: ReactorPlace;
  /** That reactor's index among the design's buildings. */
  readonly building: number;
  /** In plain words: what each waldo does, and what each set of rules makes of it. */
  readonly explanation: readonly string[];
  /** The reactor as the current game stops. */
  readonly current: ReactorView;
  /** The reactor as the legacy game ends that tick. */
  readonly legacy: ReactorView;
}

export interface Comparison {
  readonly current: RunResult;
  readonly legacy: RunResult;
  readonly divergence: Divergence | null;
}

type Crash = Extract<RunResult, { outcome: 'crash' }>;

const STANDSTILLS: Readonly<Record<Exclude<Activity, 'moving'>, string>> = {
  'against-wall': 'stays against the wall',
  'waiting-for-input': 'waits for a molecule',
  'waiting-for-output': 'waits for the zone to clear',
  'waiting-for-sync': 'waits for the other waldo',
  'rotating-cw': 'turns its molecule clockwise',
  'rotating-ccw': 'turns its molecule counter-clockwise',
};

const BUG_EFFECTS: Readonly<Record<Bug, string>> = {
  'input-smash': "the molecule lands on top of the other, and nothing is tested until after blue's command",
  'split-smash': "the new atom lands on top of the other, and nothing is tested until after blue's command",
  'rotation-smash': "the turn ends on top of another atom, and that is not tested until after the next tick's commands",
  'sparse-collision-checks': 'the move is tested at fifths of the tick only, and none of those catches the touch',
  telekinesis: "blue's bond command lets red keep its hold without pulling",
};

export function bugsUsed({ bugs }: Evidence): Bug[] {
  return BUGS.filter((bug) => (bugs[bug] ?? 0) > 0);
}

function describeWaldo(waldo: WaldoView, { instructions }: Building): string {
  const { colour, column, row, activity, heading, holding } = waldo;
  const here = instructions.find(
    (other) => other.colour === colour && other.column === column && other.row === row && other.kind !== 'arrow',
  );
  const command = here === undefined || here.kind === 'start' ? '' : `is on ${instructionName(here)} and `;
  const move = holding === null ? `moves ${heading}` : `carries its molecule ${heading}`;
  const action = activity === 'moving' ? move : STANDSTILLS[activity];
  return `${capitalised(colour)}, in ${cellName(waldo)}, ${command}${action}.`;
}

/** A tick's message without its opening, which says when and where. */
function whatHappened({ message }: { message: string }): string {
  return message.slice(message.indexOf(': ') + 2);
}

function describeLegacy(crash: Crash, simulation: Simulation): string {
  const { result } = simulation;
  if (result?.outcome === 'complete') return 'Under legacy rules the level is won before that is tested.';
  // A rotation's overlap counts as a bug only once the next tick has cleared it.
  if (bugsUsed(simulation.evidence()).length === 0) simulation.step();
  const effects = bugsUsed(simulation.evidence()).map((bug) => `${BUG_EFFECTS[bug]} (${bug})`);
  if (effects.length > 0) return `Under legacy rules ${effects.join('; ')}.`;
  return `Under legacy rules that is not tested during tick ${crash.cycle}, and the run ends otherwise.`;
}

/** Replays both runs to the tick of the current game's crash. */
function explain(design: Design, crash: Crash, { seed, plain }: CompareOptions): Divergence {
  const { cycle: tick, reactor } = crash;
  const building = design.buildings.findIndex(({ x, y }) => x === reactor.x && y === reactor.y);
  const viewOf = (simulation: Simulation): ReactorView =>
    simulation.inspect().buildings[building].reactor ?? { waldos: [], molecules: [] };
  const [current, legacy] = [RULES.current, RULES.legacy].map((rules) => {
    const simulation = new Simulation(design, { rules, seed });
    if (tick > 1) simulation.run({ maxCycles: tick - 2, plain });
    return simulation;
  });
  current.step();
  let waldos: readonly WaldoView[] = [];
  legacy.step((moment) => {
    if (moment.building === building) waldos = viewOf(legacy).waldos.slice(0, moment.phase === 'red' ? 1 : 2);
  });
  const views = { current: viewOf(current), legacy: viewOf(legacy) };
  const explanation = [
    ...waldos.map((waldo) => describeWaldo(waldo, design.buildings[building])),
    `Under current rules that is a crash: ${whatHappened(crash)}.`,
    describeLegacy(crash, legacy),
  ];
  return { tick, reactor, building, explanation, ...views };
}

/** An overlap that nothing clears stops both runs in one tick, and so is no use of a bug. */
function crashesAlike(current: Crash, legacy: RunResult): boolean {
  if (legacy.outcome !== 'crash' || legacy.cycle !== current.cycle) return false;
  return (
    legacy.reactor.number === current.reactor.number && (legacy.cause === 'overlap' || bugsUsed(legacy).length === 0)
  );
}

/**
 * Every legacy bug only lets a run go on where the current game crashes, so the two runs are one until that crash, and
 * differ there unless the legacy game crashes too, with no bug used.
 */
export function partingCrash(current: RunResult, legacy: RunResult): Crash | null {
  return current.outcome === 'crash' && !crashesAlike(current, legacy) ? current : null;
}

/** Runs a design under both sets of rules. */
export function compareRules(design: Design, options: CompareOptions = {}): Comparison {
  const current = run(design, { ...options, rules: RULES.current });
  const legacy = run(design, { ...options, rules: RULES.legacy });
  const crash = partingCrash(current, legacy);
  if (crash === null) return { current, legacy: { ...legacy, bugs: {} }, divergence: null };
  return { current, legacy, divergence: explain(design, crash, options) };
}
