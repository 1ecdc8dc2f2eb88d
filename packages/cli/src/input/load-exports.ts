import { type Header, type ParsedSolution, parseSolutions, type Result } from '@waldo/sim';
import type { Leniency } from '@waldo/sim/model';
import type { SaveSlot } from '@waldo/sim/saves';
import { type Fit, fitSolution, levelText } from '../levels/fit.js';
import type { LevelLibrary } from '../levels/library.js';
import type { ExportText } from './paths.js';

/** An export, parsed and tried against its level. */
export interface LoadedExport {
  readonly file: string;
  readonly folder: string | null;
  readonly saved?: SaveSlot;
  /** What it was read from, if it was not made from an edit list. */
  readonly text?: string;
  /** Null where not even that could be read. */
  readonly header: Header | null;
  /** One for each level of that name in which it is legal, so nearly always one. */
  readonly fits: Result<readonly Fit[]>;
}

function fit(
  parsed: ParsedSolution,
  { file, folder, saved, rebuilt }: ExportText,
  library: LevelLibrary,
  leniency?: Leniency,
): Result<readonly Fit[]> {
  if (rebuilt?.ok === false) return rebuilt;
  if (!parsed.ok) return { ok: false, problem: parsed.problem };
  if (rebuilt) return fitSolution(parsed.value, [rebuilt.value], leniency);
  const levels = saved ? library.findSaved(saved, file, folder) : library.find(parsed.value.levelName, folder);
  return levels.ok ? fitSolution(parsed.value, levels.value.map(levelText), leniency) : levels;
}

export function loadExports(source: ExportText, library: LevelLibrary, leniency?: Leniency): LoadedExport[] {
  const { file, folder, text, firstLine, saved } = source;
  return parseSolutions(text, firstLine).map((parsed) => ({
    file,
    folder,
    saved,
    text,
    header: parsed.ok ? parsed.value : (parsed.header ?? null),
    fits: fit(parsed, source, library, leniency),
  }));
}

/** A solution that can run, with its level's text and where it came from. */
export interface LoadedDesign extends Fit {
  readonly file: string;
  readonly folder: string | null;
  readonly saved?: SaveSlot;
  /** Whether it was made from an edit list. */
  readonly isRebuilt?: boolean;
}
