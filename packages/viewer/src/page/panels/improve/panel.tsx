import { isRandomLevel, sameLevel } from '@waldo/sim';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isBlank } from '../../../replay/blank.js';
import { designIn } from '../../../shelf/parcel.js';
import type { Panel } from '../../parts/panel.js';
import { Button, Menu } from '../../parts/widgets.js';
import { clearFinds, findsIn, listFor } from '../../state/finds.js';
import { design, solution } from '../../state/sight.js';
import { Locks } from '../locks.js';
import { aims, attempt, findList, finds, isSearching, sources, startSearch, stopSearch, works } from './attempt.js';
import { Results } from './results.js';
import { statusOf } from './status.js';

const GOALS = [
  ['pareto', 'Cycles and symbols'],
  ['cycles', 'Fewest cycles'],
  ['symbols', 'Fewest symbols'],
  ['metric', 'A metric'],
] as const;

const TIMES = [
  [30, '30 s'],
  [120, '2 min'],
  [600, '10 min'],
  [3600, '1 hour'],
] as const;

function aim(changes: Partial<typeof aims.value>): void {
  aims.value = { ...aims.value, ...changes };
}

function Form(): VNode {
  const { goal, seconds, formula, precognition } = aims.value;
  const start = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => start.current?.focus({ preventScroll: true }), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isSearching.value) stopSearch();
    else void startSearch();
    // The field that has the focus is about to be disabled.
    if (isSearching.value && document.activeElement?.closest('#aims')) start.current?.focus();
  };
  return (
    <form id="search" onSubmit={submit}>
      <fieldset id="aims" disabled={isSearching.value}>
        <Menu label="For" id="goal" choices={GOALS} value={goal} choose={(goal) => aim({ goal })} />
        <Menu<number>
          label={<span class="unseen">How long</span>}
          id="seconds"
          choices={TIMES}
          value={seconds}
          choose={(seconds) => aim({ seconds })}
        />
        {goal === 'metric' && (
          <input
            id="formula"
            value={formula}
            aria-label="The metric's formula"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => aim({ formula: currentTarget.value })}
          />
        )}
        {isRandomLevel(design.value.level) && (
          <label id="precognition-row">
            <input
              type="checkbox"
              id="precognition"
              checked={precognition}
              onChange={() => aim({ precognition: !precognition })}
            />
            May rely on the order of the inputs (P)
          </label>
        )}
      </fieldset>
      <button type="submit" id="start" ref={start} class={isSearching.value ? 'stop' : undefined}>
        {isSearching.value ? 'Stop' : sources.value.length > 0 ? 'Improve' : 'Solve'}
      </button>
    </form>
  );
}

function status(): string {
  const [latest, { parcel }] = [attempt.value, solution.value];
  if (latest && (!latest.isOver || [latest.order.parcel, ...latest.found].includes(parcel))) {
    const { level } = designIn(latest.order.parcel);
    const listed = findsIn(listFor(latest.order)).map((find) => find.parcel);
    return (sameLevel(level, design.value.level) ? '' : `${level.name}: `) + statusOf(latest, listed);
  }
  if (sources.value.length > 0) return 'Waldo searches on this computer. Click a find to set it beside your solution.';
  return `${isBlank(design.value) ? '' : 'This solution does not complete. '}Waldo will look for a solution from nothing.`;
}

function Status(): VNode {
  const latest = attempt.value;
  return (
    <>
      <progress
        id="progress"
        aria-label="Time used"
        class={isSearching.value ? undefined : 'idle'}
        value={latest ? latest.seconds / latest.order.aims.seconds : 0}
      />
      <p id="search-status" class="hint">
        {status()}
      </p>
    </>
  );
}

function clear(): void {
  if (!confirm('Forget these finds? Those that you have worked on stay in the Solution menu.')) return;
  clearFinds(findList.value);
  attempt.value = null;
}

function Improve(): VNode {
  return (
    <>
      {works.value && <Locks disabled={isSearching.value} />}
      <Form />
      <Status />
      <Results />
      {finds.value.length > 0 && !isSearching.value && (
        <Button
          id="clear-finds"
          title="Forget this level's finds, so that the next search starts from your solution alone"
          onClick={clear}
        >
          Clear finds
        </Button>
      )}
    </>
  );
}

export const IMPROVE: Panel = {
  name: 'improve',
  about: 'Let Waldo search',
  Aside: Improve,
  isBusy: () => isSearching.value,
};
