// Lets two reactors choose together where a molecule lands that one hands to the other. The busier is redesigned first,
// in a level of its own and for a landing that suits it. The other is then redesigned to match.
import type { Design, Molecule } from '@waldo/sim';
import { cellAt, compileProgram } from '@waldo/sim/engine';
import { writeMolecule, ZONE_SIZE } from '@waldo/sim/model';
import type { WalkContext } from '../anneal/context.js';
import { alone } from '../anneal/isolation.js';
import { OUTPUT_COLUMN } from '../core/grid.js';
import { cached } from '../core/hash.js';
import type { Rng } from '../core/rng.js';
import type { Redesigned } from '../periodic/attempt.js';
import { noExperience } from '../periodic/experience.js';
import { Portfolio } from '../periodic/portfolio.js';
import type { Rounds } from '../periodic/round.js';
import { PERIODIC } from '../periodic/tuning.js';
import type { Workshop } from '../periodic/workshop.js';
import type { Placed } from '../reactor/placed.js';
import { FIRST_OUTLET, record, streamsOf } from '../reactor/recording.js';
import { moleculeOf } from '../reactor/sub-level.js';
import { reactorsOf, Testbed, withReactor } from '../reactor/testbed.js';
import { HANDOVER, REDESIGN } from './tuning.js';

/** One end of a pipe between two reactors. */
interface PipeEnd {
  readonly portfolio: Portfolio;
  readonly port: number;
}

/** The pipes between this reactor and the others, each with its own end first. They may pass through tanks and counters. */
function linksOf(busiest: Portfolio, portfolios: readonly Portfolio[], design: Design): PipeEnd[][] {
  const reactors = reactorsOf(design);
  const links = portfolios.flatMap((sender) =>
    reactors[sender.workshop.index].pipes.flatMap(({ to: next }, zone) => {
      let to = next;
      while (to && ['tank', 'counter'].includes(design.buildings[to.building].spec.role))
        to = design.buildings[to.building].pipes[0].to;
      const taker = portfolios.find(({ workshop }) => to && reactors[workshop.index] === design.buildings[to.building]);
      if (!to || !taker || taker === sender || sender.workshop.placements.task.reactor.largeOutput) return [];
      const ends = [
        { portfolio: sender, port: FIRST_OUTLET + zone },
        { portfolio: taker, port: to.inlet },
      ];
      return [sender === busiest ? ends : ends.reverse()];
    }),
  );
  return links.filter(([own]) => own.portfolio === busiest && streamAt(own).length > 0);
}

function streamAt({ portfolio, port }: PipeEnd): Placed[] {
  return streamsOf(portfolio.workshop.recording)[port];
}

function placedAt({ portfolio, port }: PipeEnd, landing: Molecule): Placed {
  const { placements } = portfolio.workshop;
  const [{ pose, corner }] = placements.task.shapes.piecesOf(landing, (port % FIRST_OUTLET) * ZONE_SIZE);
  return placements.at(pose, corner + (port < FIRST_OUTLET ? 0 : OUTPUT_COLUMN));
}

/** The reactor's rounds, if the first molecules through the pipe land like these. Null unless its rounds then repeat. */
function roundsWith(end: PipeEnd, landings: readonly Molecule[]): Rounds | null {
  const { rounds } = end.portfolio.workshop;
  const length = rounds.kinds.length === 1 ? rounds.kinds[0].molecules[end.port].length : 1;
  const keyOf = ({ hash }: Placed, rank: number): string => `${hash} ${rank % length}`;
  const moved = new Map<string, Placed>();
  for (const [rank, old] of streamAt(end).slice(0, landings.length).entries()) {
    const now = placedAt(end, landings[rank]);
    if (cached(moved, keyOf(old, rank), () => now).hash !== now.hash) return null;
  }
  const kinds = rounds.kinds.map(({ molecules, exact }) => {
    const passing = molecules[end.port].flatMap((old, rank) => moved.get(keyOf(old, rank)) ?? []);
    return passing.length < molecules[end.port].length ? [] : { exact, molecules: molecules.with(end.port, passing) };
  });
  return kinds.flat().length < kinds.length ? null : { ...rounds, kinds: kinds.flat() };
}

/** What an inlet takes, turned at random and landing close to the middle of its reactor. Null if that changes nothing. */
function drawLandings(end: PipeEnd, rng: Rng): Molecule[] | null {
  const [turns, back, aside] = [rng.below(4), rng.few() - 1, rng.few() - 1];
  const stream = streamAt(end);
  const landings = stream.map(({ pose: old }) => {
    const pose = old.shape.poses[(old.shape.poses.indexOf(old) + turns) % old.shape.poses.length];
    const room = ZONE_SIZE - pose.height;
    const row = end.port === 0 ? Math.max(0, room - aside) : Math.min(room, aside);
    return moleculeOf({ pose, corner: cellAt(Math.max(0, ZONE_SIZE - pose.width - back), row) });
  });
  return stream.some((old, rank) => writeMolecule(moleculeOf(old)) !== writeMolecule(landings[rank])) ? landings : null;
}

/** The reactor in a level of its own, where an outlet's molecules may land anywhere, and an inlet's land as given. */
function freed(end: PipeEnd, landings: readonly Molecule[] | null, { design, rules }: WalkContext): Workshop | null {
  const { workshop, period } = end.portfolio;
  const streams = streamsOf(workshop.recording);
  const kinds = workshop.rounds.kinds.map((round) => ({
    ...round,
    exact: round.exact.map((isExact, zone) => isExact && FIRST_OUTLET + zone !== end.port),
  }));
  const rounds = landings === null ? { ...workshop.rounds, kinds } : roundsWith(end, landings);
  const passing = landings?.map((landing) => placedAt(end, landing)) ?? streams[end.port];
  const own = alone(streams.with(end.port, passing), reactorsOf(design)[workshop.index], HANDOVER.quota);
  if (own === null || rounds === null) return null;
  // In the whole solution, its inputs will keep it waiting at times.
  const buildings = own.buildings.map((building, index) => {
    const { spec } = building;
    return spec.role === 'input' ? { ...building, spec: { ...spec, delay: Math.ceil(period) + index } } : building;
  });
  const starved = new Testbed({ ...own, buildings }, 0, rules);
  const holds: Workshop['holds'] = (program, features, budget) =>
    starved.test(program, features, HANDOVER.mostCycles, budget) !== null;
  return workshop.adapted(own, 0, rounds, holds);
}

function portfolioFor(workshop: Workshop, { rng, budget }: WalkContext): Portfolio {
  return new Portfolio(workshop, noExperience(workshop.key), [], false, rng, budget);
}

/** A faster program for the first end, with the rounds that it leaves to the other. */
function lead(own: PipeEnd, other: PipeEnd, context: WalkContext): { found: Redesigned; rounds: Rounds } | null {
  const { rules, rng, budget } = context;
  const drawn = own.port < FIRST_OUTLET ? drawLandings(own, rng) : null;
  const workshop = own.port < FIRST_OUTLET && drawn === null ? null : freed(own, drawn, context);
  if (workshop === null) return null;
  const landingsIn = (design: Design): Molecule[] => {
    const recording = record(design, 0, workshop.placements, PERIODIC.recordedTicks, rules, budget);
    return streamsOf(recording)[own.port].map((sent) => moleculeOf(sent));
  };
  const portfolio = portfolioFor(workshop, context);
  let best: { found: Redesigned; rounds: Rounds } | null = null;
  while (!budget.isSpent) {
    const found = portfolio.next(HANDOVER.mostCycles, true);
    if (found === null || found.period >= portfolio.period) continue;
    const rounds = roundsWith(other, drawn ?? landingsIn(found.design));
    if (rounds === null) continue;
    portfolio.adopt(found.period);
    best = { found, rounds };
  }
  return portfolio.period <= HANDOVER.leastGain * own.portfolio.period ? best : null;
}

/** The fastest whole solution that it comes to, with one handover of the busiest reactor changed. It may overrun the budget. */
export function changeHandover(
  busiest: Portfolio,
  portfolios: readonly Portfolio[],
  context: WalkContext,
): Redesigned | null {
  const { design, score, rng, budget } = context;
  const links = linksOf(busiest, portfolios, design).filter(([, other]) =>
    portfolios.every(
      (each) => each === busiest || each === other.portfolio || each.load < HANDOVER.leastGain * busiest.load,
    ),
  );
  if (links.length === 0) return null;
  const [own, other] = rng.weighted(links, ([{ port }]) => (port < FIRST_OUTLET ? HANDOVER.inletWeight : 1));
  const first = lead(own, other, context);
  if (first === null) return null;
  const [{ features, instructions }] = reactorsOf(first.found.design);
  const half = withReactor(design, busiest.workshop.index, compileProgram(instructions), features);
  const { workshop, period, load } = other.portfolio;
  const portfolio = portfolioFor(workshop.adapted(half, workshop.index, first.rounds), context);
  const spare = (busiest.load * first.found.period) / busiest.period / load;
  portfolio.allow(period * Math.max(spare, HANDOVER.leastSlack));
  const limit = HANDOVER.patience * budget.evaluations;
  let best: Redesigned | null = null;
  while (budget.evaluations < limit && !budget.isExhausted && (best?.period ?? Infinity) > spare * period) {
    const found = portfolio.next(Math.floor(REDESIGN.slowest * score.cycles), false);
    if (found === null || found.period >= (best?.period ?? Infinity)) continue;
    portfolio.adopt(found.period);
    best = found;
  }
  return best;
}
