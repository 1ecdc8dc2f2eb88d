import { computed, signal } from '@preact/signals';
import { capitalised } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { panel } from '../panels/index.js';
import { Button, Dialog } from '../parts/widgets.js';
import { dialog, dismissNotice, notice } from '../state/notice.js';
import { isWaiting, transport } from '../state/player.js';
import { atHome, show } from '../state/sight.js';
import { isUnsaved } from '../storage/database.js';
import { Bar } from './bar.js';
import { isFaded } from './commands.js';
import { Guide } from './guide.js';
import { Header, isUnfolded } from './header.js';
import { Home } from './home.js';
import { Pane } from './pane.js';
import { Transport } from './transport.js';

/** Whether something is being dragged over the page. */
export const isDropping = signal(false);

const isBusy = computed(() => isWaiting.value || transport.value.moving);

function Panes(): VNode {
  return (
    <main id="panes" tabIndex={-1} class={isFaded.value ? 'faded' : undefined} aria-busy={isBusy.value}>
      {show.value.timelines.map((_, side) => (
        <Pane key={side} side={side} />
      ))}
    </main>
  );
}

function Bench(): VNode {
  const { name, Aside } = panel.value;
  return (
    <>
      <Bar />
      <div class="bench">
        <Panes />
        {Aside && (
          <aside key={name} id={name} aria-label={capitalised(name)}>
            <Aside />
          </aside>
        )}
      </div>
      <Transport />
    </>
  );
}

function Notice(): VNode {
  const { text, kind, offer } = notice.value ?? {};
  const onClick = ({ target }: MouseEvent): void => {
    dismissNotice();
    if ((target as Element).closest('button')) offer?.act();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it goes away by itself too.
    <p id="notice" role="status" class={kind} hidden={!text} onClick={onClick}>
      {text}
      {offer && <Button>{offer.label}</Button>}
    </p>
  );
}

function Dialogs(): VNode | null {
  const shown = dialog.value;
  const close = (): void => {
    dialog.value = null;
  };
  if (shown === null) return null;
  return (
    <Dialog id={shown === 'guide' ? shown : 'export'} close={close}>
      <Button class="close" onClick={close}>
        Close
      </Button>
      {shown === 'guide' ? (
        <Guide />
      ) : (
        <>
          <h2>The browser did not let the page copy. Copy this yourself.</h2>
          <textarea
            id="export-text"
            rows={12}
            readOnly
            aria-label="The export"
            value={shown.text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </>
      )}
    </Dialog>
  );
}

export function App(): VNode {
  const classes = [isUnfolded.value && 'more', isDropping.value && 'dragging'].filter(Boolean).join(' ');
  return (
    <div id="app" class={classes} data-panel={atHome.value ? undefined : panel.value.name}>
      <Header />
      {isUnsaved.value && (
        <p id="unsaved" role="alert">
          This browser's storage is full or turned off, so your latest work is only in this tab. Download the export.
        </p>
      )}
      {atHome.value ? <Home /> : <Bench />}
      <Notice />
      <Dialogs />
    </div>
  );
}
