// Moves the playhead that the runs on show share. Long runs are worked through in slices, so the page is never held up.
import { batch, computed, signal } from '@preact/signals';
import { MAX_CYCLES } from '@waldo/sim';
import type { Moment } from '../../replay/frame.js';
import { Playhead } from '../../replay/playhead.js';
import type { Show } from '../../replay/show.js';
import type { Landmark } from '../../replay/timeline.js';
import { arePair, designOf, type Entry } from '../../shelf/entry.js';
import { session } from './session.js';
import { atHome, look, opened, type Sight, show, sight } from './sight.js';

/** In ticks a second. */
export const SPEEDS = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000];
const FIRST_SPEED = 4;
/** Nearly every run is scouted whole in the first slice, before anything is drawn. */
const SLICE_MILLISECONDS = { first: 60, later: 15 };
export const START: Moment = { tick: 0, phase: 'move' };
export const END: Moment = { tick: MAX_CYCLES + 1, phase: 'move' };

/** Something that was asked for, and must wait for a run. */
interface Request {
  /** Where it leads, if that is known. */
  readonly moment?: Moment;
  /** Does a little of the work, and returns whether all is done. */
  ready(): boolean;
  fulfil(): void;
}

const playhead = new Playhead(FIRST_SPEED);
/** Where the playhead stood at an edit. It stays there even if the run now ends sooner. */
let heldTick = 0;
let frameRequest = 0;
let workTimer = 0;
const request = signal<Request | null>(null);
const slices = signal(0);

/** The playhead, as it was when it was last read. */
export const transport = signal({ moment: START, playing: false, moving: false, speed: FIRST_SPEED, lastTick: 0 });
export const moment = computed(() => transport.value.moment);

/** The moment that a link should name: the one that is being waited for, or else the one on show. */
export const wantedMoment = computed(() => request.value?.moment ?? moment.value);

/** The show, for whatever must be drawn again as more of it becomes known. */
export function scouted(): Show {
  void slices.value;
  return show.value;
}

/** How the left run ends, or null until that is known. */
export const result = computed(() => scouted().timelines[0].result);

/** Whether the playhead stands further than a run has been worked through, as it may after an edit. */
export const isBehind = computed(() => scouted().nearest(moment.value.tick) < moment.value.tick);
export const isWaiting = computed(() => request.value !== null || isBehind.value);

function readPlayhead(): void {
  const now = performance.now();
  playhead.lastTick = Math.max(show.value.lastTick, heldTick);
  // Play that outruns the simulator goes on from as far as that has got.
  const { tick } = playhead.moment(now);
  const wasPlaying = playhead.playing || transport.value.playing;
  const reached = wasPlaying ? show.value.nearest(tick) : tick;
  if (reached < tick) {
    playhead.seek({ tick: reached, phase: 'move' });
    playhead.play(now);
  }
  const moment = playhead.moment(now);
  const { playing, moving, speed, lastTick } = playhead;
  transport.value = { moment, playing, moving, speed, lastTick };
  cancelAnimationFrame(frameRequest);
  if (moving) frameRequest = requestAnimationFrame(readPlayhead);
}

function work(milliseconds: number): void {
  clearTimeout(workTimer);
  const [runs, asked] = [show.value, request.value];
  const step = (): boolean => {
    if (asked) return asked.ready();
    if (runs.approach(playhead.moment(performance.now()).tick)) runs.scout();
    return runs.scouted;
  };
  const until = performance.now() + milliseconds;
  let done = step();
  while (!done && performance.now() < until) done = step();
  if (!done || !runs.scouted) workTimer = window.setTimeout(() => work(SLICE_MILLISECONDS.later));
  batch(() => {
    slices.value++;
    if (asked && done) {
      request.value = null;
      asked.fulfil();
    }
    readPlayhead();
  });
}

/** Fulfils a request once the runs are ready for it. Meanwhile the page says that it is working, and can be used. */
export function when(asked: Request): void {
  request.value = asked;
  work(SLICE_MILLISECONDS.first);
}

/** Moves the playhead and shows the result at once, in place of whatever was being waited for. */
export function steer(move: (playhead: Playhead, now: number) => void): void {
  batch(() => {
    request.value = null;
    playhead.lastTick = Math.max(show.value.lastTick, heldTick);
    move(playhead, performance.now());
    if (playhead.moment(performance.now()).tick <= show.value.lastTick) heldTick = 0;
    transport.value = { ...transport.value, playing: playhead.playing };
    readPlayhead();
  });
}

export function setSpeed(speed: number): void {
  playhead.setSpeed(speed, performance.now());
  readPlayhead();
}

export function seek(moment: Moment): void {
  when({
    moment,
    ready: () => show.value.approach(moment.tick),
    fulfil(): void {
      for (const timeline of show.value.timelines) timeline.reaches(moment.tick);
      steer((playhead) => playhead.seek(moment));
    },
  });
}

export function jump(landmark: Landmark): void {
  look(landmark.reactor);
  seek(landmark);
}

export function jumpToParting(place?: number): void {
  const runs = show.value;
  when({
    ready(): boolean {
      if (runs.parting === undefined) runs.scout();
      return runs.parting !== undefined;
    },
    fulfil: () => runs.parting && jump({ ...runs.parting, reactor: place ?? runs.parting.reactor }),
  });
}

/** Changes what is given, and keeps the rest where it can. Without a moment it opens where two runs part, or at the start. */
export function open(changes: Partial<Sight>, at?: Moment): void {
  const before = opened.value;
  const solution = changes.solution ?? before?.solution;
  if (!solution) return;
  const kept = solution.id === before?.solution.id ? before : null;
  const { versus = kept?.versus ?? null, rules = kept?.rules ?? session.value.settings.rules } = changes;
  const { place = kept?.place ?? 0, panel = before?.panel ?? 'watch' } = changes;
  const stands = versus === null || versus === 'rules' || arePair(designOf(solution), designOf(versus));
  batch(() => {
    const horizon = at && at.tick < END.tick ? at.tick : 0;
    opened.value = { solution, versus: stands ? versus : null, rules, place, panel, horizon };
    atHome.value = false;
    heldTick = 0;
    steer((playhead) => playhead.seek(START));
    if (at) seek(at);
    else jumpToParting(changes.place);
    work(SLICE_MILLISECONDS.first);
  });
}

/** The same, at the moment that is on show. */
export function reopen(changes: Partial<Sight>): void {
  open(changes, { tick: wantedMoment.value.tick, phase: wantedMoment.value.phase });
}

/** Shows a solution that has just been edited, and leaves the playhead where it is. */
export function rerun(solution: Entry, place: number): void {
  batch(() => {
    heldTick = moment.value.tick;
    request.value = null;
    opened.value = { ...sight.value, solution, place, horizon: heldTick };
    work(SLICE_MILLISECONDS.first);
  });
}

export function pause(): void {
  if (playhead.playing) steer((playhead, now) => playhead.pause(now));
}
