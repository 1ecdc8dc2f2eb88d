// The state of editing a reactor. The mouse, the keys and the panel all work through this.
import { batch, computed, signal } from '@preact/signals';
import type { Cell, Colour, Edit, Instruction } from '@waldo/sim';
import { type Member, MIRRORINGS } from '@waldo/sim/edits';
import { sameCell } from '@waldo/sim/model';
import { reactorNumber } from '@waldo/sim/text';
import { editBuilding } from '../../../../editor/overworld.js';
import { membersIn, membersWithin } from '../../../../editor/picking.js';
import { copy, type Gesture, move, type Reactor, reactorOf, replace, sameSlot } from '../../../../editor/reactor.js';
import { type Tool, toolsFor } from '../../../../editor/tools.js';
import { commit, refuse } from '../../../state/editing.js';
import { dismissNotice, notify } from '../../../state/notice.js';
import { design, focusOf, solution } from '../../../state/sight.js';
import { hire } from '../../../workers/hire.js';

interface Bench {
  readonly colour: Colour;
  /** What a click places. With null, a click selects. */
  readonly tool: Tool | null;
  readonly cursor: Cell;
  /** With the cursor, the corners of a selected area. */
  readonly anchor: Cell | null;
  /** Whatever stands in the slots of these is selected. */
  readonly picked: readonly Member[];
  /** While the selection is being carried: where the cursor was when it was lifted. */
  readonly liftedFrom: Cell | null;
  /** Where a pointer went down, until it comes up. */
  readonly press: { readonly cell: Cell; readonly member?: Member; readonly dragged: boolean } | null;
  /** A tool's key that is down, and whether a click has placed it since. */
  readonly held: { readonly key: string; readonly used: boolean } | null;
}

export const EMPTY_HANDED = { tool: null, anchor: null, picked: [], liftedFrom: null, press: null, held: null };

export const bench = signal<Bench>({ ...EMPTY_HANDED, colour: 'red', cursor: { column: 4, row: 1 } });

export function set(changes: Partial<Bench>): void {
  bench.value = { ...bench.peek(), ...changes };
}

const building = computed(() => focusOf(0) ?? 0);
export const reactor = computed(() => reactorOf(design.value, building.value));

export const tools = computed(() => {
  const { spec } = design.value.buildings[building.value];
  return spec.role === 'reactor' ? toolsFor(design.value.level, spec.reactor) : new Map<string, Tool[]>();
});

const picked = computed(() => bench.value.picked);

export const selection = computed(() => {
  const members: Member[] = [...reactor.value.instructions, ...reactor.value.features];
  return picked.value.flatMap((each) => members.find((member) => sameSlot(member, each)) ?? []);
});

export function membersAtCursor(): Member[] {
  return membersIn(reactor.value, bench.value.cursor, bench.value.colour);
}

/** What a key acts on: the selection, or else what is uppermost at the cursor. */
export function target(): readonly Member[] {
  return selection.value.length > 0 ? selection.value : membersAtCursor().slice(0, 1);
}

export function select(picked: readonly Member[], cursor = bench.value.cursor): void {
  set({ picked, cursor, anchor: null, liftedFrom: null });
}

export function selectArea(anchor: Cell, cursor: Cell): void {
  set({ anchor, cursor, liftedFrom: null, picked: membersWithin(reactor.value, anchor, cursor) });
}

export function apply(gesture: Gesture): void {
  batch(() => {
    if (!gesture.ok) refuse(gesture.problem);
    else if (commit(editBuilding(design.value, building.value, gesture.value.edits))) select(gesture.value.touched);
  });
}

/** Does something to the target, if there is one. */
export function applyToTarget(gesture: (reactor: Reactor, members: readonly Member[]) => Gesture): void {
  if (target().length > 0) apply(gesture(reactor.value, target()));
}

export function symbolOf(tool: Tool): Instruction {
  return { ...tool, colour: bench.value.colour, ...bench.value.cursor };
}

export function place(tool: Tool): void {
  apply(replace(reactor.value, [], [symbolOf(tool)]));
}

/** Places the key's symbol at the cursor. On top of one of its variants it places the next, or else leaves that as it is. */
export function placeByKey(key: string): void {
  const variants = tools.value.get(key);
  if (!variants) {
    notify('This reactor does not allow that instruction.');
    return;
  }
  const there = reactor.value.instructions.find((symbol) => sameSlot(symbol, symbolOf(variants[0])));
  const next = variants[(variants.findIndex(({ kind }) => kind === there?.kind) + 1) % variants.length];
  if (there && there.kind === next.kind && there.kind !== 'arrow') select([there]);
  else place(next);
}

/** Puts what is being carried down at the cursor. */
export function putDown(asCopy: boolean): void {
  const { liftedFrom, cursor } = bench.value;
  set({ liftedFrom: null });
  if (liftedFrom && !sameCell(liftedFrom, cursor)) {
    apply((asCopy ? copy : move)(reactor.value, selection.value, liftedFrom, cursor));
  }
}

export function swapColours(): void {
  apply({ ok: true, value: { edits: [{ kind: 'swap-colours', at: reactor.value.at }], touched: [] } });
}

/** Turns the reactor upside down: in a way that leaves the solution working if there is one, or else in the first legal one. */
export async function mirror(): Promise<void> {
  const [before, { parcel }, index, { at }] = [design.value, solution.value, building.value, reactor.value];
  notify('Looking for a mirror image that works…', 'lasting');
  const working = await hire((tasks) => tasks.mirror(parcel, reactorNumber(before, index))).catch(() => null);
  dismissNotice();
  if (solution.value.parcel !== parcel) return;
  const ways = working ? [working] : MIRRORINGS.map((transforms) => transforms.map((each): Edit => ({ ...each, at })));
  const images = ways.map((edits) => editBuilding(before, index, edits));
  if (commit(images.find(({ ok }) => ok) ?? images[0]) && !working && before.symbols > 0) {
    notify('No mirror image works as it is. Undo takes this one back.');
  }
  select([]);
}
