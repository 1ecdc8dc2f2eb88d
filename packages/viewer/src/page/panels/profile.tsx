// A worker profiles each run on show, and its picture then shows the heat.
import { signal, useSignalEffect } from '@preact/signals';
import { memberName } from '@waldo/sim/edits';
import { cellName } from '@waldo/sim/model';
import { type Profile, type ReactorProfile, summarizeProfile } from '@waldo/sim/profile';
import { capitalised, grouped, percent } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { HEAT_LEGEND } from '../../art/heat.js';
import { drawSpotlight } from '../../art/marks.js';
import { verdictOf } from '../../art/poster.js';
import { isBlank } from '../../replay/blank.js';
import type { Timeline } from '../../replay/timeline.js';
import { packParcel } from '../../shelf/parcel.js';
import type { Panel } from '../parts/panel.js';
import { Button } from '../parts/widgets.js';
import { scouted } from '../state/player.js';
import { enter, focusOf, place, show } from '../state/sight.js';
import { singleOut } from '../state/spotlight.js';
import { hire } from '../workers/hire.js';

const SHARES = ['carrying', 'empty', 'stalled'] as const;

const profiles = signal<ReadonlyMap<Timeline, Profile | Error>>(new Map());

function profileOf(side: number): Profile | undefined {
  const known = profiles.value.get(show.value.timelines[side]);
  return known instanceof Error ? undefined : known;
}

/** Returns the function that stops it. */
function profileAll(): () => void {
  const { timelines } = show.value;
  const stop = new AbortController();
  for (const timeline of timelines.filter((each) => !profiles.peek().has(each) && !isBlank(each.design))) {
    const note = (outcome: Profile | Error | null): void => {
      const others = [...profiles.value].filter(([each]) => timelines.includes(each));
      if (outcome) profiles.value = new Map([...others, [timeline, outcome]]);
    };
    hire((tasks) => tasks.profile(packParcel(timeline.design), timeline.setup), stop.signal).then(note, note);
  }
  return () => stop.abort();
}

/** A name, a bar in parts, and a figure. Shares are of 1. */
function Gauge(props: {
  name: string;
  parts: readonly (readonly [kind: string, share: number])[];
  figure: string;
}): VNode {
  return (
    <>
      <span>{props.name}</span>
      <span class="meter">
        {props.parts.map(([kind, share]) => (
          <span key={kind} class={kind} style={{ width: `${100 * share}%` }} title={`${kind}: ${percent(share)}`} />
        ))}
      </span>
      <span>{props.figure}</span>
    </>
  );
}

function Inside({ side, reactor, cycles }: { side: number; reactor: ReactorProfile; cycles: number }): VNode {
  return (
    <>
      {reactor.waldos.map((waldo) => (
        <div key={waldo.colour} class="gauge">
          <Gauge
            name={capitalised(waldo.colour)}
            parts={SHARES.map((kind) => [kind, waldo[kind] / Math.max(cycles, 1)])}
            figure={`${grouped(waldo.stalled)} stalled`}
          />
        </div>
      ))}
      <p class="key">
        {SHARES.map((kind) => (
          <span key={kind} class={kind}>
            {kind === 'empty' ? 'walking empty' : kind}
          </span>
        ))}
      </p>
      {reactor.idleSymbols.length === 0 && <p class="hint">Every symbol acts.</p>}
      <ol class="list">
        {reactor.idleSymbols.map((symbol, index) => (
          <li key={index}>
            <Button
              onClick={() =>
                singleOut(
                  symbol,
                  [0, 1].map((each) => (each === side ? drawSpotlight(symbol) : undefined)),
                )
              }
            >
              {capitalised(memberName(symbol))} at {cellName(symbol)}{' '}
              {symbol.reached ? 'changes nothing' : 'is never reached'}
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}

function Loads({ side, profile }: { side: number; profile: Profile }): VNode {
  return (
    <ol class="list">
      {profile.reactors.map(({ number, building, load }) => (
        <li key={number}>
          <Button class="gauge" aria-current={building === focusOf(side)} onClick={() => enter(side, number)}>
            <Gauge
              name={`Reactor ${number}`}
              parts={[[building === profile.bottleneck?.building ? 'bottleneck' : 'load', load]]}
              figure={`${percent(load)} busy`}
            />
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Side({ side }: { side: number }): VNode | null {
  const { timelines } = scouted();
  if (!timelines[side]) return null;
  const { design, result } = timelines[side];
  const profile = profiles.value.get(timelines[side]);
  if (isBlank(design)) return <p class="hint">There is nothing to profile yet.</p>;
  if (!profile) return <p class="hint">Profiling…</p>;
  if (profile instanceof Error) return <p>The profile failed: {profile.message}.</p>;
  const reactor = profile.reactors.find(({ building }) => building === focusOf(side));
  return (
    <>
      <h2>
        {timelines.length > 1 && result ? `${['Left', 'Right'][side]}: ${verdictOf(result)}` : 'Where the cycles go'}
      </h2>
      {summarizeProfile(profile).map((text) => (
        <p key={text} class={text === profile.bottleneck?.sentence ? 'bottleneck' : undefined}>
          {capitalised(text)}
        </p>
      ))}
      {design.level.kind !== 'research' && <Loads side={side} profile={profile} />}
      {reactor && <Inside side={side} reactor={reactor} cycles={profile.cycles} />}
    </>
  );
}

function Profiles(): VNode {
  useSignalEffect(profileAll);
  return (
    <>
      <Side side={0} />
      <Side side={1} />
      {show.value.timelines.some((_, side) => profileOf(side)) && (
        <p class="hint">{place.value > 0 ? HEAT_LEGEND : 'Go into a reactor for its heat map.'}</p>
      )}
    </>
  );
}

export const PROFILE: Panel = { name: 'profile', about: 'Where the cycles go', Aside: Profiles, heat: profileOf };
