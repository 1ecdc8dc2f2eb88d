import { End } from '../engine/index.js';
import { LARGEST_SEED } from '../model/constants.js';
import type { Design } from '../model/design.js';
import { isRandomLevel } from '../model/level.js';
import { type Rules, type RulesName, rulesOf } from '../model/rules.js';
import { requireKnownNames } from '../option-names.js';
import { percent } from '../text/words.js';
import { Dealer, ERROR_RATE, LEAST_SUCCESS_RATE, Sample } from './chance.js';
import { type Case, Coverage } from './coverage.js';
import { Trials } from './trials.js';

export interface PrecognitionOptions {
  /** `RULES.current` unless given. */
  readonly rules?: Rules | RulesName;
  /** After this many cycles in all runs together, the check gives up. 20 million unless given. */
  readonly maxCycles?: number;
}

export interface Precognition {
  /** Null when undecided. */
  readonly precognitive: boolean | null;
  readonly explanation: string;
  /** The share of the sampled seeds on which it completes, or null where none was sampled. */
  readonly successRate: number | null;
  /** A seed on which it fails, if one was met. With an assumed molecule, a seed that delivers another there. */
  readonly failingSeed: number | null;
  /** For a solution that assumes one molecule: its place in the input's sequence, from 1. */
  readonly assumedPlace?: number;
}

/** Whether a solution leans on the level's fixed random sequence. The same design always gets the same answer. */
export function checkPrecognition(design: Design, options: PrecognitionOptions = {}): Precognition {
  requireKnownNames(options, ['rules', 'maxCycles']);
  const unsampled = { successRate: null, failingSeed: null };
  if (!isRandomLevel(design.level)) {
    return { precognitive: false, explanation: 'the level has no random input', ...unsampled };
  }
  const trials = new Trials(design, rulesOf(options.rules), options.maxCycles ?? 20_000_000);
  const end = trials.runReal();
  if (end === End.Complete) return new Inquiry(trials).decide();
  const explanation =
    end === End.Limit
      ? `undecided: one run takes more than the ${trials.budget} cycles allowed for the check`
      : "undecided: it does not complete on the level's own seed";
  return { precognitive: null, explanation, ...unsampled };
}

/** After so many failures in a row, sequences stop packing in several open cases, so that one can be blamed. */
const GREEDY_FAILURES = 2;
/** A case counts as fatal once it is sure to complete less often than this. */
const FATAL_RATE = 0.04;
/** A success rate that this many runs cannot tell from the least one is left undecided. */
const MOST_SAMPLES = 4000;
/** How many seeds to look through for one that deals what is wanted. */
const SEED_SEARCH = 100_000;

class Inquiry {
  private readonly dealer = new Dealer();
  private readonly coverages: readonly Coverage[];
  private readonly anySeed = new Sample();
  private readonly sameStart = new Sample();
  private failingSeed: number | null = null;

  /** Takes over just after the run on the real seed. */
  constructor(private readonly trials: Trials) {
    const inputs = trials.machine.randomInputs;
    const real = trials.consumed();
    const firsts = trials.kindsAt(inputs[0].seed, 0);
    this.coverages = inputs.map(
      ({ contents }, input) =>
        new Coverage(
          contents.map(({ count }) => count),
          real[input],
          firsts[input],
        ),
    );
  }

  decide(): Precognition {
    const rate = this.measureRate();
    if (rate === 'below') return this.verdict(true, `${this.rateInWords()}, short of ${percent(LEAST_SUCCESS_RATE)}`);
    for (const [input, coverage] of this.coverages.entries()) {
      const fatal = this.findFatalCase(coverage);
      if (fatal === null) continue;
      if (!this.trials.exhausted) return this.blame(input, fatal);
      const doubt = `no run has completed with ${this.caseInWords(input, fatal)}`;
      return this.verdict(null, `undecided after ${this.trials.spent} cycles: ${doubt}`);
    }
    if (rate === null) return this.verdict(null, `undecided after ${this.trials.spent} cycles: ${this.rateInWords()}`);
    return this.verdict(false, `${this.rateInWords()}, and copes with any molecule in any place after the first`);
  }

  /** The side of the least success rate that it is on: over all seeds, or those that start as the real one if kinder. */
  private measureRate(): 'above' | 'below' | null {
    const { anySeed, sameStart, trials } = this;
    while (!trials.exhausted && Math.max(anySeed.runs, sameStart.runs) < MOST_SAMPLES) {
      const [overall, assuming] = [anySeed.side, sameStart.side];
      if (overall === 'above' || assuming === 'above') return 'above';
      if (overall === 'below' && assuming === 'below') return 'below';
      const seed = this.anotherSeed();
      const startsAlike = this.startsAlike(seed);
      trials.spent++;
      if (overall === 'below' && !startsAlike) continue;
      const completes = trials.completes(seed);
      if (overall !== 'below') anySeed.add(completes);
      if (startsAlike) sameStart.add(completes);
      if (completes) this.noteSuccess();
      else this.failingSeed ??= seed;
    }
    return null;
  }

  /** A case that keeps failing, or that is still open when the budget runs out. Null if there is none. */
  private findFatalCase(coverage: Coverage): Case | null {
    const convincing = Math.log(ERROR_RATE / (1 + coverage.size)) / Math.log(1 - FATAL_RATE);
    for (let failures = 0; ; ) {
      const suspect = coverage.firstOpen();
      if (suspect === null || failures - GREEDY_FAILURES >= convincing || this.trials.exhausted) return suspect;
      const greedy = failures < GREEDY_FAILURES;
      const deal = { greedy, anyFirst: !greedy && failures % 3 === 0 };
      const sequences = this.coverages.map((each) => each.deal(this.dealer, each === coverage ? suspect : null, deal));
      for (const { dealingCost } of this.coverages) this.trials.spent += dealingCost;
      if (this.trials.completes(this.anotherSeed(), sequences)) {
        this.noteSuccess();
        failures = 0;
      } else {
        failures++;
      }
    }
  }

  private blame(input: number, fatal: Case): Precognition {
    for (let tries = SEED_SEARCH / (1 + fatal.place); tries > 0; tries--) {
      const seed = this.anotherSeed();
      if (!this.startsAlike(seed) || this.trials.kindsAt(seed, fatal.place)[input] !== fatal.kind) continue;
      if (this.trials.completes(seed)) continue;
      this.failingSeed = seed;
      break;
    }
    const explanation = `it always fails with ${this.caseInWords(input, fatal)}`;
    return { ...this.verdict(true, explanation), assumedPlace: fatal.place + 1 };
  }

  private anotherSeed(): number {
    return this.dealer.below(LARGEST_SEED + 1);
  }

  private startsAlike(seed: number): boolean {
    return this.trials.kindsAt(seed, 0).every((kind, input) => kind === this.coverages[input].first);
  }

  private noteSuccess(): void {
    for (const [input, consumed] of this.trials.consumed().entries()) this.coverages[input].add(consumed);
  }

  private get kinderSample(): Sample {
    const { anySeed, sameStart } = this;
    return anySeed.side !== 'above' && sameStart.rate > anySeed.rate ? sameStart : anySeed;
  }

  private rateInWords(): string {
    const { successes, runs, rate } = this.kinderSample;
    const which = this.kinderSample === this.sameStart ? ' that start as the real one does' : '';
    return `it completes on ${successes} of ${runs} other seeds${which} (${percent(rate)})`;
  }

  private caseInWords(input: number, { place, kind }: Case): string {
    const { randomInputs, design } = this.trials.machine;
    const { building, contents } = randomInputs[input];
    const { x, y } = design.buildings[building];
    const where = design.level.kind === 'research' ? `input ${y === 1 ? 'α' : 'β'}` : `the input at (${x}, ${y})`;
    return `${contents[kind].molecule.name || `molecule ${kind + 1}`} as number ${place + 1} from ${where}`;
  }

  private verdict(precognitive: boolean | null, explanation: string): Precognition {
    const { runs, rate } = this.kinderSample;
    return { precognitive, explanation, successRate: runs === 0 ? null : rate, failingSeed: this.failingSeed };
  }
}
