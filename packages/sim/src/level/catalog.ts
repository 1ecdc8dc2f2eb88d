// The community's catalog of the official levels. It is Python source, which is scanned and never run.

import { decodeLevelCode } from '../format/level-code.js';
import { attempt, refuse } from '../format/refusal.js';
import { failure, type Result } from '../model/result.js';
import { mendedId } from './official.js';

/** Where the catalog is published, and what it must hash to. */
export const OFFICIAL_CATALOG = {
  url: 'https://raw.githubusercontent.com/spacechem-community-developers/SChem/6ea5fe8c58c151df03fb518be19ba7f7a6d1626a/schem/levels.py',
  sha256: '3ede00c5f734ec7ea022f0037e9e97e676bf6b18020e32c53e23990672f19741',
} as const;

const LEVEL_CODE = /(?:'''|""")(H4sI[^'"]*)(?:'''|""")/g;
/** The file ends within a level's code. */
const UNFINISHED = /(?:'''|""")H4sI[^'"]*$/;
const ID_LINE = /^[ \t]*"((?:[^"\\\n]|\\.)+)"[ \t]*:[ \t]*(\[[^\]]{0,200}\]|\([^)]{0,50}\))/gm;
const ID = /\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*\)/g;

/** Whether the text is the catalog, rather than one level. */
export function isCatalog(text: string): boolean {
  return text.search(LEVEL_CODE) >= 0;
}

/** The ResearchNet ids of each name, in the order of its codes. */
function catalogIds(text: string): Map<string, string[]> {
  const start = text.search(/^resnet_ids/m);
  const lines = start < 0 ? [] : [...text.slice(start).matchAll(ID_LINE)];
  return new Map(
    lines.map(([, name, ids]) => [
      name.replace(/\\(.)/g, '$1'),
      [...ids.matchAll(ID)].map((id) => id.slice(1).join('-')),
    ]),
  );
}

/** Its levels in order, each with its ResearchNet id. They are not checked yet. `origin` names the file in a problem. */
export function catalogLevels(
  text: string,
  origin: string,
): Result<{ name: string; id: string | null; code: string }[]> {
  if (UNFINISHED.test(text.trimEnd())) return failure(`${origin} is cut short`);
  const ids = catalogIds(text);
  return attempt(() =>
    [...text.matchAll(LEVEL_CODE)].map(([, code], index) => {
      const level = decodeLevelCode(code);
      const { name } = level.ok ? level.value : refuse(`level ${index + 1} of ${origin}: ${level.problem.message}`);
      return { name, id: mendedId(name, ids.get(name)?.shift() ?? null), code };
    }),
  );
}
