// The menus that choose what is on show, and the places to look at.
import type { VNode } from 'preact';
import { placeName } from '../../replay/places.js';
import { runSetup } from '../../replay/setup.js';
import { arePair, designOf, type Entry, isStored } from '../../shelf/entry.js';
import { Button, Menu } from '../parts/widgets.js';
import { goHome } from '../state/intake.js';
import { open, reopen } from '../state/player.js';
import { entryOf, remove, shelf } from '../state/shelf.js';
import { design, look, other, place, show, sight, solution } from '../state/sight.js';
import { titleOf } from '../state/titles.js';

/** The shelf, and the entries that are only passing. */
function listed(...more: (Entry | null | undefined)[]): Entry[] {
  const entries = [...shelf.value, ...more.filter((entry) => entry != null)];
  return entries.filter((entry, index) => entries.findIndex(({ id }) => id === entry.id) === index);
}

function SolutionMenu(): VNode | null {
  const entries = listed(solution.value);
  if (entries.length < 2) return null;
  const byLevel = Map.groupBy(entries.keys(), (index) => designOf(entries[index]).level.name);
  const options = (indices: readonly number[]): VNode[] =>
    indices.map((index) => (
      <option key={entries[index].id} value={index}>
        {titleOf(entries[index])}
      </option>
    ));
  const choose = (index: number): void =>
    open({ solution: entries[index], versus: sight.value.versus === 'rules' ? 'rules' : null });
  return (
    <label>
      Solution
      <select
        id="solution"
        value={entries.findIndex(({ id }) => id === solution.value.id)}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        {[...byLevel].map(([name, indices]) => (
          <optgroup key={name} label={name}>
            {options(indices)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

function BesideMenu(): VNode {
  const { id, history } = solution.value;
  const entries = listed(history && entryOf(history.original), other.value);
  const isOffered = (entry: Entry): boolean =>
    entry.id === other.value?.id || (entry.id !== id && arePair(designOf(entry), design.value));
  const nameOf = (entry: Entry): string =>
    `${entry.parcel === history?.original ? 'The original: ' : ''}${titleOf(entry)}`;
  const choices: [string, string][] = [
    ['', 'Nothing'],
    ['rules', 'The other rules'],
    ...entries.flatMap((entry, index): [string, string][] =>
      isOffered(entry) ? [[String(index), nameOf(entry)]] : [],
    ),
  ];
  const value = other.value
    ? String(entries.findIndex((entry) => entry.id === other.value?.id))
    : sight.value.versus
      ? 'rules'
      : '';
  const choose = (choice: string): void =>
    choice === '' ? reopen({ versus: null }) : open({ versus: choice === 'rules' ? choice : entries[Number(choice)] });
  return <Menu label="Beside" id="versus" choices={choices} value={value} choose={choose} />;
}

function RulesMenu(): VNode {
  const flagged = new Set(show.value.timelines.map(({ design }) => runSetup(design, { rules: 'auto' }).rules));
  const choices = [
    ['auto', `As flagged: ${[...flagged].join(', ')}`],
    ['current', 'Current'],
    ['legacy', 'Legacy'],
  ] as const;
  return (
    <Menu label="Rules" id="rules" choices={choices} value={sight.value.rules} choose={(rules) => reopen({ rules })} />
  );
}

function forget(): void {
  const entry = solution.value;
  if (!confirm(`Remove ${titleOf(entry)} from this browser? That cannot be undone.`)) return;
  remove(entry);
  const next = entry.history ? entryOf(entry.history.original) : shelf.value.at(0);
  open({ solution: next ?? entryOf(entry.parcel), versus: null });
  if (!next) goHome();
}

export function Bar(): VNode {
  const names = design.value.level.kind === 'research' ? [] : ['Overworld', ...show.value.places.map(placeName)];
  return (
    <div class="bar">
      <div class="choices">
        <SolutionMenu />
        {isStored(solution.value) && (
          <Button id="forget" title="Remove this solution from the browser" onClick={forget}>
            Remove
          </Button>
        )}
        <BesideMenu />
        {sight.value.versus !== 'rules' && <RulesMenu />}
      </div>
      {names.length > 0 && (
        <nav id="places" aria-label="Overworld and reactors">
          {names.map((name, number) => (
            <Button key={name} aria-current={number === place.value} onClick={() => look(number)}>
              {name}
            </Button>
          ))}
        </nav>
      )}
    </div>
  );
}
