// The state of editing the overworld. The mouse, the keys and the panel all work through this.
import { computed, signal } from '@preact/signals';
import type { BuildingSpec, Point } from '@waldo/sim';
import { samePoint } from '@waldo/sim/model';
import { reactorNumber } from '@waldo/sim/text';
import {
  buildingAt,
  type Course,
  cornerAround,
  coursesTo,
  drawTowards,
  layPipe,
  moveBuilding,
  placeBuilding,
  removeBuilding,
} from '../../../../editor/overworld.js';
import { commit, refuse } from '../../../state/editing.js';
import { design, enter } from '../../../state/sight.js';

interface Yard {
  /** What a click places. With null, a click selects. */
  readonly tool: BuildingSpec | null;
  readonly cursor: Point;
  /** Whatever is in this cell is selected. */
  readonly picked: Point | null;
  /** Which of two pipes that cross there. */
  readonly strand: number;
  /** While the selected building is being carried: where the cursor was when it was lifted. */
  readonly liftedFrom: Point | null;
  /** While a pipe is being drawn: its new course. */
  readonly course: Course | null;
  /** While a pointer is down. */
  readonly press: { readonly wasSelected: boolean; readonly dragged: boolean } | null;
}

export const EMPTY_HANDED = { tool: null, picked: null, strand: 0, liftedFrom: null, course: null, press: null };

export const yard = signal<Yard>({ ...EMPTY_HANDED, cursor: { x: 12, y: 9 } });

export function set(changes: Partial<Yard>): void {
  yard.value = { ...yard.peek(), ...changes };
}

/** An index into the buildings, or -1. */
export const selectedBuilding = computed(() => (yard.value.picked ? buildingAt(design.value, yard.value.picked) : -1));

/** As far as the selected cell. */
export const selectedPipe = computed((): Course | undefined => {
  const courses = yard.value.picked ? coursesTo(design.value, yard.value.picked) : [];
  return courses[yard.value.strand % courses.length];
});

export function select(cursor: Point): void {
  set({ cursor, picked: cursor, strand: 0 });
}

/** Makes the selection what is at the cursor, unless there is one. */
export function aim(): void {
  if (selectedBuilding.value < 0 && !selectedPipe.value) select(yard.value.cursor);
}

export function place(spec: BuildingSpec): void {
  const { cursor } = yard.value;
  if (commit(placeBuilding(design.value, { spec, ...cornerAround(spec, cursor) })))
    set({ ...EMPTY_HANDED, picked: cursor });
}

/** Takes the selected building in hand, or the selected pipe by that cell. */
export function lift(): void {
  const { picked } = yard.value;
  if (!picked) return;
  if (selectedBuilding.value >= 0) set({ cursor: picked, liftedFrom: picked });
  else if (selectedPipe.value) set({ cursor: picked, course: selectedPipe.value });
}

/** Moves the cursor, and with it what is in hand. Returns why the pipe in hand cannot follow, if it cannot. */
export function carryTo(cursor: Point): { readonly message: string } | null {
  const { course } = yard.value;
  const drawn = course && drawTowards(design.value, course, cursor);
  set({ cursor, course: drawn?.ok ? drawn.value : course });
  return drawn && !drawn.ok ? drawn.problem : null;
}

/** Where the corner of the building in hand would be. */
export function carriedCorner(): Point | null {
  const [{ liftedFrom, cursor }, building] = [yard.value, design.value.buildings[selectedBuilding.value]];
  return liftedFrom && building
    ? { x: building.x + cursor.x - liftedFrom.x, y: building.y + cursor.y - liftedFrom.y }
    : null;
}

export function putDown(): void {
  const [{ course, liftedFrom, cursor }, corner, building] = [yard.value, carriedCorner(), selectedBuilding.value];
  set({ course: null, liftedFrom: null });
  if (course) {
    if (commit(layPipe(design.value, course))) select(course.cells[course.cells.length - 1]);
  } else if (corner && liftedFrom && !samePoint(liftedFrom, cursor)) {
    if (commit(moveBuilding(design.value, building, corner))) select(cursor);
  }
}

/** Removes the selected building, or takes the selected pipe back to its stub. */
export function removeSelected(): void {
  const [building, pipe] = [selectedBuilding.value, selectedPipe.value];
  if (building < 0 && !pipe) return;
  const edited = pipe
    ? layPipe(design.value, { ...pipe, cells: pipe.cells.slice(0, 1) })
    : removeBuilding(design.value, building);
  if (commit(edited)) set(EMPTY_HANDED);
}

export function isReactorSelected(): boolean {
  return design.value.buildings[selectedBuilding.value]?.spec.role === 'reactor';
}

export function goInside(): void {
  if (isReactorSelected()) enter(0, reactorNumber(design.value, selectedBuilding.value));
  else refuse({ message: 'that is not a reactor' });
}
