// Names the keys, and decides whose they are.
import { focusStage } from './stage.js';

export interface KeyBinding {
  readonly about: string;
  /** As `keyName` gives them. The guide lists the first, unless `shown` says otherwise. */
  readonly keys: readonly string[];
  readonly shown?: string;
  /** Returns false to leave the key to others. */
  act(key: string): unknown;
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/**
 * Such as `Shift+←` or `Ctrl+Z`. Shift is named only where it has not already changed the character. A letter of another
 * alphabet counts as the Latin one on its key.
 */
export function keyName({ key = '', code = '', shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const letter = /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key) && code.startsWith('Key') ? code.slice(3) : key;
  const name = KEY_NAMES[key] ?? (letter.length === 1 ? letter.toUpperCase() : key);
  const shifted = shiftKey && /^[A-Z←→↑↓]/.test(name);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shifted ? 'Shift+' : ''}${name}`;
}

/** Acts on the key if one of the bindings has it, and returns whether one did. */
export function dispatch(bindings: readonly KeyBinding[], key: string): boolean {
  const binding = bindings.find(({ keys }) => keys.includes(key));
  return binding !== undefined && binding.act(key) !== false;
}

/** Whether the latest thing used was a pointer, and not a key. */
let pointing = false;
/** Whether it was a pointer that put the focus where it is. */
let focusedByPointer = false;

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input:not([type=range], [type=checkbox]), textarea');
}

/** Whether the key belongs to whatever has the focus. A menu or a button keeps only the keys that work it. */
export function isTaken(event: KeyboardEvent): boolean {
  const [target, key] = [event.target as Element, keyName(event)];
  if (event.defaultPrevented || document.querySelector('dialog[open]')) return true;
  if (isTextField(target)) return !(target.matches('#tick') && key === 'Space');
  const menuKeys = ['↑', '↓', ...(target.closest('aside') ? ['Home', 'End'] : [])];
  const keys = ['Space', 'Enter', ...(target.matches('select') ? menuKeys : [])];
  return !focusedByPointer && target.matches('select, button, [type=checkbox]') && keys.includes(key);
}

/** After a pointer has used a button or a menu, the keys go back to the picture. */
export function releaseFocus(): void {
  for (const type of ['pointerdown', 'keydown']) {
    const note = (): void => {
      pointing = type === 'pointerdown';
    };
    document.addEventListener(type, note, true);
  }
  document.addEventListener('focusin', () => {
    focusedByPointer = pointing;
  });
  const release = (selector: string) => (event: Event) => {
    const used = pointing && (event.target as Element).closest(selector);
    if (used && [used, document.body].includes(document.activeElement as Element)) focusStage();
  };
  document.addEventListener('click', release('button'));
  document.addEventListener('change', release('select'));
}
