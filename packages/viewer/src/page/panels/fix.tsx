// Looks for the fewest edits that make the left solution work under current rules, and shows them before they are made.
import { batch, computed, signal } from '@preact/signals';
import { bugsUsed } from '@waldo/sim/analysis';
import { capitalised, counted } from '@waldo/sim/text';
import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { isBlank } from '../../replay/blank.js';
import { alterationsOf } from '../../replay/remarks.js';
import { designIn } from '../../shelf/parcel.js';
import type { Panel } from '../parts/panel.js';
import { Button } from '../parts/widgets.js';
import type { FixNews } from '../search/drive.js';
import { commit } from '../state/editing.js';
import { locks } from '../state/locks.js';
import { notify } from '../state/notice.js';
import { open, reopen, result } from '../state/player.js';
import { entryOf } from '../state/shelf.js';
import { atHome, design, other, panelName, see, show, solution } from '../state/sight.js';
import { earnedBy } from '../state/titles.js';
import { hireCrew } from '../workers/hire.js';
import { ChangeList } from './changes.js';
import { Locks } from './locks.js';

/** Each time that nothing is found, the next try takes the next of these. */
const SECONDS = [30, 120, 600];

interface FixAttempt extends FixNews {
  /** The solution that fails. */
  readonly parcel: string;
  readonly locks: readonly string[];
  readonly seconds: number;
  readonly stop: AbortController;
  readonly problem?: string;
}

const latest = signal<FixAttempt | null>(null);
/** A repair that was found under other locks may break these. */
const attempt = computed(() => {
  const isCurrent = latest.value?.parcel === solution.value.parcel && `${latest.value.locks}` === `${locks.value}`;
  return isCurrent ? latest.value : null;
});

/** Whether the left solution fails in today's game. */
export const needsFix = computed(() => {
  const ending = result.value;
  if (ending === null || isBlank(design.value) || alterationsOf(show.value.timelines[0]).length > 0) return false;
  return ending.outcome !== 'complete' || bugsUsed(ending).length > 0;
});

function isRunning({ stop }: FixAttempt): boolean {
  return !stop.signal.aborted;
}

/** Each nearer repair is set beside the solution as it comes. */
function showRepair(): void {
  const repaired = attempt.value?.repaired;
  const isWatched = panelName.value === 'fix' && !atHome.value;
  if (repaired && isWatched && other.value?.parcel !== repaired) reopen({ versus: entryOf(repaired) });
}

async function search(): Promise<void> {
  const before = attempt.value;
  const seconds =
    SECONDS.find((each) => !before || before.repaired !== null || each > before.seconds) ?? Math.max(...SECONDS);
  latest.value?.stop.abort();
  if (other.value && other.value.parcel === latest.value?.repaired) reopen({ versus: null });
  const order = { parcel: solution.value.parcel, seconds, locks: locks.value, seed: String(Math.random()) };
  const stop = new AbortController();
  latest.value = { ...order, stop, candidates: 0, repaired: null, isRebuilt: false, isFragile: false };
  const note = (news: Partial<FixAttempt>): void => {
    if (latest.value?.stop !== stop) return;
    latest.value = { ...latest.value, ...news };
    showRepair();
  };
  const ending = await hireCrew((tasks, ports) => tasks.fix(order, ports, proxy(note)), stop.signal).catch(
    ({ message }: Error) => ({ problem: message }),
  );
  stop.abort();
  note(ending ?? {});
}

export function startFix(): void {
  see({ panel: 'fix' });
  if (attempt.value) showRepair();
  else void search();
}

function apply(repaired: string): void {
  latest.value?.stop.abort();
  batch(() => {
    commit({ ok: true, value: designIn(repaired) });
    open({ versus: null, panel: 'edit' });
  });
  notify('Fixed. Undo takes the fix back.');
}

function close(): void {
  latest.value?.stop.abort();
  const isBeside = other.value !== null && other.value.parcel === attempt.value?.repaired;
  latest.value = null;
  reopen({ panel: 'edit', ...(isBeside && { versus: null }) });
}

function statusOf(shown: FixAttempt | null): string {
  if (!shown) return "Waldo looks for the fewest edits that make this solution work in today's game.";
  const { problem, repaired, isRebuilt, isFragile, candidates } = shown;
  if (problem) return `${capitalised(problem)}.`;
  const effort = candidates > 0 ? ` ${capitalised(counted(candidates, 'candidate'))} tried.` : '';
  if (repaired === null) return `${isRunning(shown) ? 'Looking for a fix…' : 'No fix was found.'}${effort}`;
  const kind = isRebuilt ? 'No few edits will do, so this is a new design. It scores' : 'With these edits it scores';
  const caveat = isFragile ? ' It fails on some other seeds.' : '';
  const sought = isFragile ? 'one that holds' : 'fewer';
  return `${kind} ${earnedBy(repaired)}.${caveat}${isRunning(shown) ? ` Still looking for ${sought}…` : ''}`;
}

function Fix(): VNode {
  const shown = attempt.value;
  const [running, repaired] = [shown !== null && isRunning(shown), shown?.repaired];
  const isBeside = repaired === other.value?.parcel;
  return (
    <>
      <div class="row">
        <h2>Fix</h2>
        <Button id="fix-again" onClick={() => (running ? shown?.stop.abort() : search())}>
          {running ? 'Stop' : shown ? 'Look again' : 'Look for a fix'}
        </Button>
        <Button id="fix-close" onClick={close}>
          {repaired ? 'Discard' : 'Close'}
        </Button>
      </div>
      <Locks changed={search} />
      <p id="fix-status" class="hint" aria-live="polite">
        {statusOf(shown)}
      </p>
      {repaired && (
        <Button id="apply-fix" class="primary" onClick={() => (isBeside ? apply(repaired) : showRepair())}>
          {isBeside ? `Apply ${counted(show.value.difference.changes.length, 'edit')}` : 'Show the edits'}
        </Button>
      )}
      {repaired && isBeside && <ChangeList />}
    </>
  );
}

export const FIX: Panel = { name: 'fix', Aside: Fix, isOffered: () => needsFix.value || result.value === null };
