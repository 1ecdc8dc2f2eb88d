import { type Design, writeLevel } from '@waldo/sim';
import { exportText, OFFICIAL_CATALOG } from '@waldo/sim/model';
import type { RunSettings } from './replay/setup.js';
import type { Link } from './shelf/link.js';

/** What a page is given to start with. The page runs the solutions itself, so none of this grows with a run. */
export interface Session {
  readonly version: 1;
  /** Level codes. */
  readonly levels: readonly string[];
  /** Exports, each with the index of its level. */
  readonly solutions: readonly { readonly text: string; readonly level: number }[];
  /** Its `inputs` are for the first solution. */
  readonly settings: RunSettings;
  /** What the page shows unless its address says otherwise. */
  readonly opening: Partial<Link>;
  /** Where the official levels are downloaded from, which is the one request that the page may make. */
  readonly catalog: { readonly url: string; readonly sha256: string };
}

/**
 * `waldo view` writes each page under a name of its own in this folder, and Firefox keeps a separate storage for each
 * file. So while a page is there, it hands its session to the ready-made page beside it, which holds all the work.
 */
export const STAGING = { folder: 'waldo-pages', home: 'waldo.html' } as const;

/** The session of the ready-made page, which starts with no solution. */
export function readySession(url: string = OFFICIAL_CATALOG.url): Session {
  const catalog = { ...OFFICIAL_CATALOG, url };
  return { version: 1, levels: [], solutions: [], settings: { rules: 'auto' }, opening: {}, catalog };
}

export function packDesigns(designs: readonly Design[]): Pick<Session, 'version' | 'levels' | 'solutions'> {
  const levels = [...new Set(designs.map(({ level }) => level))];
  return {
    version: 1,
    levels: levels.map(writeLevel),
    solutions: designs.map((design) => ({
      text: exportText(design),
      level: levels.indexOf(design.level),
    })),
  };
}

const SLOT = /(<script type="application\/json" id="session">)[^<]*/;

/** The built page, with a session in it. No `<` is left in the data, so no name can end its element. */
export function fillPage(page: string, session: Session): string {
  const data = JSON.stringify(session).replaceAll('<', '\\u003c');
  const { origin, pathname } = new URL(session.catalog.url);
  const source = (origin + pathname).replace(/[;,'"&]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
  return page
    .replace(/connect-src [^;]*/, () => `connect-src ${source}`)
    .replace(SLOT, (_, opening) => `${opening}${data}`);
}
