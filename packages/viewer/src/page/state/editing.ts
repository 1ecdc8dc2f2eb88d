// Changes the left solution. The first edit in a tab makes a copy, which takes its place on show.
import { batch } from '@preact/signals';
import type { Design, Result } from '@waldo/sim';
import { exportText } from '@waldo/sim/model';
import { capitalised } from '@waldo/sim/text';
import { stepTowards, travelled, withEdit } from '../../shelf/entry.js';
import { designIn } from '../../shelf/parcel.js';
import { notify } from './notice.js';
import { rerun } from './player.js';
import { hand, keep, loadRevisions, revisions } from './shelf.js';
import { design, place, solution } from './sight.js';

/** Says why an edit is not legal. The reactor and the line are left out: the one is in sight, and there is no file. */
export function refuse({ message }: { readonly message: string }): void {
  notify(`${capitalised(message.replace(/^after the edits, |^.*: /g, ''))}.`);
}

function record(edited: Design): void {
  batch(() => rerun(keep(withEdit(solution.value, edited, place.value, hand())), place.value));
}

/** Makes one edit that can be undone, or says why it is not legal. Returns whether it is. */
export function commit(edited: Result<Design>): boolean {
  const drawing = (each: Design): string => exportText({ ...each, solution: design.value.solution });
  if (!edited.ok) refuse(edited.problem);
  else if (drawing(edited.value) !== drawing(design.value)) record(edited.value);
  return edited.ok;
}

/** Goes back to the original, as one more edit. */
export function revert(): void {
  const { history } = solution.value;
  if (history) record(designIn(history.original));
}

/** Undoes with -1, and redoes with 1. It shows the place in which that happens. */
export async function travel(direction: 1 | -1): Promise<void> {
  await loadRevisions(solution.value);
  const step = stepTowards(solution.value, direction);
  const entry = travelled(solution.value, direction, revisions, hand());
  if (entry && step) batch(() => rerun(keep(entry), step.place));
  else if (step) notify('This browser did not store that step. Revert goes back to the original.', 'problem');
}
