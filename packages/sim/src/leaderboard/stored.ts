// How and where the leaderboard's bot stores an export.

import { quoted } from '../format/header.js';
import { HEADER_KEYWORD } from '../format/pieces.js';
import { writeSolution } from '../format/write-solution.js';
import type { Design } from '../model/design.js';
import type { Level } from '../model/level.js';
import { type Score, scoreName } from '../model/score.js';
import { officialId } from '../saves/level-ids.js';
import { exportDesign } from '../validate/export-design.js';

/** By the chapter that a level's id starts with. The rest of the story is in MAIN. */
const GROUPS: Readonly<Record<string, string>> = { tf2: 'TF2', quantum: 'CORVI63' };
const MAX_NAME_LENGTH = 100;
/** Spaces that end a header, where the next line has none: they are then the name's, and no editor's or forum's. */
const NAME_ENDING = /^SOLUTION:[^\r\n]*[^ \r\n]( +)[\r\n]+[^\r\n]*[^ \r\n](?:[\r\n]|$)/m;

function storedName(name: string): string {
  const bare = name.replaceAll(' (copy)', '');
  return bare.length > MAX_NAME_LENGTH ? `${bare.slice(0, MAX_NAME_LENGTH)}...` : bare;
}

/** `submitted` is the text that the design was read from. The parser drops spaces after a name, and the bot keeps them. */
export function storedExport(design: Design, author: string, score: Score, submitted = ''): string {
  const solution = exportDesign(design);
  const ending = NAME_ENDING.exec(submitted)?.[1] ?? '';
  const name = solution.name === null ? '' : storedName(solution.name + ending);
  const fields = [solution.levelName, author, scoreName(score), ...(name === '' ? [] : [name])];
  const header = fields.map((field) => (field.includes(',') ? quoted(field) : field)).join(',');
  const text = writeSolution(solution);
  return HEADER_KEYWORD + header + text.slice(text.indexOf('\n'));
}

/** Where the archive keeps an official level, such as `RESEARCHNET3/published_31_1`. Null for a custom level. */
export function archiveFolder(level: Level, researchNetId: string | null): string | null {
  const words = officialId(level, researchNetId)?.split('-');
  if (words === undefined) return null;
  const group = researchNetId === null ? (GROUPS[words[0]] ?? 'MAIN') : `RESEARCHNET${researchNetId.split('-')[0]}`;
  return `${group}/${words.join('_')}`;
}
