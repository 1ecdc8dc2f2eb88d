// What a worker can do for the page. Solutions come and go as parcels.
import { type Edit, type RunResult, transform } from '@waldo/sim';
import { countingRun, withTrueHeader } from '@waldo/sim/analysis';
import { type Profile, profile } from '@waldo/sim/profile';
import { type DrawingVerdict, type SaveSlot, verifyDrawing } from '@waldo/sim/saves';
import { optionsOf, type RunSetup } from '../../replay/setup.js';
import { designIn, packParcel } from '../../shelf/parcel.js';
import { doJob, fix, measure, search } from '../search/drive.js';
import { importInto, readDrawings } from './saves.js';

export const TASKS = {
  doJob,
  search,
  fix,
  measure,
  readDrawings,
  importInto,

  /** What it earns, whatever its header says. */
  judge: (parcel: string): { result: RunResult; bugged: boolean } => countingRun(designIn(parcel)),

  judgeDrawing: (slot: SaveSlot, parcel: string): DrawingVerdict =>
    verifyDrawing(slot, { ok: true, value: designIn(parcel) }),

  /** The same solution under a true header. */
  sign: (parcel: string): string => packParcel(withTrueHeader(designIn(parcel))),

  profile: (parcel: string, setup: RunSetup): Profile => profile(designIn(parcel), optionsOf(setup)),

  /** The edits that mirror a reactor and leave the solution working, if there are any. */
  mirror(parcel: string, reactor: number): readonly Edit[] | null {
    const mirrored = transform(designIn(parcel), { mirror: true, reactor });
    return mirrored.ok ? mirrored.value.edits : null;
  },
};
