// Editing by keys. While a reactor is being edited, they come before the replay's.

import type { Heading } from '@waldo/sim';
import { peersOf } from '@waldo/sim/edits';
import { isOnGrid, otherColour, REACTOR_COLUMNS, REACTOR_ROWS } from '@waldo/sim/model';
import { STEPS } from '../../art/grid.js';
import { membersIn } from '../../editor/picking.js';
import { isSymbol, prioritize, recolour, remove, turn } from '../../editor/revisions.js';
import { TOOLS_BY_KEY } from '../../editor/tools.js';
import { byId } from '../dom.js';
import { isTaken, keyName } from '../keys.js';
import type { Editor } from './editor.js';

interface EditKey {
  readonly about: string;
  readonly keys: readonly string[];
  /** For the guide, which otherwise lists the first key. */
  readonly shown?: string;
  /** Returns false to leave the key to others. */
  act(editor: Editor, key: string): unknown;
}

const HEADINGS_BY_KEY: Readonly<Record<string, Heading>> = { '←': 'left', '↑': 'up', '→': 'right', '↓': 'down' };
const ARROW_KEYS = Object.keys(HEADINGS_BY_KEY);

function moveCursor(editor: Editor, key: string): void {
  const { x, y } = STEPS[HEADINGS_BY_KEY[key.slice(-1)]];
  const cursor = { column: editor.cursor.column + x, row: editor.cursor.row + y };
  if (!isOnGrid(cursor)) return;
  if (editor.liftedFrom) editor.set({ cursor });
  else if (key.startsWith('Shift')) editor.selectArea(editor.anchor ?? editor.cursor, cursor);
  else editor.select(membersIn(editor.contents, cursor, editor.colour).slice(0, 1), cursor);
}

function hasFocus({ player }: Editor): boolean {
  return document.activeElement === player.panes[0].stage;
}

function switchColour(editor: Editor, key: string): boolean {
  if (key === 'Tab' && !hasFocus(editor)) return false;
  editor.set({ colour: otherColour(editor.colour) });
  return true;
}

function selectNext(editor: Editor): void {
  const members = editor.membersAtCursor;
  const next = (members.indexOf(editor.selection[0]) + 1) % members.length;
  editor.select(members.slice(next, next + 1));
}

function liftOrPutDown(editor: Editor, key: string): void {
  if (editor.liftedFrom) editor.putDown(key.startsWith('Ctrl'));
  else if (editor.target.length > 0) editor.set({ selection: editor.target, liftedFrom: editor.cursor });
}

function shiftPriority(editor: Editor, key: string): void {
  const feature = [...editor.selection, ...editor.membersAtCursor].find((member) => !isSymbol(member));
  if (!feature || isSymbol(feature)) return;
  const peers = peersOf(feature, editor.contents.features);
  const index = peers.indexOf(feature) + (key === '[' ? -1 : 1);
  if (index in peers) editor.apply(prioritize(editor.contents, feature, index + 1));
}

function cancel(editor: Editor): boolean {
  if (editor.liftedFrom) editor.select(editor.selection, editor.liftedFrom);
  else if (editor.tool || editor.selection.length > 0) editor.set({ tool: null, selection: [], anchor: null });
  else if (hasFocus(editor)) byId('colour-red').focus();
  else return false;
  return true;
}

export const EDIT_KEYS: readonly EditKey[] = [
  { about: 'Move the cursor', keys: ARROW_KEYS, shown: '← ↑ → ↓', act: moveCursor },
  { about: 'Select an area', keys: ARROW_KEYS.map((key) => `Shift+${key}`), shown: 'Shift+← ↑ → ↓', act: moveCursor },
  { about: 'Draw in the other colour', keys: ['Tab', 'Q'], shown: 'Tab or Q', act: switchColour },
  { about: 'Select the next thing in the cell', keys: ['E'], act: selectNext },
  {
    about: 'Select everything',
    keys: ['Ctrl+A'],
    act: (editor) => editor.selectArea({ column: REACTOR_COLUMNS - 1, row: REACTOR_ROWS - 1 }, { column: 0, row: 0 }),
  },
  { about: 'Pick up, or put down', keys: ['Enter'], act: liftOrPutDown },
  { about: 'Put down a copy', keys: ['Ctrl+Enter'], act: liftOrPutDown },
  {
    about: 'Turn; with Shift, the other way',
    keys: ['T', 'Shift+T'],
    act: (editor, key) => editor.revise((contents, members) => turn(contents, members, key === 'T' ? 1 : -1)),
  },
  { about: 'Change colour', keys: ['C'], act: (editor) => editor.revise(recolour) },
  { about: 'Delete', keys: ['Delete', 'Backspace'], act: (editor) => editor.revise(remove) },
  { about: 'An earlier or later priority', keys: ['[', ']'], shown: '[ ]', act: shiftPriority },
  {
    about: "The selection's settings, such as Sense's element",
    keys: ['M'],
    act: (editor) => {
      editor.select(editor.target);
      byId('properties').querySelector<HTMLElement>('select, button')?.focus();
    },
  },
  { about: 'Undo', keys: ['Ctrl+Z'], act: (editor) => editor.travel(-1) },
  { about: 'Redo', keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], act: (editor) => editor.travel(1) },
  { about: 'Cancel, and then leave the reactor for the panel', keys: ['Escape'], act: cancel },
];

/** A tool's key places it on release, unless it was held for a click, as in the game. */
export function bindKeyboard(editor: Editor): void {
  const release = (): void => {
    const { heldKey } = editor;
    editor.heldKey = null;
    if (heldKey && !heldKey.used && editor.active) editor.placeByKey(heldKey.key);
  };
  document.addEventListener('keyup', (event) => keyName(event) === editor.heldKey?.key && release());
  window.addEventListener('blur', () => {
    editor.heldKey = null;
  });
  document.addEventListener('keydown', (event) => {
    const key = keyName(event);
    const isInSettings = (event.target as Element).closest('#properties') !== null;
    if (editor.active && isInSettings && key === 'Escape') {
      editor.player.panes[0].stage.focus();
      event.preventDefault();
    }
    const travels = editor.player.panel === 'edit' && /^Ctrl\+(Shift\+)?[YZ]$/.test(key);
    if (!(editor.active || travels) || isTaken(event)) return;
    if (key !== editor.heldKey?.key) release();
    const binding = EDIT_KEYS.find(({ keys }) => keys.includes(key));
    if (TOOLS_BY_KEY.has(key)) editor.heldKey ??= { key, used: false };
    else if (!binding || binding.act(editor, key) === false) return;
    event.preventDefault();
  });
}
