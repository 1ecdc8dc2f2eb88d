// Edits the left solution: a reactor, or else the overworld.
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isChanged, stepTowards } from '../../../shelf/entry.js';
import { dispatch, type KeyBinding } from '../../parts/keys.js';
import type { Panel } from '../../parts/panel.js';
import { focusStage } from '../../parts/stage.js';
import { Button, Dialog } from '../../parts/widgets.js';
import { revert, travel } from '../../state/editing.js';
import { design, focusOf, place, solution } from '../../state/sight.js';
import { menuAt } from './mode.js';
import { OVERWORLD_KEYS } from './overworld/input.js';
import { OVERWORLD } from './overworld/tools.js';
import { pasteSymbols, REACTOR_KEYS } from './reactor/keyboard.js';
import { REACTOR } from './reactor/tools.js';

const mode = computed(() => (focusOf(0) === null ? OVERWORLD : REACTOR));
/** Changes when another reactor or another level is being edited. */
const scene = computed(() => `${place.value} ${design.value.level.name}`);

const HISTORY_KEYS: readonly KeyBinding[] = [
  { about: 'Undo', keys: ['Ctrl+Z'], act: () => travel(-1) },
  { about: 'Redo', keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], act: () => travel(1) },
];

function closeMenu(): void {
  menuAt.value = null;
}

function Edit(): VNode {
  const { Tools, Settings, hint, describeSelection } = mode.value;
  const entry = solution.value;
  useLayoutEffect(() => {
    mode.value.reset();
    queueMicrotask(focusStage);
  }, [scene.value]);
  useLayoutEffect(closeMenu, [entry]);
  return (
    <>
      <div class="row" id="history">
        <Button id="undo" title="Undo (Ctrl+Z)" disabled={!stepTowards(entry, -1)} onClick={() => travel(-1)}>
          Undo
        </Button>
        <Button id="redo" title="Redo (Ctrl+Y)" disabled={!stepTowards(entry, 1)} onClick={() => travel(1)}>
          Redo
        </Button>
        <Button
          id="revert"
          title="Go back to the original. This can be undone too."
          disabled={!isChanged(entry)}
          onClick={revert}
        >
          Revert
        </Button>
      </div>
      <Tools />
      <h2 id="selection" aria-live="polite">
        {describeSelection()}
      </h2>
      <div id="properties" class="properties">
        <Settings />
      </div>
      <p id="edit-hint" class="hint">
        {hint}
      </p>
      {menuAt.value && (
        <Dialog id="menu" at={menuAt.value} close={closeMenu}>
          <h2 id="menu-title">{describeSelection()}</h2>
          <div class="properties">
            <Settings />
          </div>
        </Dialog>
      )}
    </>
  );
}

export const EDIT: Panel = {
  name: 'edit',
  about: 'Change the solution',
  Aside: Edit,
  overlay: (side) => (side === 0 ? mode.value.overlay() : undefined),
  stage: () => mode.value.stage,
  onKey(key, { target }): boolean {
    if (key === 'Escape' && (target as Element).closest('#properties')) focusStage();
    else return dispatch(HISTORY_KEYS, key) || mode.value.onKey(key);
    return true;
  },
  onPaste: (text) => mode.value === REACTOR && pasteSymbols(text),
  guide: {
    'While editing a reactor': [
      { keys: ['W A S D'], about: 'Place an arrow' },
      { keys: ["A symbol's key"], about: 'Place it; again for its next kind. Or hold the key, and click' },
      { keys: ['Drag'], about: 'Move, or select an area; with Ctrl, copy' },
      { keys: ['Right click'], about: "A symbol's or feature's settings" },
      { keys: ['< >'], about: 'One tick back or on' },
      { keys: ['Ctrl+C, X, V'], about: 'Copy or cut the selection, and paste it at the cursor' },
      ...REACTOR_KEYS,
      ...HISTORY_KEYS,
    ],
    'While editing the overworld': [
      { keys: ['Drag'], about: 'Move a building, or draw a pipe on from there' },
      ...OVERWORLD_KEYS,
    ],
  },
};
