import { writeLevel } from '@waldo/sim';
import { claimOf, sameStanding } from '@waldo/sim/leaderboard';
import type { Metric } from '@waldo/sim/metrics';
import { exportText, parseDesign } from '@waldo/sim/model';
import type { Errand } from '../core/driver.js';
import { loaded } from '../core/jobs.js';
import { NO_LOCKS } from '../core/locks.js';
import type { Assessment, Earned } from './assess.js';
import type { CampaignJob, CampaignReply } from './jobs.js';
import { type Discovery, LevelState } from './level-state.js';
import { type Line, newLine } from './line.js';
import type { EarlierFind, Source, Subject } from './subject.js';

/** Gets one level ready for a campaign: has its sources and earlier finds assessed, and makes its state of them. */
export class Intake {
  private readonly assessments = new Map<Source | EarlierFind, Assessment>();

  constructor(
    private readonly subject: Subject,
    private readonly complain: (message: string) => void,
  ) {}

  get isComplete(): boolean {
    const { sources, earlier = [] } = this.subject;
    return [...sources, ...earlier].every((given) => this.assessments.has(given));
  }

  /** The jobs that it needs. A source that claims a known entry needs none. */
  errands(): Errand<CampaignJob, CampaignReply>[] {
    const { level, sources, earlier = [], known = [] } = this.subject;
    const code = writeLevel(level);
    const errand = (
      given: Source | EarlierFind,
      text: string,
      name: string | null,
    ): Errand<CampaignJob, CampaignReply> => {
      const take = (assessment: Assessment): number => {
        if ('problem' in assessment && name !== null) this.complain(`${name} is left out: ${assessment.problem}`);
        this.assessments.set(given, assessment);
        return 0;
      };
      const job = { level: code, given: text, checkP: 'design' in given };
      return { job, evals: 0, take, fail: ({ message }) => void take({ problem: message }) };
    };
    for (const source of sources) {
      const claim = claimOf(source.design.solution);
      if (claim?.score.symbols !== source.design.symbols || !known.some((entry) => sameStanding(entry, claim)))
        continue;
      this.assessments.set(source, { ...claim, unconfirmed: [] });
    }
    const doubted = sources.filter((source) => !this.assessments.has(source));
    return [
      ...doubted.map((source) => errand(source, exportText(source.design), source.label ?? source.path)),
      // A find without sources may be a file that the user put there, so nothing is said if it does not work.
      ...earlier.map((find) =>
        errand(find, find.text, find.sources.length > 0 ? `an earlier find on ${level.name}` : null),
      ),
    ];
  }

  /** Once it is complete. Also returns the earlier finds that later ones have overtaken. */
  finish(maxSymbols?: number, metric?: Metric, locks = NO_LOCKS): { state: LevelState; overtaken: Discovery[] } {
    const { level, sources, earlier = [] } = this.subject;
    const working = <Given extends Source | EarlierFind>(all: readonly Given[]): [Given, Earned][] =>
      all.flatMap((given) => {
        const assessment = this.assessments.get(given);
        return assessment && 'score' in assessment ? [[given, assessment]] : [];
      });
    const state = new LevelState(this.subject, new Map(working(sources)), maxSymbols, metric);
    const lineOf = (source: Source): Line | undefined => state.parents.find((each) => each.sources[0] === source)?.line;
    const overtaken = working(earlier).flatMap(([{ text, sources: paths, prospect }, earned]) => {
      const design = loaded(parseDesign(text, level));
      const claim = claimOf(design.solution);
      const lineage = paths.flatMap((path) => sources.filter((source) => source.path === path));
      if (
        claim !== null &&
        sameStanding(claim, earned) &&
        lineage[0]?.path === paths[0] &&
        (lineage.length > 0 ? locks.allow(lineage[0].design, design) : prospect)
      ) {
        const line = lineOf(lineage[0]) ?? newLine(prospect);
        return state.admit({ ...earned, text, timing: [] }, design, lineage, line)?.overtaken ?? [];
      }
      if (earned.unconfirmed.length === 0) state.know(earned);
      return [];
    });
    return { state, overtaken };
  }
}
