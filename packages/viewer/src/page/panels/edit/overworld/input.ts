// Editing the overworld by pointer and by keys.
import type { BuildingSpec, Point } from '@waldo/sim';
import { isOnMap, samePoint } from '@waldo/sim/model';
import { PLOT } from '../../../../art/terrain.js';
import type { KeyBinding } from '../../../parts/keys.js';
import type { StageHandlers } from '../../../parts/panel.js';
import { pointOf, stageElement } from '../../../parts/stage.js';
import { refuse } from '../../../state/editing.js';
import { design } from '../../../state/sight.js';
import { ARROW_KEYS, leaveStage, menuAt, stepOf } from '../mode.js';
import {
  aim,
  carryTo,
  EMPTY_HANDED,
  goInside,
  isReactorSelected,
  lift,
  place,
  putDown,
  removeSelected,
  select,
  selectedBuilding,
  selectedPipe,
  set,
  yard,
} from './yard.js';

/** Null off the map. */
export function plotUnder(event: MouseEvent): Point | null {
  const { x, y } = pointOf(event);
  const plot = { x: Math.floor(x / PLOT), y: Math.floor(y / PLOT) };
  return isOnMap(plot) ? plot : null;
}

function isCarrying(): boolean {
  return yard.value.liftedFrom !== null || yard.value.course !== null;
}

/** A press that leaves its cell is a drag. A click selects, and a second one goes into a reactor. */
export const POINTER: StageHandlers = {
  onPointerDown(event): void {
    const [plot, before] = [event.button === 0 && plotUnder(event), selectedBuilding.value];
    if (!plot) return;
    stageElement()?.setPointerCapture(event.pointerId);
    if (yard.value.tool || isCarrying()) carryTo(plot);
    else select(plot);
    set({ press: { wasSelected: before === selectedBuilding.value, dragged: isCarrying() } });
  },
  onPointerMove(event): void {
    const [plot, { press, cursor, tool }] = [plotUnder(event), yard.value];
    if (!plot || samePoint(plot, cursor)) return;
    if (press && !press.dragged && !tool) lift();
    set({ press: press && { ...press, dragged: true } });
    carryTo(plot);
  },
  onPointerUp(event): void {
    const { press, tool, course } = yard.value;
    if (!press) return;
    set({ press: null });
    if (!plotUnder(event) && !course) set({ liftedFrom: null });
    else if (tool) place(tool);
    else if (press.dragged) putDown();
    else if (press.wasSelected && isReactorSelected()) goInside();
  },
  onPointerCancel: () => set({ press: null, liftedFrom: null, course: null }),
  onContextMenu(event): void {
    const plot = plotUnder(event);
    if (!plot) return;
    event.preventDefault();
    set({ ...EMPTY_HANDED, cursor: plot, picked: plot });
    if (selectedBuilding.value >= 0 || selectedPipe.value) menuAt.value = { x: event.clientX, y: event.clientY };
  },
};

/** With Shift, the cursor goes this far. */
const STRIDE = 4;

function moveCursor(key: string): void {
  for (let steps = key.startsWith('Shift') ? STRIDE : 1; steps > 0; steps--) {
    const { cursor: from, course } = yard.value;
    const start = course?.cells.at(-1) ?? from;
    const cursor = { x: start.x + stepOf(key).x, y: start.y + stepOf(key).y };
    if (!isOnMap(cursor)) return;
    const problem = carryTo(cursor);
    if (problem) {
      set({ cursor: start });
      refuse(problem);
    } else if (!isCarrying()) select(cursor);
  }
}

function takeNext(specs: readonly BuildingSpec[]): void {
  if (specs.length === 0) refuse({ message: 'this level offers no such building' });
  else
    set({
      ...EMPTY_HANDED,
      tool: specs[(specs.findIndex(({ type }) => type === yard.value.tool?.type) + 1) % specs.length],
    });
}

export function keyFor({ role }: BuildingSpec): string {
  return role === 'reactor' ? 'R' : 'T';
}

function liftOrPutDown(): void {
  const { tool } = yard.value;
  if (tool) place(tool);
  else if (isCarrying()) putDown();
  else {
    aim();
    lift();
  }
}

function cancel(): boolean {
  const { tool, picked, cursor } = yard.value;
  if (isCarrying()) set({ cursor: picked ?? cursor, liftedFrom: null, course: null, press: null });
  else if (tool || selectedBuilding.value >= 0 || selectedPipe.value) set(EMPTY_HANDED);
  else return leaveStage();
  return true;
}

function aimed(act: () => void): () => void {
  return () => {
    aim();
    act();
  };
}

export const OVERWORLD_KEYS: readonly KeyBinding[] = [
  {
    about: 'Move the cursor, or draw the pipe in hand; with Shift, four cells',
    keys: ARROW_KEYS.flatMap((key) => [key, `Shift+${key}`]),
    shown: '← ↑ → ↓',
    act: moveCursor,
  },
  {
    about: 'Take a reactor, or a tank, to place; again for its next kind',
    keys: ['R', 'T'],
    shown: 'R, T',
    act: (key) => takeNext([...design.value.level.placeable.values()].filter((spec) => keyFor(spec) === key)),
  },
  { about: 'Place it. Or pick up a building or a pipe, or put it down', keys: ['Enter'], act: liftOrPutDown },
  { about: 'Select the other pipe at a crossing', keys: ['E'], act: () => set({ strand: yard.value.strand + 1 }) },
  { about: 'Go into the reactor', keys: ['I'], act: aimed(goInside) },
  { about: 'Remove the building or the pipe', keys: ['Delete', 'Backspace'], act: aimed(removeSelected) },
  { about: 'Cancel, and then leave the map for the panel', keys: ['Escape'], act: cancel },
];
