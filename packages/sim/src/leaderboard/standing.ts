import { declaredFlags, type Header } from '../format/header.js';
import { type Flags, flagLetters, type Score, scoreName } from '../model/score.js';

/** All that the leaderboard ranks a solution by. */
export interface Standing {
  readonly score: Score;
  readonly flags: Flags;
}

export const NO_FLAGS: Flags = Object.freeze({ bugged: false, precognitive: false });

/** What an export's header says of it. Null where it claims no score. */
export function claimOf(header: Header): Standing | null {
  return header.claimed && { score: header.claimed, flags: declaredFlags(header) };
}

export function flagsFromLetters(letters: string): Flags {
  return { bugged: /b/i.test(letters), precognitive: /p/i.test(letters) };
}

/** As the archive names an export, less the `.txt`: `115-1-6` or `109-1-24-B`. */
export function standingName({ score, flags }: Standing): string {
  const letters = flagLetters(flags);
  return letters === '' ? scoreName(score) : `${scoreName(score)}-${letters}`;
}

/** The name of the file in which the archive keeps an export. */
export function exportFileName(standing: Standing): string {
  return `${standingName(standing)}.txt`;
}

export function parseExportFileName(file: string): Standing | null {
  return file.endsWith('.txt') ? parseStandingName(file.slice(0, -'.txt'.length)) : null;
}

export function parseStandingName(name: string): Standing | null {
  const match = /^(\d{1,15})-(\d{1,15})-(\d{1,15})(?:-(BP|B|P))?$/.exec(name);
  if (match === null) return null;
  const [cycles, reactors, symbols] = match.slice(1, 4).map(Number);
  return { score: { cycles, reactors, symbols }, flags: flagsFromLetters(match[4] ?? '') };
}
