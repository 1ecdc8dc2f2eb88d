import { type Design, writeLevel } from '@waldo/sim';
import { exportText } from '@waldo/sim/model';
import type { Link } from './replay/link.js';
import type { RunSettings } from './replay/setup.js';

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

const EMPTY_SLOT = '<script type="application/json" id="session"></script>';

/** The built page, with a session in it. No `<` is left in the data, so no name can end its element. */
export function fillPage(page: string, session: Session): string {
  const data = JSON.stringify(session).replaceAll('<', '\\u003c');
  return page.replace(EMPTY_SLOT, () => EMPTY_SLOT.replace('><', () => `>${data}<`));
}
