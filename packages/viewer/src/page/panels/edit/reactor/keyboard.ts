// Editing a reactor by keys, which come before the replay's.

import { addition, describeEdit, type Member, peersOf } from '@waldo/sim/edits';
import { isOnGrid, otherColour, REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';
import { counted } from '@waldo/sim/text';
import { membersIn } from '../../../../editor/picking.js';
import { copy, isRemovable, isSymbol, prioritize, recolour, remove, turn } from '../../../../editor/reactor.js';
import { TOOLS_BY_KEY } from '../../../../editor/tools.js';
import { dispatch, isTextField, type KeyBinding, keyName } from '../../../parts/keys.js';
import { notify } from '../../../state/notice.js';
import { ARROW_KEYS, focusSettings, hasFocus, leaveStage, stepOf } from '../mode.js';
import {
  apply,
  applyToTarget,
  bench,
  EMPTY_HANDED,
  membersAtCursor,
  mirror,
  placeByKey,
  putDown,
  reactor,
  select,
  selectArea,
  selection,
  set,
  swapColours,
  target,
} from './bench.js';

function moveCursor(key: string): void {
  const { cursor: from, liftedFrom, anchor, colour } = bench.value;
  const cursor = { column: from.column + stepOf(key).x, row: from.row + stepOf(key).y };
  if (!isOnGrid(cursor)) return;
  if (liftedFrom) set({ cursor });
  else if (key.startsWith('Shift')) selectArea(anchor ?? from, cursor);
  else select(membersIn(reactor.value, cursor, colour).slice(0, 1), cursor);
}

function switchColour(key: string): boolean {
  if (key === 'Tab' && !hasFocus()) return false;
  set({ colour: otherColour(bench.value.colour) });
  return true;
}

function selectNext(): void {
  const members = membersAtCursor();
  const next = (members.indexOf(selection.value[0]) + 1) % members.length;
  select(members.slice(next, next + 1));
}

function liftOrPutDown(key: string): void {
  if (bench.value.liftedFrom) putDown(key.startsWith('Ctrl'));
  else if (target().length > 0) set({ picked: target(), liftedFrom: bench.value.cursor });
}

function shiftPriority(key: string): void {
  const feature = [...selection.value, ...membersAtCursor()].find((member) => !isSymbol(member));
  if (!feature || isSymbol(feature)) return;
  const peers = peersOf(feature, reactor.value.features);
  const index = peers.indexOf(feature) + (key === '[' ? -1 : 1);
  if (index in peers) apply(prioritize(reactor.value, feature, index + 1));
}

function cancel(): boolean {
  const { liftedFrom, tool, press } = bench.value;
  if (liftedFrom) set({ cursor: liftedFrom, liftedFrom: null, press: null });
  else if (tool || press || selection.value.length > 0) set(EMPTY_HANDED);
  else return leaveStage();
  return true;
}

export const REACTOR_KEYS: readonly KeyBinding[] = [
  { about: 'Move the cursor', keys: ARROW_KEYS, shown: '← ↑ → ↓', act: moveCursor },
  { about: 'Select an area', keys: ARROW_KEYS.map((key) => `Shift+${key}`), shown: 'Shift+← ↑ → ↓', act: moveCursor },
  { about: 'Draw in the other colour', keys: ['Tab', 'Q'], shown: 'Tab or Q', act: switchColour },
  { about: 'Select the next thing in the cell', keys: ['E'], act: selectNext },
  {
    about: 'Select everything',
    keys: ['Ctrl+A'],
    act: () => selectArea({ column: REACTOR_COLUMNS - 1, row: REACTOR_ROWS - 1 }, { column: 0, row: 0 }),
  },
  { about: 'Pick up, or put down', keys: ['Enter'], act: liftOrPutDown },
  { about: 'Put down a copy', keys: ['Ctrl+Enter'], act: liftOrPutDown },
  {
    about: 'Turn; with Shift, the other way',
    keys: ['T', 'Shift+T'],
    act: (key) => applyToTarget((reactor, members) => turn(reactor, members, key === 'T' ? 1 : -1)),
  },
  { about: 'Change colour', keys: ['C'], act: () => applyToTarget(recolour) },
  { about: 'Delete', keys: ['Delete', 'Backspace'], act: () => applyToTarget(remove) },
  { about: 'An earlier or later priority', keys: ['[', ']'], shown: '[ ]', act: shiftPriority },
  {
    about: "The selection's settings, such as Sense's element",
    keys: ['M'],
    act(): void {
      select(target());
      focusSettings();
    },
  },
  { about: 'Mirror the reactor', keys: ['Shift+M'], act: mirror },
  { about: 'Swap red and blue in the reactor', keys: ['Shift+Q'], act: swapColours },
  { about: 'Cancel, and then leave the reactor for the panel', keys: ['Escape'], act: cancel },
];

/** A tool's key places it on release, unless it was held for a click, as in the game. */
function release(): void {
  const { held } = bench.value;
  if (!held) return;
  set({ held: null });
  if (!held.used) placeByKey(held.key);
}

export function onKey(key: string): boolean {
  if (key !== bench.value.held?.key) release();
  if (!TOOLS_BY_KEY.has(key)) return dispatch(REACTOR_KEYS, key);
  set({ held: bench.value.held ?? { key, used: false } });
  return true;
}

/** The symbols that were last copied, and the text that stands for them on the clipboard. */
let copied: { readonly symbols: readonly Member[]; readonly text: string } | null = null;

function copySymbols(event: ClipboardEvent): void {
  const symbols = target().filter(isRemovable);
  if (symbols.length === 0 || isTextField(event.target) || getSelection()?.toString()) return;
  copied = {
    symbols,
    text: symbols.map((each) => describeEdit({ ...addition(each), at: reactor.value.at })).join('\n'),
  };
  event.clipboardData?.setData('text/plain', copied.text);
  event.preventDefault();
  if (event.type === 'cut') applyToTarget(remove);
  else notify(`Copied ${counted(symbols.length, 'symbol')}. Paste puts the top left corner at the cursor.`);
}

export function pasteSymbols(text: string): boolean {
  if (copied?.text !== text.replaceAll('\r', '')) return false;
  const { symbols } = copied;
  const least = (axis: 'column' | 'row'): number => Math.min(...symbols.map((symbol) => symbol[axis]));
  apply(copy(reactor.value, symbols, { column: least('column'), row: least('row') }, bench.value.cursor));
  return true;
}

/** Listens for as long as a reactor is being edited. Returns the function that stops it. */
export function listen(): () => void {
  const stop = new AbortController();
  addEventListener('keyup', (event) => keyName(event) === bench.value.held?.key && release(), stop);
  addEventListener('blur', () => set({ held: null }), stop);
  for (const type of ['copy', 'cut'] as const) document.addEventListener(type, copySymbols, stop);
  return () => stop.abort();
}
