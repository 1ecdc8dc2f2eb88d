// Has the assembler plan one reactor of a working solution anew, for speed. The periodic beam then follows each assembly as
// a script. Where a round is too long for that, the router lays it out, and the waldos take turns.
import type { Feature, Level, ReactorSpec, Supply } from '@waldo/sim';
import { parseMolecule, REACTOR_ROWS, writeMolecule, ZONE_SIZE } from '@waldo/sim/model';
import { polish } from '../anneal/anneal.js';
import type { WalkContext } from '../anneal/context.js';
import { wholeCandidate } from '../anneal/whole.js';
import type { Assembly } from '../assembly/assembly.js';
import { assemblable, attemptAssembly, type Realizer, routing } from '../assembly/attempt.js';
import { roundsIn } from '../assembly/events.js';
import type { Redesigned } from '../periodic/attempt.js';
import { promiseOf } from '../periodic/experience.js';
import type { Portfolio } from '../periodic/portfolio.js';
import type { Rounds } from '../periodic/round.js';
import { NO_AREA } from '../reactor/area.js';
import type { Placed } from '../reactor/placed.js';
import { FIRST_OUTLET } from '../reactor/recording.js';
import { moleculeOf, type ReactorProgram, subLevel } from '../reactor/sub-level.js';
import type { Recipe } from '../reactor/task.js';
import { reactorsOf, type Scored } from '../reactor/testbed.js';
import { type Laboratory, laboratoryFor } from '../synthesis/laboratory.js';
import { tryOut } from '../synthesis/outcome.js';
import type { JobContext } from './strategy.js';
import { REASSEMBLY, REDESIGN } from './tuning.js';

function supplyOf({ kinds }: Rounds, zone: number): Supply | null {
  const lists = kinds.map(({ molecules }) => molecules[zone]);
  const distinct = [...new Map(lists.flat().map((piece) => [piece.hash, moleculeOf(piece)])).values()];
  if (distinct.length === 0) return null;
  return kinds.length === 1 && distinct.length > 1
    ? { kind: 'programme', starting: [], repeating: lists[0].map((piece) => moleculeOf(piece)) }
    : { kind: 'bag', contents: distinct.map((molecule) => ({ molecule, count: 1 })), seed: 0 };
}

/** The task of a reactor that has run these rounds. Null if it sends one molecule in two ways that both matter. */
function taskOfRounds(reactor: ReactorSpec, rounds: Rounds): { level: Level; recipe: Recipe } | null {
  const [{ exact }] = rounds.kinds;
  const height = reactor.largeOutput ? REACTOR_ROWS : ZONE_SIZE;
  const sent = rounds.kinds.map(({ molecules }) => molecules.slice(FIRST_OUTLET).flat());
  const isLike = (piece: Placed, other: Placed): boolean =>
    piece.zone === other.zone && piece.pose.shape.key === other.pose.shape.key;
  const made = sent.flat().filter((piece, index, all) => all.findIndex((other) => isLike(piece, other)) === index);
  const productOf = (piece: Placed): number => made.findIndex((other) => isLike(piece, other));
  if (sent.flat().some((piece) => exact[piece.zone] && made[productOf(piece)].hash !== piece.hash)) return null;
  // Under legacy rules, a molecule can have a bond to an empty cell, which no level can state.
  const isLegal = (piece: Placed): boolean =>
    parseMolecule(writeMolecule(moleculeOf(piece, piece.zone < 0 ? ZONE_SIZE : height))).ok;
  if (!rounds.kinds.every(({ molecules }) => molecules.flat().every(isLegal))) return null;
  const level = subLevel('Reactor', {
    reactor,
    supplies: [0, 1].map((zone) => supplyOf(rounds, zone)),
    targets: [0, 1].map((zone) => {
      const [only, ...others] = made.filter((piece) => piece.zone === zone);
      return others.length > 0 ? 'anything' : only ? { molecule: moleculeOf(only, height), count: 1 } : null;
    }),
  });
  const products = made.map((piece) => ({
    zone: piece.zone,
    graph: piece.pose.shape.graph,
    steady: exact[piece.zone],
    ...(exact[piece.zone] && { place: moleculeOf(piece, height) }),
  }));
  const reactions = rounds.kinds.map(({ molecules }, kind) => [
    ...molecules.slice(0, FIRST_OUTLET).map(({ length }) => length),
    ...made.map((product) => sent[kind].filter((piece) => isLike(piece, product)).length),
  ]);
  return { level, recipe: { products, reactions, order: sent[0].filter(({ zone }) => exact[zone]).map(productOf) } };
}

/** Spends the rest of the budget, unless the assembler cannot take the task. */
function assembleFor(
  laboratory: Laboratory,
  leads: readonly (readonly Feature[])[],
  mayLoop: boolean,
  realize: Realizer,
  { budget, rng }: JobContext,
): void {
  const schedules = assemblable(laboratory);
  if (schedules.length === 0) return;
  const attempt = {
    schedule: rng.pick(schedules),
    leads,
    haste: rng.magnitude(...REASSEMBLY.haste),
    mayLoop,
    priceLimit: Infinity,
  };
  attemptAssembly(attempt, laboratory, realize, budget, rng);
}

/** The router has the waldos take turns, so a short walk on the fastest program can often make their work overlap. */
function polishFastest(found: readonly Scored[], cycles: number, context: WalkContext): void {
  const [fastest] = found.toSorted((a, b) => a.score.cycles - b.score.cycles);
  if (fastest?.score.cycles <= REASSEMBLY.polishWithin * cycles && context.locks.allow(context.design, fastest.design))
    polish({ ...context, ...fastest }, context.goal, REASSEMBLY.polishSize / fastest.score.reactors);
}

/** The longer a reactor's period, the sooner and the more often it is the assembler's turn. */
export function isDueForAssembly({ period, workshop, experience: { beams, assemblies } }: Portfolio): boolean {
  if (workshop.rounds.kinds[0].blindness) return false;
  const [short, long] = REASSEMBLY.periods;
  const need = Math.min(REASSEMBLY.mostNeed, (period - short) / (long - short));
  // Scripts help less where branches have to fit beside each other.
  const between = REASSEMBLY.beamsBetween * workshop.rounds.kinds.length ** 2;
  return assemblies + 0.5 < need * (0.5 + beams / between);
}

/** Gives `take` each solution that has a new program in the portfolio's reactor. `cycles` are those of the best so far. */
export function reassemble(
  job: JobContext,
  context: WalkContext,
  portfolio: Portfolio,
  cycles: number,
  isBusiest: boolean,
  take: (found: Redesigned) => void,
): void {
  const { workshop, experience } = portfolio;
  experience.assemblies++;
  const { spec } = reactorsOf(workshop.design)[workshop.index];
  const task = job.cache.get(`rounds ${workshop.key}`, () =>
    spec.role === 'reactor' ? taskOfRounds(spec.reactor, workshop.rounds) : null,
  );
  if (task === null) return;
  const { kinds } = workshop.rounds;
  const maxCycles = Math.floor(REDESIGN.slowest * cycles);
  const all: Scored[] = [];
  const leads = experience.leads.toSorted((a, b) => promiseOf(a) - promiseOf(b)).slice(0, REASSEMBLY.leads);
  const accept = (program: ReactorProgram, { ticks }: { ticks: number }): boolean => {
    const found = workshop.tryProgram(program, maxCycles, job.budget);
    if (found === null) return false;
    portfolio.addGuide(found, (REASSEMBLY.ticksLeft * ticks) / kinds.length);
    take(found);
    return all.push(found) > 0;
  };
  const route = routing(accept, job.budget, job.rng);
  const fullness = (portfolio.period * kinds.length ** 2) / REASSEMBLY.longestScript;
  const isScripted = !job.rng.chance(fullness ** REASSEMBLY.routedPower);
  const realize = (assembly: Assembly): number => {
    const features = assembly.layout.completed(NO_AREA, assembly.bars);
    const rounds = isScripted ? roundsIn(assembly) : [];
    if (features === null || rounds.length < kinds.length) return route(assembly);
    const sizes = rounds.map(({ length }) => length);
    const ticks = (assembly.ticks * Math.max(...sizes)) / sizes.reduce((total, size) => total + size);
    const { found, shortfall } = portfolio.follow(rounds, features, ticks, maxCycles, isBusiest);
    if (found === null) return REASSEMBLY.nearMiss + REASSEMBLY.farMiss * shortfall;
    take(found);
    return 0;
  };
  assembleFor(
    laboratoryFor({ ...job, ...task }),
    leads.map(({ features }) => features),
    !isScripted,
    realize,
    job,
  );
  polishFastest(all, cycles, context);
}

/** For a research level whose run falls into no rounds, as when it keeps atoms from one to the next. */
export function reassembleLevel(job: JobContext, context: WalkContext): void {
  const { design, locks, rules, budget, collector, score } = context;
  if (locks.partsOf(design, reactorsOf(design)[0]).waldos.includes(true)) return;
  const all: Scored[] = [];
  const accept = (program: ReactorProgram, assembly: Assembly): boolean => {
    const found = tryOut(program, assembly, job.level);
    budget.chargeCycles((found?.score ?? score).cycles);
    if (found === null || !locks.allow(design, found.design)) return false;
    collector.offer(wholeCandidate(found.design, rules, budget), found.score, false);
    return all.push(found) > 0;
  };
  assembleFor(
    laboratoryFor({ ...job, recipe: null }),
    [reactorsOf(design)[0].features],
    true,
    routing(accept, budget, job.rng),
    job,
  );
  polishFastest(all, score.cycles, context);
}
