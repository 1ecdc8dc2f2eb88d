// Reads the session and the storage, follows the address, and draws the page.
import { effect } from '@preact/signals';
import { render } from 'preact';
import { panel } from '../panels/index.js';
import { dispatch, isTaken, isTextField, keyName, releaseFocus } from '../parts/keys.js';
import { focusStage } from '../parts/stage.js';
import { recallAddress, startAddress } from '../state/address.js';
import { takeFiles, takeText } from '../state/intake.js';
import { loadCatalog } from '../state/levels.js';
import { loadSave } from '../state/save.js';
import { loadSession } from '../state/session.js';
import { loadShelf } from '../state/shelf.js';
import { atHome, design, entriesOnShow } from '../state/sight.js';
import { App, isDropping } from './app.js';
import { KEYS } from './commands.js';

function onKeyDown(event: KeyboardEvent): void {
  if (atHome.value || isTaken(event)) return;
  const key = keyName(event);
  if (panel.value.onKey?.(key, event) || dispatch(KEYS, key)) event.preventDefault();
}

function receive(transfer: DataTransfer | null): void {
  if (transfer?.files.length) void takeFiles([...transfer.files]);
  else takeText(transfer?.getData('text/plain') ?? '');
}

/** A field keeps what is pasted into it, but Tick keeps only a number. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const isTick = (event.target as Element).id === 'tick';
  if (isTick ? /^[\d\s,_]+$/.test(text) : isTextField(event.target) && text !== '') return;
  event.preventDefault();
  if (isTick) focusStage();
  if (atHome.value || !panel.value.onPaste?.(text)) receive(event.clipboardData);
}

function onDrag(event: DragEvent): void {
  event.preventDefault();
  isDropping.value = event.type === 'dragover';
  if (event.type === 'drop') receive(event.dataTransfer);
}

export async function startPage(): Promise<void> {
  recallAddress();
  if (!loadSession()) return;
  await Promise.all([loadShelf(entriesOnShow), loadCatalog(), loadSave()]);
  startAddress();
  render(<App />, document.body.appendChild(document.createElement('div')));
  effect(() => {
    document.title = atHome.value ? 'Waldo' : `${design.value.level.name} · Waldo`;
  });
  releaseFocus();
  document.addEventListener('keydown', onKeyDown);
  document.addEventListener('paste', onPaste);
  for (const type of ['dragover', 'dragleave', 'drop'] as const) document.addEventListener(type, onDrag);
}
