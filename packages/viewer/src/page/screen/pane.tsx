// One run on the page: its caption, its picture and the story of the tick.
import { useSignal } from '@preact/signals';
import { capitalised, reactorNumber, withoutTick } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { withHeat } from '../../art/heat.js';
import { overworldScene } from '../../art/overworld.js';
import { bylineOf, verdictOf } from '../../art/poster.js';
import { reactorScene } from '../../art/reactor.js';
import type { Scene } from '../../art/scene.js';
import { regionOf, WHOLE_MAP } from '../../art/terrain.js';
import { isBlank } from '../../replay/blank.js';
import type { Frame } from '../../replay/frame.js';
import { remarksOn } from '../../replay/remarks.js';
import { isChanged } from '../../shelf/entry.js';
import { needsFix, startFix } from '../panels/fix.js';
import { panel } from '../panels/index.js';
import { Layer } from '../parts/art.js';
import { Button } from '../parts/widgets.js';
import { isBehind, jump, moment, START, scouted, transport } from '../state/player.js';
import { enter, focusOf, other, place, show, solution } from '../state/sight.js';
import { spotlight } from '../state/spotlight.js';
import { Story } from './story.js';

/** More would hide the programs, so a reactor with more edits is marked only beside their list. */
const MOST_MARKED_EDITS = 14;

function Caption({ side }: { side: number }): VNode | null {
  const timeline = scouted().timelines.at(side);
  if (!timeline) return null;
  const { design, setup, result } = timeline;
  const isEmpty = isBlank(design) && result?.outcome !== 'complete';
  const failure = !isEmpty && show.value.failureOf(side);
  return (
    <>
      <div class="caption">
        <strong class={isEmpty || !result ? 'quiet' : result.outcome}>
          {isEmpty ? 'No solution yet' : result ? verdictOf(result) : 'Running…'}
        </strong>
        {side === 0 && needsFix.value && panel.value.name !== 'fix' && (
          <Button id="start-fix" title="Look for the fewest edits that make it work in today's game" onClick={startFix}>
            Fix
          </Button>
        )}
        <b>{setup.rules === 'legacy' ? 'Legacy rules' : 'Current rules'}</b>
        {isChanged((side > 0 && other.value) || solution.value) && <em>Edited</em>}
        <span>
          <bdi>{bylineOf(design)}</bdi>
        </span>
      </div>
      <div class="remarks">
        {failure && result && result.outcome !== 'complete' && (
          <Button class="failure" title="Go to the failure" onClick={() => jump(failure)}>
            {capitalised(withoutTick(result.message.split('\n')[0]))}.
          </Button>
        )}
        {remarksOn(timeline).map(({ kind, text }) => (
          <span key={text} class={kind}>
            {text}
          </span>
        ))}
      </div>
    </>
  );
}

/** The picture in each shape that it can take. */
function useScenes(side: number): Scene[] {
  const [runs, focus, { marksAll, stage, heat }] = [show.value, focusOf(side), panel.value];
  const [profile, number] = [heat?.(side), place.value];
  return useMemo(() => {
    const { timelines, difference } = runs;
    const [{ design }, marks] = [timelines[side], difference.marks[side]];
    const region = stage ? WHOLE_MAP : regionOf(timelines.map((each) => each.design));
    if (focus === null) return [overworldScene(design, marks, region)];
    const isMarked =
      marksAll || difference.changes.filter((change) => change.place === number).length <= MOST_MARKED_EDITS;
    return (['wide', 'tall'] as const).map((aspect) =>
      withHeat(reactorScene(design, focus, aspect, isMarked ? marks : []), profile, focus),
    );
  }, [runs, side, focus, marksAll, stage, profile, number]);
}

function Overlay({ side, scene }: { side: number; scene: Scene }): VNode {
  const art = spotlight.value?.art[side] ?? panel.value.overlay?.(side);
  return <Layer class="overlay" transform={`translate(${scene.origin.x} ${scene.origin.y})`} art={art} />;
}

function Stage({ side, frame }: { side: number; frame: Frame }): VNode {
  const ref = useRef<SVGSVGElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = (): void => {
      size.value = ref.current?.getBoundingClientRect() ?? size.value;
    };
    // An SVG element has no box of its own to observe.
    const observer = new ResizeObserver(measure);
    observer.observe(ref.current?.parentElement as Element);
    measure();
    return () => observer.disconnect();
  }, [size, panel.value]);
  const scale = ({ width, height }: Scene): number => Math.min(size.value.width / width, size.value.height / height);
  const scene = useScenes(side).reduce((best, each) => (scale(each) > scale(best) ? each : best));
  const { design } = show.value.timelines[side];
  const [focus, editing] = [focusOf(side), side === 0 ? panel.value.stage?.() : undefined];
  const onClick = ({ target }: MouseEvent): void => {
    const building = (target as Element).closest<SVGElement>('[data-reactor]')?.dataset.reactor;
    if (building) enter(side, reactorNumber(design, Number(building)));
  };
  const behaviour = editing
    ? { ...editing, role: 'application' as const, tabindex: 0 }
    : { onClick, role: 'img' as const };
  return (
    <svg
      class="stage"
      ref={ref}
      viewBox={`0 0 ${scene.width} ${scene.height}`}
      aria-label={focus === null ? 'The overworld' : `Reactor ${reactorNumber(design, focus)}`}
      {...behaviour}
    >
      <g>
        {scene.layers(frame).map((layer, index) => (
          <Layer key={index} art={layer} />
        ))}
      </g>
      <Overlay side={side} scene={scene} />
    </svg>
  );
}

function Run({ side }: { side: number }): VNode | null {
  const timeline = scouted().timelines.at(side);
  if (!timeline) return null;
  const focus = focusOf(side);
  const frame = timeline.frame(isBehind.value ? START : moment.value, focus);
  return (
    <>
      <Stage side={side} frame={frame} />
      {/* A screen reader hears each step, but is spared a run at speed. */}
      <ul class="story" aria-live={transport.value.playing ? 'off' : 'polite'}>
        <Story design={timeline.design} frame={frame} focus={focus} />
      </ul>
    </>
  );
}

export function Pane({ side }: { side: number }): VNode {
  return (
    <section class="pane">
      <Caption side={side} />
      <Run side={side} />
    </section>
  );
}
