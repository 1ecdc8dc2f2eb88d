import { type BuildingSpec, type Design, type Feature, RULES, type Rules } from '@waldo/sim';
import { compileProgram, Machine, Op } from '@waldo/sim/engine';
import { parseDesign } from '@waldo/sim/model';
import type { Budget } from '../core/budget.js';
import { Cache } from '../core/cache.js';
import { cached, mix, sum } from '../core/hash.js';
import { loaded } from '../core/jobs.js';
import type { Rng } from '../core/rng.js';
import { Layout } from '../reactor/features.js';
import { type Placed, type Placements, placementsFor } from '../reactor/placed.js';
import { FIRST_OUTLET, type RecordedEvent, type Recording, record, takenIn } from '../reactor/recording.js';
import type { ReactorProgram } from '../reactor/sub-level.js';
import { reactorsOf, type Scored, Testbed } from '../reactor/testbed.js';
import type { Attempt, AttemptResult, Means, Redesigned } from './attempt.js';
import { attemptBranches } from './branches.js';
import { CommandLister } from './commands.js';
import { Estimator } from './estimate.js';
import type { Lead } from './experience.js';
import { Guide } from './guide.js';
import { attemptLoops } from './loops.js';
import type { Manifest } from './manifest.js';
import { Chemistry } from './mixture.js';
import { OptionLister } from './options.js';
import { inOrderOf, type Rounds, roundsApart, roundsOf } from './round.js';
import { Scenes } from './scene.js';
import { Script } from './script.js';
import type { Setting } from './setting.js';
import { SplitBranches } from './split-branches.js';
import { Router } from './trail.js';
import { PERIODIC } from './tuning.js';
import { TwinBranches } from './twin-branches.js';

const INPUTS = [Op.InputAlpha, Op.InputBeta];
const GUARDS = [[], INPUTS, INPUTS, [...INPUTS, Op.OutputPsi, Op.OutputOmega]];

/** What has been worked out for one type of reactor. Later jobs of the same worker may go on with it. */
interface Workings {
  readonly placements: Placements;
  /** By each round's key. */
  readonly scenes: Map<number, Scenes>;
  readonly guides: Map<string, Guide>;
}

/** Enough for a few rounds of every reactor. */
export function ticksToRecord({ level, solution }: Design): number {
  const { share, mostTicks } = PERIODIC.slowRecording;
  const cycles = level.kind === 'research' ? 0 : (solution.claimed?.cycles ?? 0);
  return Math.max(PERIODIC.recordedTicks, Math.min(mostTicks, Math.round(share * cycles)));
}

function roundKey({ molecules, exact, blindness }: Manifest): number {
  const handles = (blindness?.handles ?? []).flatMap(({ cells }) => cells).reduce(mix, 0);
  const ports = molecules.reduce((key, list, port) => {
    const isPlaced = port < FIRST_OUTLET || exact[port - FIRST_OUTLET];
    return list.reduce((each, { hash, pose }) => mix(each, isPlaced ? hash : pose.shape.key), mix(key, port));
  }, 0);
  return ports ^ handles;
}

/** It does not depend on the order of the kinds. */
function keyOf({ kinds }: Rounds, { type }: BuildingSpec): number {
  const typeKey = [...type].reduce((key, letter) => mix(key, letter.charCodeAt(0)), 0);
  return kinds.reduce((key, round) => sum(key, roundKey(round)), typeKey);
}

/** Runs beams for one reactor of a working solution, and tries their plans in that solution. */
export class Workshop {
  /** Equal for reactors of one type that take and send the same molecules, lying the same way. */
  readonly key: number;
  readonly placements: Placements;
  private readonly scenes: readonly Scenes[];
  private testbed: Testbed;

  private constructor(
    design: Design,
    /** Among the reactors that run. */
    readonly index: number,
    readonly rounds: Rounds,
    readonly recording: Recording,
    private readonly workings: Workings,
    private readonly rules: Rules,
  ) {
    const { placements } = workings;
    this.key = keyOf(rounds, reactorsOf(design)[index].spec);
    this.placements = placements;
    this.scenes = rounds.kinds.map((round) =>
      cached(workings.scenes, roundKey(round), () => {
        const scratch = new Machine(design, RULES.current).reactors[index];
        return new Scenes(new Chemistry(round, placements), placements, scratch);
      }),
    );
    this.testbed = new Testbed(design, index, rules);
  }

  /** Null unless the design's nth running reactor repeats a balanced round, or one for each of a few kinds. */
  static for(design: Design, index: number, rules: Rules, budget: Budget, cache = new Cache()): Workshop | null {
    const { spec, pipes } = reactorsOf(design)[index];
    const workings = cache.get(spec, (): Workings | null => {
      const placements = placementsFor(spec);
      return placements && { placements, scenes: new Map(), guides: new Map() };
    });
    if (workings === null) return null;
    const recording = record(design, index, workings.placements, ticksToRecord(design), rules, budget);
    const sinks = pipes.map(({ to }) => (to === null ? 'output' : design.buildings[to.building].spec.role));
    const { allowed, reactor } = workings.placements.task;
    const rounds = roundsOf(
      recording,
      sinks.map((role) => role !== 'output' && role !== 'recycler'),
      allowed[Op.Sense] && allowed[Op.Sync],
    );
    return rounds && reactor.allowed.has('arrow')
      ? new Workshop(design, index, rounds, recording, workings, rules)
      : null;
  }

  get design(): Design {
    return this.testbed.design;
  }

  /** Goes on in another solution, whose reactors take and send what this one's did. */
  rebase(design: Design): void {
    this.testbed = new Testbed(design, this.index, this.rules);
  }

  layoutOf(design: Design): Layout {
    return this.layoutWith(reactorsOf(design)[this.index].features);
  }

  layoutWith(features: readonly Feature[]): Layout {
    return Layout.of(this.placements.task.reactor, features);
  }

  guideFrom({ solution }: Lead, budget: Budget): Guide | null {
    if (solution === null) return null;
    const { level } = this.design;
    const ticks =
      level.kind === 'research'
        ? PERIODIC.guide.rounds * this.scenes.length * solution.period
        : ticksToRecord(this.design);
    return cached(this.workings.guides, `${solution.reactor} ${solution.text}`, () => {
      const design = loaded(parseDesign(solution.text, level));
      return this.guideOf(record(design, solution.reactor, this.placements, ticks, this.rules, budget));
    });
  }

  /** From rounds that were planned for a task like this one. */
  guideTo(rounds: readonly (readonly RecordedEvent[])[]): Guide {
    const adopted = (molecules: readonly Placed[]): Placed[] => molecules.map((each) => this.placements.adopt(each));
    const events = rounds.map((some) =>
      some.map(({ op, before, after }) => ({ op, before: adopted(before), after: adopted(after) })),
    );
    return new Guide(events.flat(), inOrderOf(this.rounds, events), this.placements);
  }

  private guideOf({ events }: Recording): Guide {
    return new Guide(events, inOrderOf(this.rounds, roundsApart(events, this.rounds)), this.placements);
  }

  /** The chemical work of its hardest round. */
  get work(): number {
    return Math.max(...this.scenes.map(({ first }) => first.distance));
  }

  /** The solution with the lead's program in this reactor, if it takes at most so many cycles. */
  transplant(lead: Lead, mostCycles: number, budget: Budget): Redesigned | null {
    if (lead.solution === null) return null;
    const donor = loaded(parseDesign(lead.solution.text, this.design.level));
    const { instructions, features } = reactorsOf(donor)[lead.solution.reactor];
    const scored = this.testbed.test(compileProgram(instructions), features, mostCycles, budget);
    return scored && { ...scored, period: lead.solution.period, layout: this.layoutWith(lead.features) };
  }

  /** The solution with a program from elsewhere in this reactor, if it takes at most so many cycles. */
  tryProgram({ instructions, features }: ReactorProgram, mostCycles: number, budget: Budget): Redesigned | null {
    const scored = this.testbed.test(compileProgram(instructions), features, mostCycles, budget);
    if (scored === null) return null;
    const recording = record(
      scored.design,
      this.index,
      this.placements,
      ticksToRecord(this.design),
      this.rules,
      budget,
    );
    const repeats = (this.rounds.repeats * takenIn(recording)) / takenIn(this.recording);
    const period = (recording.ticks - recording.stalled) / repeats;
    return period < Infinity ? { ...scored, period, layout: this.layoutWith(features) } : null;
  }

  /** Only a design that takes at most so many cycles counts as found. */
  attempt(attempt: Attempt, mostCycles: number, rng: Rng, budget: Budget): AttemptResult {
    const { testbed } = this;
    const { allowed } = this.placements.task;
    const canStall = testbed.design.level.kind !== 'research' && allowed[Op.Sync];
    let best: Scored | null = null;
    const test: Means['test'] = (program, features) => {
      const scored = testbed.test(program, features, best?.score.cycles ?? mostCycles, budget);
      if (scored === null || (scored.score.cycles === best?.score.cycles && scored.score.symbols >= best.score.symbols))
        return null;
      best = scored;
      return scored;
    };
    const means = { rng, budget, allowed, guards: canStall ? GUARDS : [[]], test };
    const plan = (scenes: Scenes, isBranch: boolean, changes: Partial<Attempt> = {}): Setting =>
      this.settingFor({ ...attempt, ...changes }, scenes, isBranch, canStall, rng);
    if (this.scenes.length === 1) return attemptLoops(attempt, plan(this.scenes[0], false), means);
    if (attempt.isUnbranched) return attemptLoops(attempt, plan(rng.pick(this.scenes), false), means);
    // With chemistry to do, all branches on one waldo's track leave each other no room.
    const mode = this.scenes.every(({ first }) => first.distance === 0 && first.pending.length === 1)
      ? attempt.mode
      : 'split';
    const { longestRound, syncTick } = attempt.weights;
    const period = Math.ceil(attempt.period * (mode === 'split' ? longestRound : 1));
    const teamwork = mode === 'twin' ? new TwinBranches(period, rng) : new SplitBranches(period, syncTick, rng);
    return attemptBranches(attempt, this.scenes, (scenes) => plan(scenes, true, { mode, period }), teamwork, means);
  }

  private settingFor(
    { mode, period, weights: drawn, guide, isScripted, layouts, guardsInputs: isGuarded }: Attempt,
    scenes: Scenes,
    isBranch: boolean,
    canStall: boolean,
    rng: Rng,
  ): Setting {
    const { allowed, zoneHeight } = this.placements.task;
    const isAlone = mode === 'twin';
    const events = isScripted ? guide?.rounds.at(this.scenes.indexOf(scenes)) : undefined;
    const lap = isAlone ? 2 * period : period;
    const weights = {
      ...drawn,
      ...(guide === null && { generic: 1, guide: 0 }),
      ...(events && { generic: 0 }),
    };
    const guardsInputs = canStall && (isBranch ? !isAlone : isGuarded);
    const sharesCells = !isBranch && !guardsInputs && period <= weights.sharingPeriod * (guide === null ? 1 : 2);
    const router = new Router(allowed[Op.FlipFlop], sharesCells, rng, guide?.traffic);
    const { mostSetback } = PERIODIC.beam;
    // An empty hand turns a tick sooner, which upsets the timing where a Grab may have found nothing.
    const turns =
      allowed[Op.RotateClockwise] && !(this.rounds.kinds[0].blindness && rng.chance(PERIODIC.blindStraightShare));
    return {
      ...{ period, lap, weights, scenes, router, guardsInputs, rivals: [] },
      estimator: new Estimator(
        weights,
        guide,
        zoneHeight,
        events &&
          new Script(
            events,
            (guide?.rounds ?? []).filter((other) => other !== events).flat(),
            layouts[0],
            this.placements,
            weights,
          ),
      ),
      commands: new CommandLister(
        scenes,
        allowed,
        events ? Infinity : guide === null ? mostSetback.free : mostSetback.guided,
        !isBranch,
        guardsInputs,
      ),
      options: new OptionLister({ lap, mostDawdling: isBranch ? Infinity : weights.dawdling, turns }, router),
    };
  }
}
