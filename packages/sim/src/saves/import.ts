// Puts solutions into a save. A level has one drawing, and what each solution earns when it is run decides which.
import { countingRun } from '../analysis/bugged.js';
import { attempt } from '../format/refusal.js';
import { componentLines } from '../format/write-solution.js';
import type { Design } from '../model/design.js';
import type { Result } from '../model/result.js';
import type { Score } from '../model/score.js';
import { parseDesign } from '../validate/design-text.js';
import { exportDesign } from '../validate/export-design.js';
import { type Query, requireWritable } from './database.js';
import { readSave, type SavedSolution } from './read.js';
import { SaveWriter } from './write.js';

export interface Import {
  readonly design: Design;
  /** The level's ResearchNet id, if it has one. */
  readonly researchNet: string | null;
}

interface ImportOptions {
  /** Keeps each level's drawing, and adds every solution as an extra one, which only the Community Edition shows. */
  readonly extra?: boolean;
  /** Makes the best solution given for a level its drawing, even one that is slower, bugged or failing. */
  readonly replace?: boolean;
  /** The time at which a new custom level counts as made. */
  readonly now: Date;
  /** Is told before each run how many are done. */
  readonly onProgress?: (done: number) => void;
}

/** The best first. A solution that reaches a Control is `unverifiable`: the player's keys decide its run. */
const CONDITIONS = ['works', 'unverifiable', 'bugged', 'fails'] as const;

/** What a solution earns when it is run, whatever its header claims. */
interface Merit {
  readonly condition: (typeof CONDITIONS)[number];
  readonly score: Score | null;
  /** Why it does not complete. */
  readonly message?: string;
}

/** Where a solution went. */
export interface Placement extends Merit {
  readonly id: string;
  readonly status: 'added' | 'replaced' | 'extra';
  /** The id of the extra solution that the replaced drawing has become. */
  readonly keptAs?: string;
}

interface Contender extends Merit {
  readonly index: number;
  readonly design: Design;
}

const KEPT_NAME = 'Before import';

function meritOf(design: Design): Merit {
  const { result, bugged } = countingRun(design);
  if (result.outcome === 'complete') return { condition: bugged ? 'bugged' : 'works', score: result.score };
  const message = `${result.outcome}: ${result.message}`;
  return { condition: result.outcome === 'control' ? 'unverifiable' : 'fails', score: null, message };
}

/** A boss that was beaten with Controls has earned the score that the game stored. */
function drawingMerit({ stored }: SavedSolution, design: Result<Design>): Merit {
  const merit: Merit = design.ok ? meritOf(design.value) : { condition: 'fails', score: null };
  return merit.condition === 'unverifiable' && stored !== null ? { condition: 'works', score: stored } : merit;
}

/** The better first: by condition, and then by cycles, reactors and symbols. */
function byMerit({ condition, score }: Merit, other: Merit): number {
  const order = CONDITIONS.indexOf(condition) - CONDITIONS.indexOf(other.condition);
  if (order !== 0 || score === null || other.score === null) return order;
  const { cycles, reactors, symbols } = other.score;
  return score.cycles - cycles || score.reactors - reactors || score.symbols - symbols;
}

function mayReplace(best: Merit, drawn: Merit | null): boolean {
  if (best.condition === 'unverifiable') return drawn === null;
  return best.condition === 'works' && (drawn === null || byMerit(best, drawn) <= 0);
}

function drawnLines(design: Design): string {
  return exportDesign(design).components.flatMap(componentLines).join('\n');
}

/** Makes a level's best contender its drawing if it deserves that. The drawing that gives way becomes an extra solution. */
function placeAsDrawing(
  writer: SaveWriter,
  id: string,
  best: Contender,
  saved: SavedSolution | undefined,
  options: ImportOptions,
): Pick<Placement, 'id' | 'status' | 'keptAs'> | null {
  const old = saved && parseDesign(saved.text, best.design.level);
  const drawn = saved && old && !saved.onlyOpened ? drawingMerit(saved, old) : null;
  if (!options.replace && !mayReplace(best, drawn)) return null;
  const isWorthKeeping = drawn !== null && !(old?.ok && drawnLines(old.value) === drawnLines(best.design));
  const keptAs = isWorthKeeping ? writer.addExtra(id, KEPT_NAME, drawn.score) : null;
  writer.clear(id, keptAs);
  return { id, status: drawn === null ? 'added' : 'replaced', ...(keptAs && { keptAs }) };
}

/** Runs solutions and writes them into an open save, all or none. Returns where each went, or throws what SQLite throws. */
export function importSolutions(query: Query, imports: readonly Import[], options: ImportOptions): Result<Placement[]> {
  const saved = readSave(query);
  if (!saved.ok) return saved;
  const writable = attempt(() => requireWritable(query));
  if (!writable.ok) return writable;
  const drawings = new Map(saved.value.map((drawing) => [drawing.id, drawing]));
  const writer = new SaveWriter(query, options.now);

  const levels = new Map<string, Contender[]>();
  for (const [index, { design, researchNet }] of imports.entries()) {
    options.onProgress?.(index);
    const id = writer.open(design.level, researchNet);
    const contender = { index, design, ...meritOf(design) };
    if (levels.get(id)?.push(contender) === undefined) levels.set(id, [contender]);
  }

  const placements: Placement[] = [];
  for (const [id, contenders] of levels) {
    const [best] = contenders.toSorted(byMerit);
    const asDrawing = options.extra ? null : placeAsDrawing(writer, id, best, drawings.get(id), options);
    for (const { index, design, ...merit } of contenders) {
      // The game alone can score a run with Controls, so there the header is all that is known.
      const score = merit.condition === 'unverifiable' ? design.solution.claimed : merit.score;
      const place =
        asDrawing !== null && index === best.index
          ? asDrawing
          : ({ id: writer.addExtra(id, design.solution.name, score), status: 'extra' } as const);
      writer.draw(place.id, design);
      placements[index] = { ...place, ...merit };
    }
  }
  writer.commit();
  return { ok: true, value: placements };
}

/** What is amiss with a solution, and what became of the drawing, in a few words. Empty if there is nothing to say. */
export function describePlacement({ condition, message, keptAs }: Placement): string {
  const remarks = [
    condition === 'bugged' && 'it needs a legacy bug',
    message,
    keptAs && `the old drawing is ${keptAs}`,
  ];
  return remarks.filter(Boolean).join('; ');
}
