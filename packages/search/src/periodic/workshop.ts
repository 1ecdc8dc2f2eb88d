import { type Design, RULES, type Rules } from '@waldo/sim';
import { Machine, Op } from '@waldo/sim/engine';
import type { Budget } from '../core/budget.js';
import type { Rng } from '../core/rng.js';
import { Layout } from '../reactor/features.js';
import { type Placements, placementsFor } from '../reactor/placed.js';
import { type Recording, record } from '../reactor/recording.js';
import { reactorsOf, type Scored, Testbed } from '../reactor/testbed.js';
import { type Attempt, type AttemptResult, FAILURE, type Means } from './attempt.js';
import { attemptBranches, type Stems } from './branches.js';
import { CommandChoices } from './commands.js';
import { Estimator } from './estimate.js';
import { Guide } from './guide.js';
import { attemptLoops } from './loops.js';
import { Chemistry } from './mixture.js';
import { Options } from './options.js';
import { type Rounds, roundsOf } from './round.js';
import { Scenes } from './scene.js';
import type { Setting } from './setting.js';
import { SplitStems } from './split-stems.js';
import { Router } from './trail.js';
import { drawWeights, PERIODIC } from './tuning.js';
import { TwinStems } from './twin-stems.js';

const INPUTS = [Op.InputAlpha, Op.InputBeta];
const GUARDS = [[], INPUTS, INPUTS, [...INPUTS, Op.OutputPsi, Op.OutputOmega]];

/** Runs beams for one reactor of a working solution, and tries their plans in that solution. */
export class Workshop {
  readonly guide: Guide;
  /** For each of its rounds. */
  private readonly scenes: readonly Scenes[];
  private testbed: Testbed;
  private unbranchedFailures = 0;

  private constructor(
    design: Design,
    /** Among the reactors that run. */
    readonly index: number,
    readonly rounds: Rounds,
    readonly recording: Recording,
    private readonly placements: Placements,
    private readonly rules: Rules,
  ) {
    const scratch = new Machine(design, RULES.current).reactors[index];
    this.scenes = rounds.kinds.map((round) => new Scenes(new Chemistry(round, placements), placements, scratch));
    this.guide = new Guide(recording, placements);
    this.testbed = new Testbed(design, index, rules);
  }

  /** Null unless the design's nth running reactor repeats a balanced round, or one for each of a few kinds. */
  static for(design: Design, index: number, rules: Rules, budget: Budget): Workshop | null {
    const { spec, pipes } = reactorsOf(design)[index];
    const placements = placementsFor(spec);
    if (placements === null) return null;
    const recording = record(design, index, placements, PERIODIC.recordedTicks, rules, budget);
    const sinks = pipes.map(({ to }) => (to === null ? 'output' : design.buildings[to.building].spec.role));
    const rounds = roundsOf(
      recording,
      sinks.map((role) => role !== 'output' && role !== 'recycler'),
    );
    const { allowed, reactor } = placements.task;
    const canBranch = allowed[Op.Sense] && allowed[Op.Sync];
    const isFeasible = rounds !== null && reactor.allowed.has('arrow') && (rounds.kinds.length === 1 || canBranch);
    return isFeasible ? new Workshop(design, index, rounds, recording, placements, rules) : null;
  }

  /** Goes on in another solution, whose reactors take and send what this one's did. */
  rebase(design: Design): void {
    this.testbed = new Testbed(design, this.index, this.rules);
  }

  layoutOf(design: Design = this.testbed.design): Layout {
    return Layout.of(this.placements.task.reactor, reactorsOf(design)[this.index].features);
  }

  guideFrom(design: Design, period: number, budget: Budget): Guide {
    const { rounds, startUp } = PERIODIC.guide;
    const ticks = rounds * this.scenes.length * period + (design.level.kind === 'research' ? 0 : startUp);
    return new Guide(record(design, this.index, this.placements, ticks, this.rules, budget), this.placements);
  }

  /** Only a design that takes at most so many cycles counts as found. */
  attempt(attempt: Attempt, mostCycles: number, rng: Rng, budget: Budget): AttemptResult {
    const { testbed, rounds } = this;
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
    const port = rounds.varying;
    const plan = (scenes: Scenes, forks: boolean, changes: Partial<Attempt> = {}): Setting =>
      this.settingFor({ ...attempt, ...changes }, scenes, forks, canStall, rng);
    if (port === null) return attemptLoops(attempt, plan(this.scenes[0], false), means);
    // A loop for one kind may happen to serve the other too.
    if (rng.chance(PERIODIC.forks.unbranchedShare / (1 + this.unbranchedFailures) ** 2)) {
      const result = attemptLoops(attempt, plan(rng.pick(this.scenes), false), means);
      if (result.found !== null) this.unbranchedFailures = 0;
      else if (result.period < Infinity) this.unbranchedFailures++;
      return result.found === null ? FAILURE : result;
    }
    const mode = this.scenes.length > 2 ? 'split' : attempt.mode;
    const period = Math.ceil(attempt.period * (mode === 'split' ? PERIODIC.forks.longestRound : 1));
    const kinds = this.scenes.map((scenes, kind) => ({
      molecule: rounds.kinds[kind].molecules[port][0],
      setting: (isRetry: boolean, isLast: boolean): Setting => {
        const weights = { ...(isRetry ? drawWeights(rng) : attempt.weights), ...(isLast && { gripsStraight: 0 }) };
        return plan(scenes, true, { mode, period, weights });
      },
    }));
    const drawStems = (layout: Layout): Stems | null =>
      mode === 'twin'
        ? TwinStems.random(kinds, port, period, layout, rng)
        : SplitStems.random(kinds, port, layout, rng);
    return attemptBranches(attempt, kinds, drawStems, means);
  }

  private settingFor(
    { mode, period, weights: drawn, guide, guardsInputs: isGuarded }: Attempt,
    scenes: Scenes,
    forks: boolean,
    canStall: boolean,
    rng: Rng,
  ): Setting {
    const { allowed, zoneHeight } = this.placements.task;
    const isAlone = mode === 'twin';
    const lap = isAlone ? 2 * period : period;
    const weights = { ...drawn, ...(guide === null && { generic: 1, guide: 0 }), ...(!isAlone && { release: 0 }) };
    const guardsInputs = canStall && (forks ? !isAlone : isGuarded);
    const sharesCells = !forks && !guardsInputs && period <= weights.sharingPeriod * (guide === null ? 1 : 2);
    const router = new Router(allowed[Op.FlipFlop], sharesCells, forks && weights.gripsStraight > 0, rng);
    const { mostSetback } = PERIODIC.beam;
    return {
      ...{ period, lap, weights, scenes, router, guardsInputs, rivals: [] },
      estimator: new Estimator(weights, guide, this.guide, zoneHeight),
      commands: new CommandChoices(
        scenes,
        allowed,
        guide === null ? mostSetback.free : mostSetback.guided,
        !forks,
        guardsInputs,
      ),
      options: new Options(
        { lap, mostDawdling: forks ? Infinity : weights.dawdling, turns: allowed[Op.RotateClockwise] },
        router,
      ),
    };
  }
}
