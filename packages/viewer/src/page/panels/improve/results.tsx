// The finds, as a list and as a chart, around the player's own solution.

import { computed } from '@preact/signals';
import { type Standing, standingName } from '@waldo/sim/leaderboard';
import { shownMetric } from '@waldo/sim/metrics';
import { MEASURES } from '@waldo/sim/model';
import { grouped } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { frontierChart } from '../../../art/chart.js';
import { designOf, type Entry } from '../../../shelf/entry.js';
import { Figure } from '../../parts/art.js';
import { Button } from '../../parts/widgets.js';
import type { Find } from '../../state/finds.js';
import { putInSave } from '../../state/intake.js';
import { open } from '../../state/player.js';
import { save } from '../../state/save.js';
import { copyExport, downloadExport } from '../../state/sharing.js';
import { add } from '../../state/shelf.js';
import { other, sight, solution } from '../../state/sight.js';
import { finds, formula, metricOf, own, setBeside } from './attempt.js';

/** In pixels: how far from a point of the chart a click may be. */
const CLICK_REACH = 24;

/** The find on show. It stays at hand even if a later one beats it. */
const chosen = computed(() => {
  const entry = other.value ?? solution.value;
  const isOriginal = entry.parcel === solution.value.history?.original;
  const isFind = finds.value.some(({ parcel }) => parcel === entry.parcel);
  return isFind || (entry === other.value && entry.kind === 'passing' && !isOriginal) ? entry : null;
});

/** Such as `−12 cycles, +1 symbol`. */
function changeFrom(own: Standing | null, { score }: Standing): string {
  const changes = MEASURES.flatMap((measure) => {
    const change = score[measure] - (own?.score ?? score)[measure];
    const size = Math.abs(change);
    return size === 0 ? [] : `${change < 0 ? '−' : '+'}${grouped(size)} ${size === 1 ? measure.slice(0, -1) : measure}`;
  });
  return changes.join(', ');
}

function valueText(value: number | null | undefined): string {
  return value === undefined ? '…' : value === null ? 'no value' : String(shownMetric(value));
}

/** By a formula, every row has its value and the best comes first. */
function List(): VNode {
  const text = formula.value;
  const valued = (find: Find): number | null | undefined =>
    text === null ? null : find.metric?.formula === text ? find.metric.value : metricOf(find.parcel, text);
  const rows = finds.value.map((find) => ({ find, value: valued(find) }));
  rows.sort((a, b) => (a.value ?? Number.MAX_VALUE) - (b.value ?? Number.MAX_VALUE));
  const ownValue = text !== null && own.value ? metricOf(solution.value.parcel, text) : null;
  const values = [ownValue, ...rows.map(({ value }) => value)];
  const least = values.includes(undefined) ? undefined : Math.min(...values.map((value) => value ?? Infinity));
  const best = (value: unknown): VNode | false =>
    typeof value === 'number' && value === least && <em class="best">best</em>;
  return (
    <div id="results">
      {text !== null && own.value && (
        <p id="own-value" class="hint">
          Yours scores {valueText(ownValue)} {best(ownValue)}
        </p>
      )}
      <ol id="finds" class="list" aria-label="Finds">
        {rows.map(({ find, value }) => (
          <li key={find.id}>
            <Button aria-current={find.parcel === chosen.value?.parcel} onClick={() => setBeside(find.parcel)}>
              <b>{standingName(find)}</b> {best(value)}
              <span>{changeFrom(own.value, find)}</span>
              {text !== null && <span class="metric">{`${text} = ${valueText(value)}`}</span>}
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Points may overlap, so the nearest counts and not the uppermost. */
function chooseNearest({ currentTarget, clientX, clientY }: MouseEvent): void {
  const distances = finds.value.map((find) => {
    const target = (currentTarget as Element).querySelector(`[data-point="${standingName(find)}"] > circle`);
    const box = target?.getBoundingClientRect();
    return box ? Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY) : Infinity;
  });
  const find = finds.value[distances.indexOf(Math.min(CLICK_REACH, ...distances))];
  if (find) setBeside(find.parcel);
}

function Chart(): VNode | null {
  if (own.value === null && finds.value.length === 0) return null;
  const series = [
    { name: 'yours', points: own.value ? [own.value] : [] },
    { name: 'finds', points: finds.value },
  ];
  const ringed = finds.value.find(({ parcel }) => parcel === chosen.value?.parcel);
  const file = frontierChart('Cycles against symbols: yours in white, and the finds in green', series, 'panel', ringed);
  return <Figure id="chart" file={file} onClick={chooseNearest} />;
}

function workOn({ parcel }: Entry): void {
  open({ solution: add(parcel), versus: null, rules: sight.value.rules, panel: 'edit' });
}

/** A button that acts on the chosen find. It ignores the second click of a double click that began on a find. */
function Action({ act, ...rest }: { id: string; title: string; children: string; act(entry: Entry): void }): VNode {
  const entry = chosen.value;
  return <Button {...rest} disabled={!entry} onClick={({ detail }) => entry && detail < 2 && act(entry)} />;
}

export function Results(): VNode {
  return (
    <>
      <Chart />
      {finds.value.length > 0 && (
        <div id="chosen" class="row">
          <Action id="take-find" title="Make this find the solution that you edit and improve" act={workOn}>
            Work on it
          </Action>
          <Action id="copy-find" title="Copy this find's export" act={(entry) => copyExport(designOf(entry))}>
            Copy it
          </Action>
          <Action
            id="download-find"
            title="Download this find's export"
            act={(entry) => downloadExport(designOf(entry))}
          >
            Download it
          </Action>
          {save.value && (
            <Action id="save-find" title="Put this find into the new save" act={(entry) => putInSave(designOf(entry))}>
              Put it in the save
            </Action>
          )}
        </div>
      )}
      <List />
    </>
  );
}
