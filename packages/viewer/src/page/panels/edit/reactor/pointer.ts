// Editing a reactor by mouse or finger. A press that stays in its cell is a click, and one that leaves it is a drag.
import type { Cell } from '@waldo/sim';
import type { Member } from '@waldo/sim/edits';
import { isOnGrid, sameCell } from '@waldo/sim/model';
import { cellAt, memberAt } from '../../../../editor/picking.js';
import type { StageHandlers } from '../../../parts/panel.js';
import { pointOf, stageElement } from '../../../parts/stage.js';
import { menuAt } from '../mode.js';
import {
  bench,
  EMPTY_HANDED,
  membersAtCursor,
  place,
  placeByKey,
  putDown,
  reactor,
  select,
  selectArea,
  selection,
  set,
} from './bench.js';

/** Null off the grid. */
export function cellUnder(event: MouseEvent): Cell | null {
  const cell = cellAt(pointOf(event));
  return isOnGrid(cell) ? cell : null;
}

/** The member, with the rest of the selection if it is part of that. */
function withSelection(member: Member): readonly Member[] {
  return selection.value.includes(member) ? selection.value : [member];
}

function click(member: Member | undefined, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  const [{ held, tool, liftedFrom }, selected] = [bench.value, selection.value];
  if (liftedFrom) putDown(ctrlKey || metaKey);
  else if (held) {
    set({ held: { ...held, used: true } });
    placeByKey(held.key);
  } else if (member && (shiftKey || ctrlKey || metaKey)) {
    select(selected.includes(member) ? selected.filter((each) => each !== member) : [...selected, member]);
  } else if (tool) place(tool);
  else select(member ? [member] : membersAtCursor().slice(0, 1));
}

export const POINTER: StageHandlers = {
  onPointerDown(event): void {
    const cell = event.button === 0 && cellUnder(event);
    if (!cell) return;
    stageElement()?.setPointerCapture(event.pointerId);
    set({
      cursor: cell,
      anchor: null,
      press: { cell, member: memberAt(reactor.value, pointOf(event)), dragged: false },
    });
  },
  /** From a member a drag carries that. From anywhere else it selects an area. */
  onPointerMove(event): void {
    const [cursor, { press }] = [cellUnder(event), bench.value];
    if (!cursor || sameCell(cursor, bench.value.cursor)) return;
    set({ cursor, anchor: null, press: press && { ...press, dragged: true } });
    if (press?.member) set({ picked: withSelection(press.member), liftedFrom: press.cell });
    else if (press) selectArea(press.cell, cursor);
  },
  onPointerUp(event): void {
    const { press } = bench.value;
    if (!press) return;
    set({ press: null });
    if (!press.dragged) click(press.member, event);
    else if (cellUnder(event)) putDown(event.ctrlKey || event.metaKey || event.altKey);
    else set({ liftedFrom: null });
  },
  onPointerCancel: () => set({ press: null, liftedFrom: null }),
  onContextMenu(event): void {
    const [cell, member] = [cellUnder(event), memberAt(reactor.value, pointOf(event))];
    if (!cell) return;
    event.preventDefault();
    set(member ? { press: null } : EMPTY_HANDED);
    if (!member) return;
    select(withSelection(member), cell);
    menuAt.value = { x: event.clientX, y: event.clientY };
  },
};
