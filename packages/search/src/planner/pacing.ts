import type { Pose } from '../chemistry/shapes.js';
import { cached } from '../core/hash.js';
import { type Chain, chainsOf } from '../synthesis/chains.js';
import type { Draft } from './draft.js';
import type { Progress } from './progress.js';

/** Says when a draft may call an input, add a Sense or begin a chain. */
export class Pacing {
  private readonly chains = new Map<Pose, readonly Chain[]>();
  /** For each input, whether it is a fixed one that some rounds do without. Those have to begin with the other. */
  private readonly isOptional: readonly boolean[];
  /** Whether a cell has to be left free before each input. Where leftovers decide how much is drawn, a branch goes there. */
  readonly needsRoom: boolean;

  constructor(private readonly progress: Progress) {
    const { chemist, schedule } = progress;
    this.needsRoom = schedule.leftovers.some(({ length }) => length > 0);
    this.isOptional = chemist.task.sources.map(
      (source, zone) => chemist.task.random && !source?.shuffled && schedule.rounds.some((round) => round[zone] === 0),
    );
  }

  /** In a chain, all that has been drawn for one link must be joined up before the next begins. */
  mayDraw(draft: Draft, zone: number): boolean {
    const { stages } = this.progress.division;
    const [round] = this.progress.schedule.rounds;
    // A head start on a random input leads to more states than a schedule can try with every kind.
    if (this.progress.chemist.task.sources[zone]?.shuffled && this.progress.backlog(draft)?.inputsLeft[zone] === 0)
      return false;
    if (this.isOptional[zone] && this.progress.backlog(draft)?.isFresh) return false;
    if (stages === 1 || draft.counts[zone] >= round[zone]) return true;
    const stage = Math.max(
      ...[0, 1].map((each) => round[each] && Math.ceil((draft.counts[each] * stages) / round[each])),
    );
    if (draft.counts[zone] * stages < Math.max(1, stage) * round[zone]) return true;
    return this.hasJoined(draft, stage) && draft.hasChain;
  }

  /** A chain's loop needs its sensor to tell when the last link has come. */
  maySense({ counts }: Draft): boolean {
    const { stages, link } = this.progress.division;
    return (
      link === null ||
      [0, 1].every((zone) => counts[zone] * stages >= (stages - 1) * this.progress.schedule.rounds[0][zone])
    );
  }

  /** The chains that the molecule could begin now. */
  chainsFor(draft: Draft, pose: Pose): readonly Chain[] {
    const { stages, link } = this.progress.division;
    if (draft.hasChain || link === null || !this.hasJoined(draft, 1)) return [];
    return cached(this.chains, pose, () =>
      chainsOf(pose, stages, this.progress.chemist.goal(this.progress.schedule.rounds[0].slice(2)).key),
    );
  }

  private hasJoined(draft: Draft, stage: number): boolean {
    const [round] = this.progress.schedule.rounds;
    const isDrawn = [0, 1].every((zone) => draft.counts[zone] * this.progress.division.stages === stage * round[zone]);
    return isDrawn && draft.pieces.filter(({ pose }) => !this.progress.chemist.task.isProduct(pose.shape)).length <= 1;
  }
}
