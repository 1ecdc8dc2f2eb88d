import type { Design, Level, UnconfirmedRule } from '@waldo/sim';
import { diffSolutions, type EditList, editable, redesignedReactors, summarizeEdits } from '@waldo/sim/edits';
import { type Category, dominates, type Standing } from '@waldo/sim/leaderboard';
import { parseDesign, withFlags } from '@waldo/sim/model';
import { AUTHOR, type Find } from '../core/finds.js';
import { loaded } from '../core/jobs.js';
import { describeGain } from '../strategies/gain.js';
import type { Discovery, LevelState } from './level-state.js';
import type { Held, Source } from './subject.js';

/** A new point on a level's frontier, or the best find by a formula. */
export interface Improvement extends Find {
  readonly level: Level;
  /** How it is made from the given solution that it descends from. */
  readonly edits: EditList;
  /** The same for a reader, with one line for each reactor that is a new design. */
  readonly changes: readonly string[];
  /** Whether any reactor is. */
  readonly redesign: boolean;
  /** What that has changed, as in `The loop is 14 ticks, from 16.` */
  readonly gain: string;
  /** The rules without a confirming record that it rests on. With any, it takes no category. */
  readonly unconfirmed: readonly UnconfirmedRule[];
  /** Its value, where the search goes by a formula. Infinity if it has none. */
  readonly metric?: number;
  /** The entries of the old frontier that it dominates. */
  readonly beats: readonly Held[];
}

/** The same, once the frontier around it is known. */
export interface RankedImprovement extends Improvement {
  readonly categories: readonly Category[];
  /** Where the search goes by a formula: whether it is the best by that. */
  readonly isBest?: boolean;
}

/** A score as players write it in a name, with any brackets around it: `115-1-6`, `(1,204/2/50/P)`. A date is none. */
const SCORE_IN_NAME = /[([]?(?<![\w/-])\d[\d,]*([-/])[1-9]\1(?!0)\d{1,4}(?:[-/](?:BP|B|P))?(?![\w/-])[)\]]?/g;

/** Every author once, then Waldo, joined as the leaderboard joins them. Earlier finds had ampersands. */
function credit(sources: readonly Source[]): string {
  const names = new Map<string, string>();
  for (const { author } of sources.map(({ design }) => design.solution)) {
    for (const name of author.split(author.endsWith(` & ${AUTHOR}`) ? /\/| & / : '/').map((each) => each.trim())) {
      if (name !== '' && !names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
    }
  }
  names.delete(AUTHOR.toLowerCase());
  return [...names.values(), AUTHOR].join('/');
}

/** A find under the names of those that it comes from, or of `author`, and without its parent's score in its name. */
export function credited(design: Design, { flags }: Standing, sources: readonly Source[], author?: string): Design {
  const name = (sources[0]?.design ?? design).solution.name?.replace(SCORE_IN_NAME, '').replace(/\s+/g, ' ') ?? null;
  return { ...design, solution: withFlags({ ...design.solution, name, author: author ?? credit(sources) }, flags) };
}

/** Says how a find is made from the first of its sources. */
export function improvementOf(find: Discovery, { level, before, given }: LevelState): Improvement {
  const { score, flags, text, unconfirmed, timing, metric } = find;
  const [parent, ...donors] = find.sources;
  const design = loaded(parseDesign(text, level));
  const edits = diffSolutions(
    editable(parent.design),
    editable(design),
    new Map(donors.map((donor) => [donor.path, editable(donor.design)])),
  );
  const { author, name } = design.solution;
  return {
    ...{ score, flags, text, unconfirmed, level },
    ...(metric !== undefined && { metric }),
    gain: describeGain(given.get(parent)?.score ?? score, score, timing),
    beats: before.filter((entry) => dominates(find, entry)),
    edits: { parent: parent.path, level: level.name, standing: { score, flags }, author, name, edits },
    changes: summarizeEdits(edits, design),
    redesign: redesignedReactors(edits, design).length > 0,
  };
}
