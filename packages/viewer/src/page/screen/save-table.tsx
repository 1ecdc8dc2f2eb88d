// The levels of the save that is open, and the solutions that are to go into a copy of it.
import { useSignal } from '@preact/signals';
import { scoreName } from '@waldo/sim';
import {
  type DrawingVerdict,
  describePlacement,
  isExtra,
  type Placement,
  type SaveSlot,
  storedRemark,
  verifyDrawing,
} from '@waldo/sim/saves';
import { capitalised, counted, listed } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { designIn, packParcel } from '../../shelf/parcel.js';
import { Button } from '../parts/widgets.js';
import { openDesign } from '../state/intake.js';
import { open } from '../state/player.js';
import { chosen, closeSave, downloadSave, placements, type Row, rows, takeOut } from '../state/save.js';
import { earnedBy, timeName } from '../state/titles.js';
import type { StoredSave } from '../storage/database.js';
import { inBackground } from '../workers/hire.js';

const judged = inBackground((tasks, slot: SaveSlot, parcel: string) => tasks.judgeDrawing(slot, parcel));

interface Telling {
  readonly kind: 'works' | 'bugged' | 'fails' | 'quiet';
  readonly text: string;
  readonly score?: string;
}

function tell(verdict: DrawingVerdict): Telling {
  const { underLegacy, onlyOpened, unverifiable, message = '' } = verdict;
  if (onlyOpened) return { kind: 'quiet', text: 'Only opened' };
  if (unverifiable) return { kind: 'quiet', text: `Cannot be verified: ${unverifiable}` };
  if (underLegacy) {
    return {
      kind: 'bugged',
      text: `Runs only with legacy bugs: ${listed([...underLegacy.bugs])}`,
      score: scoreName(underLegacy.score),
    };
  }
  if (verdict.outcome !== 'complete') return { kind: 'fails', text: `Fails: ${message.split('\n')[0]}` };
  return {
    kind: 'works',
    text: verdict.precog ? 'Works, but relies on the order of the inputs' : 'Works',
    score: scoreName(verdict.score),
  };
}

function Level({ drawing, design, lacksLevel }: Row): VNode {
  const { text: _text, ...slot } = drawing;
  const verdict = design.ok ? judged(slot, packParcel(design.value)) : verifyDrawing(slot, design);
  const isUnknown = lacksLevel && !verdict?.onlyOpened && !verdict?.unverifiable;
  const { kind, text, score }: Telling =
    verdict && !isUnknown
      ? tell(verdict)
      : { kind: 'quiet', text: isUnknown ? 'Its level is not known yet' : 'Running…' };
  const remark = verdict && kind === 'works' && storedRemark(verdict);
  const name = `${design.ok ? design.value.level.name : drawing.levelName}${isExtra(drawing) ? ' (extra)' : ''}`;
  const openIt = (): void => {
    if (design.ok) openDesign(design.value);
    if (kind === 'bugged') open({ rules: 'legacy' });
  };
  return (
    <tr data-level={drawing.id}>
      <th scope="row">{design.ok ? <Button onClick={openIt}>{name}</Button> : <span>{name}</span>}</th>
      <td>{score}</td>
      <td class="stored">{drawing.stored && scoreName(drawing.stored)}</td>
      <td class={kind}>
        {text}
        {remark && <small>{capitalised(remark)}.</small>}
      </td>
    </tr>
  );
}

/** The ids in a save mean nothing to someone who has no terminal, so none is given. */
function placed({ keptAs, ...placement }: Placement): string {
  const extra = 'an extra solution, which only the Community Edition shows';
  const where =
    placement.status === 'extra'
      ? `It is ${extra}, and the old drawing stays`
      : `It is the level's drawing${keptAs ? `, and the old one stays as ${extra}` : ''}`;
  return `${[where, describePlacement(placement)].filter(Boolean).join('; ')}.`;
}

function NewSave(): VNode {
  const replace = useSignal(false);
  if (chosen.value.length === 0)
    return <p class="hint">Open a level and improve it. “Put in save” then brings it back here, for a new save.</p>;
  return (
    <div id="new-save">
      <ul>
        {chosen.value.map((parcel) => {
          const placement = placements.value.get(parcel);
          return (
            <li key={parcel}>
              <span>
                <b>{designIn(parcel).level.name}</b> {earnedBy(parcel)}
                {placement && <small>{placed(placement)}</small>}
              </span>
              <Button onClick={() => takeOut([parcel])}>Take out</Button>
            </li>
          );
        })}
      </ul>
      <div class="row">
        <Button id="download-save" class="primary" onClick={() => downloadSave(replace.value)}>
          Download a new save with {counted(chosen.value.length, 'solution')}
        </Button>
        <label>
          <input
            type="checkbox"
            id="replace"
            checked={replace.value}
            onChange={({ currentTarget }) => {
              replace.value = currentTarget.checked;
            }}
          />
          Replace a drawing even with a slower, bugged or failing one
        </label>
      </div>
    </div>
  );
}

export function SaveTable({ save }: { save: StoredSave }): VNode {
  return (
    <section id="save" class="card wide">
      <div class="row">
        <h2>
          {save.name} <small>{`${counted(rows.value.length, 'level')}, as of ${timeName(save.time)}`}</small>
        </h2>
        <Button
          id="close-save"
          title="Remove the save from this browser. Your edits stay, and so does what you have put in it."
          onClick={closeSave}
        >
          Close
        </Button>
      </div>
      <NewSave />
      <table>
        <thead>
          <tr>
            <th scope="col">Level</th>
            <th scope="col">Score</th>
            <th scope="col" class="stored">
              In the game
            </th>
            <th scope="col">Verdict</th>
          </tr>
        </thead>
        <tbody>
          {rows.value.map((row) => (
            <Level key={row.drawing.id} {...row} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
