// The controls for whatever is selected. The panel shows them, and so does a right click.

import { ELEMENTS, type Feature, type Instruction } from '@waldo/sim';
import { peersOf } from '@waldo/sim/edits';
import { CONTROL_SWITCHES, canSense, cellName, HEADINGS } from '@waldo/sim/model';
import { capitalised, counted, instructionName } from '@waldo/sim/text';
import { isRemovable, isSymbol, prioritize, recolour, remove, replace, turn } from '../../editor/revisions.js';
import { elementsOf } from '../../editor/tools.js';
import { memberName } from '../../replay/wording.js';
import { button, element } from '../dom.js';
import type { Editor } from './editor.js';

function menu<Value>(
  name: string,
  choices: readonly (readonly [Value, string])[],
  current: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const select = element('select', '', ...choices.map(([, text]) => new Option(text)));
  select.name = name;
  select.selectedIndex = choices.findIndex(([value]) => value === current);
  select.onchange = () => choose(choices[select.selectedIndex][0]);
  return element('label', '', name, select);
}

function symbolMenus(editor: Editor, symbol: Instruction): HTMLElement[] {
  const change = (fields: Partial<Instruction>): void =>
    editor.apply(replace(editor.contents, [symbol], [{ ...symbol, ...fields }]));
  const menus: HTMLElement[] = [];
  const variants = [...editor.tools.values()].find((tools) => tools.some(({ kind }) => kind === symbol.kind)) ?? [];
  if (variants.length > 1) {
    const kinds = variants.map(({ kind }) => [kind, instructionName({ ...symbol, kind })] as const);
    menus.push(menu('Kind', kinds, symbol.kind, (kind) => change({ kind })));
  }
  if (symbol.kind === 'sense') {
    const numbers = new Set([...elementsOf(editor.entry.design.level), ...ELEMENTS.keys()]);
    const elements = [...numbers]
      .filter(canSense)
      .map((number) => [number, `${ELEMENTS.get(number)?.symbol} (${number})`] as const);
    menus.push(menu('Element', elements, symbol.element, (element) => change({ element })));
  }
  if (symbol.kind === 'control') {
    menus.push(menu('Switch', [...CONTROL_SWITCHES.entries()], symbol.switch, (index) => change({ switch: index })));
  }
  if (symbol.heading) {
    const headings = HEADINGS.map((heading) => [heading, heading] as const);
    menus.push(menu('Heading', headings, symbol.heading, (heading) => change({ heading })));
  }
  return menus;
}

function featureMenus(editor: Editor, feature: Feature): HTMLElement[] {
  const peers = peersOf(feature, editor.contents.features);
  const priorities = peers.map((_, index) => [index + 1, String(index + 1)] as const);
  const choose = (priority: number): void => editor.apply(prioritize(editor.contents, feature, priority));
  return peers.length > 1 ? [menu('Priority', priorities, peers.indexOf(feature) + 1, choose)] : [];
}

function actions(editor: Editor): HTMLElement[] {
  const { selection } = editor;
  const action = (name: string, key: string, act: () => void): HTMLElement =>
    Object.assign(button('', name, act, `${name} (${key})`), { name });
  const turning = action('Turn', 'T', () => editor.revise((contents, members) => turn(contents, members, 1)));
  return [
    ...(selection.some((member) => isSymbol(member) && member.heading) ? [turning] : []),
    ...(selection.some(isRemovable)
      ? [
          action('Recolour', 'C', () => editor.revise(recolour)),
          action('Delete', 'Delete', () => editor.revise(remove)),
        ]
      : []),
  ];
}

export function describeSelection({ selection }: Editor): string {
  const [first] = selection;
  if (selection.length === 1) return `${capitalised(memberName(first))} at ${cellName(first)}`;
  const symbols = selection.filter(isSymbol).length;
  const parts = [[symbols, 'symbol'] as const, [selection.length - symbols, 'feature'] as const];
  return parts.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : [])).join(' and ') || 'Nothing selected';
}

/** Keeps the focus on the control of the same name, or else gives it to the reactor. */
export function showProperties(editor: Editor, container: HTMLElement): void {
  const [only] = editor.selection.length === 1 ? editor.selection : [];
  const menus = !only ? [] : isSymbol(only) ? symbolMenus(editor, only) : featureMenus(editor, only);
  const focused = container.querySelector(':focus')?.getAttribute('name');
  container.replaceChildren(...menus, element('div', 'row', ...actions(editor)));
  if (focused) (container.querySelector<HTMLElement>(`[name="${focused}"]`) ?? editor.player.panes[0].stage).focus();
}
