// The scrubber and the controls under the pictures.
import { computed, useSignal } from '@preact/signals';
import { capitalised, counted, grouped } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { PHASES } from '../../replay/frame.js';
import { panel } from '../panels/index.js';
import { Icon } from '../parts/art.js';
import { focusStage } from '../parts/stage.js';
import { Button, Menu } from '../parts/widgets.js';
import { notify } from '../state/notice.js';
import { isWaiting, moment, SPEEDS, scouted, seek, setSpeed, transport } from '../state/player.js';
import { design } from '../state/sight.js';
import { command } from './commands.js';

const span = computed(() => transport.value.lastTick);
const tick = computed(() => moment.value.tick);
const playing = computed(() => transport.value.playing);
const speed = computed(() => transport.value.speed);
/** Null while it plays, and at the start. */
const phase = computed(() => (tick.value > 0 && !playing.value ? moment.value.phase : null));

function Landmarks(): VNode {
  const { parting, failures, outputs } = scouted();
  const pins = [
    ...outputs.map((tick) => ({ kind: undefined, tick })),
    ...failures.map(({ tick }) => ({ kind: 'failure', tick })),
    ...(parting && parting.tick !== failures[0]?.tick ? [{ kind: 'parting', tick: parting.tick }] : []),
  ];
  return (
    <div id="landmarks" aria-hidden="true">
      {pins.map(({ kind, tick }, index) => (
        <span key={index} class={kind} style={{ left: `${(100 * tick) / span.value}%` }} />
      ))}
    </div>
  );
}

function Scrubber(): VNode {
  return (
    <input
      type="range"
      id="scrubber"
      aria-label="Tick"
      min={0}
      max={span.value}
      value={tick.value}
      style={{ '--done': `${(100 * tick.value) / span.value}%` }}
      onInput={({ currentTarget }) => seek({ tick: currentTarget.valueAsNumber, phase: 'move' })}
    />
  );
}

/** Passing through the field changes nothing. Typing in it does, once it is left. */
function TickField(): VNode {
  const draft = useSignal<{ readonly text: string; readonly typed: boolean } | null>(null);
  const { timelines, lastTick } = scouted();
  const ended = timelines.every(({ result }) => result);
  const leave = (): void => {
    const digits = draft.value?.typed ? draft.value.text.replace(/[\s,_]/g, '') : null;
    draft.value = null;
    if (digits === null) return;
    if (/^\d+$/.test(digits)) seek({ tick: Number(digits), phase: 'move' });
    else notify(`A tick is a whole number from 0 to ${grouped(span.value)}.`, 'problem');
  };
  return (
    <label class="tick">
      <span class="word">Tick</span>
      <input
        id="tick"
        inputMode="numeric"
        autocomplete="off"
        title="Go to a tick (G)"
        style={{ '--digits': Math.max(5, grouped(span.value).length) }}
        value={draft.value?.text ?? grouped(tick.value)}
        onFocus={({ currentTarget }) => {
          draft.value = { text: currentTarget.value, typed: false };
          currentTarget.select();
        }}
        onInput={({ currentTarget }) => {
          draft.value = { text: currentTarget.value, typed: true };
        }}
        onKeyDown={({ key }) => {
          if (key === 'Escape') draft.value = null;
          if (key === 'Enter' || key === 'Escape') focusStage();
        }}
        onBlur={leave}
      />
      <span id="length">{`${span.value > lastTick && ended ? 'ends at' : 'of'} ${grouped(lastTick)}${ended ? '' : '+'}`}</span>
    </label>
  );
}

function Jumps(): VNode {
  const { parting, timelines, failures, difference } = scouted();
  return (
    <div class="jumps">
      <Button {...command('next-output')}>Next output</Button>
      {design.value.level.boss && <Button {...command('next-hit')}>Next hit</Button>}
      {difference.changes.length > 0 && (
        <Button {...command('edits')} aria-current={panel.value.name === 'changes'}>
          {counted(difference.changes.length, 'edit')}
        </Button>
      )}
      {timelines.length > 1 && (
        <Button {...command('parting')} disabled={parting === null}>
          {parting === null ? 'They run alike' : 'Where they part'}
        </Button>
      )}
      {failures.length > 0 && (
        <Button {...command('crash')}>
          {timelines.some(({ result }) => result?.outcome === 'crash') ? 'Crash' : 'Failure'}
        </Button>
      )}
    </div>
  );
}

function Waiting(): VNode {
  const { timelines, lastTick } = scouted();
  const ended = timelines.every(({ result }) => result);
  const reached = ended ? Math.max(...timelines.map(({ scoutedTick }) => scoutedTick)) : lastTick;
  return <p id="waiting">{`${ended ? 'Going there' : 'Running'}: tick ${grouped(reached)}…`}</p>;
}

const isScouted = computed(() => scouted().scouted);
const PHASE_TITLES = { red: "After red's command", blue: "After blue's command", move: 'After the move' };
const SPEED_CHOICES = SPEEDS.map((ticks) => [ticks, `${grouped(ticks)} / s`] as const);

export function Transport(): VNode {
  return (
    <footer id="transport" aria-busy={!isScouted.value}>
      {isWaiting.value && <Waiting />}
      <div class="scrubber">
        <Landmarks />
        <Scrubber />
      </div>
      <div class="controls">
        <div class="group">
          <Button {...command('first')}>
            <Icon path="M1 3h2v10H1zM9 3v10L3 8zM15 3v10L9 8z" />
          </Button>
          <Button {...command('back')}>
            <Icon path="M11 3h2v10h-2zM9.5 3v10L2 8z" />
          </Button>
          <Button {...command('play')} aria-pressed={playing.value}>
            <Icon path={playing.value ? 'M3 2h3.5v12H3zM9.5 2H13v12H9.5z' : 'M4 2v12l10-6z'} />
          </Button>
          <Button {...command('forward')}>
            <Icon path="M3 3h2v10H3zM6.5 3v10L14 8z" />
          </Button>
          <Button {...command('last')}>
            <Icon path="M13 3h2v10h-2zM1 3v10l6-5zM7 3v10l6-5z" />
          </Button>
        </div>
        <TickField />
        <div class="group phases">
          <Button {...command('step-back')} aria-label="One step back">
            ‹
          </Button>
          {PHASES.map((each) => (
            <Button
              key={each}
              id={`phase-${each}`}
              title={PHASE_TITLES[each]}
              aria-current={each === phase.value}
              onClick={() => seek({ tick: Math.max(1, tick.value), phase: each })}
            >
              {each !== 'move' && <i class={each} />}
              {capitalised(each)}
            </Button>
          ))}
          <Button {...command('step-forward')} aria-label="One step on">
            ›
          </Button>
        </div>
        <div class="speed">
          <Menu
            label={<span class="word">Speed</span>}
            id="speed"
            choices={SPEED_CHOICES}
            value={speed.value}
            choose={setSpeed}
          />
        </div>
        <Jumps />
      </div>
    </footer>
  );
}
