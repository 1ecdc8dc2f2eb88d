import { countingRun } from '../analysis/bugged.js';
import { withTrueHeader } from '../analysis/true-header.js';
import type { Design } from '../model/design.js';
import type { Point } from '../model/geometry.js';
import type { RunResult } from '../model/outcome.js';
import { failure, type Result } from '../model/result.js';
import { requireKnownNames } from '../option-names.js';
import { exportDesign } from '../validate/export-design.js';
import { validate } from '../validate/validate.js';
import { applyEdits } from './apply.js';
import type { Edit, Transform } from './edit.js';
import { MIRRORINGS } from './transform.js';

export interface TransformOptions {
  readonly mirror?: boolean;
  readonly swapColours?: boolean;
  /** Only this one, numbered from 1 by x, then y. */
  readonly reactor?: number;
}

export interface Transformed {
  /** With a true header. */
  readonly design: Design;
  readonly edits: readonly Edit[];
  readonly before: RunResult;
  readonly after: RunResult;
}

interface Variant {
  readonly design: Design;
  readonly edits: readonly Edit[];
  readonly result: RunResult;
}

/** A variant that takes so many times the cycles, and so many more, is taken not to work. */
const PATIENCE = { times: 4, cycles: 1000 };

/**
 * Mirrors reactors, or swaps their colours. Each reactor is mirrored in the fastest way that leaves the solution working,
 * or else left as it is. A solution that did not work before only has to stay legal.
 */
export function transform(design: Design, options: TransformOptions): Result<Transformed> {
  requireKnownNames(options, ['mirror', 'swapColours', 'reactor']);
  const { mirror, swapColours, reactor } = options;
  const all = design.buildings.filter(({ spec }) => spec.role === 'reactor');
  const chosen = all.filter(
    ({ instructions }, index) => instructions.length > 0 && (reactor ?? index + 1) === index + 1,
  );
  if (chosen.length === 0) return failure(`there is no reactor ${reactor ?? 'with a program'}`);
  const legal = validate(exportDesign(design), design.level);
  if (!legal.ok) return legal;
  const { result: before } = countingRun(design);
  const maxCycles = before.outcome === 'complete' ? PATIENCE.times * before.score.cycles + PATIENCE.cycles : undefined;
  const cyclesOf = ({ result }: Variant): number =>
    result.outcome === 'complete' ? result.score.cycles : Number.MAX_VALUE;
  const works = ({ result }: Variant): boolean => result.outcome === 'complete' || before.outcome !== 'complete';
  const variant = (edits: readonly Edit[]): Variant[] => {
    const applied = applyEdits(exportDesign(design), edits);
    const edited = applied.ok ? validate(applied.value, design.level) : applied;
    return edited.ok ? [{ design: edited.value, edits, result: countingRun(edited.value, { maxCycles }).result }] : [];
  };
  const editsIn = ({ x, y }: Point, transforms: readonly Transform[]): Edit[] =>
    transforms.map((each) => ({ ...each, at: { x, y } }));

  let best: Variant = { design, edits: [], result: before };
  if (swapColours) {
    [best] = variant(chosen.flatMap((building) => editsIn(building, [{ kind: 'swap-colours' }])));
    const { result } = best;
    if (result.outcome !== 'complete' && !works(best))
      return failure(`it needs red to act before blue; with the colours swapped, ${result.message}`);
  }
  const unmirrored = best;
  for (const building of mirror ? chosen : []) {
    const { edits } = best;
    const variants = MIRRORINGS.flatMap((transforms) => variant([...edits, ...editsIn(building, transforms)]));
    best = variants.filter(works).sort((a, b) => cyclesOf(a) - cyclesOf(b))[0] ?? best;
  }
  if (mirror && best === unmirrored) return failure('no mirror image of it works in this level');
  return {
    ok: true,
    value: { design: withTrueHeader(best.design), edits: best.edits, before, after: best.result },
  };
}
