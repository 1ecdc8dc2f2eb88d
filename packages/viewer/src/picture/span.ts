// Which ticks a clip shows when the user does not say.
import type { BuildingView, View } from '@waldo/sim';
import type { Timeline } from '../replay/timeline.js';

/** The ticks of a clip, both ends included. Tick 1 is the first. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** Whether its end leads on to its start. */
  readonly isLoop?: boolean;
}

/** The most that a user may ask for. */
export const MOST_CLIP_TICKS = 2000;
const LONGEST_LOOP = 500;
/** A clip of a run with no loop. */
const EXCERPT_TICKS = 150;
const TICKS_BEFORE_FAILURE = 40;
const SURVEYED_TICKS = 3000;

/** What must be the same at both ends of a loop. Pipes may fill and waste may pile up, so later tests compare less. */
const LIKENESSES: readonly ((building: BuildingView) => unknown)[] = [
  ({ reactor, pipes }) => [reactor, pipes],
  ({ reactor }) => reactor,
  ({ reactor }) => reactor?.waldos.map((waldo) => ({ ...waldo, holding: waldo.holding !== null })),
];

/** What is noted of one tick. */
interface Glimpse {
  /** For each likeness, a number that ticks share if they look alike. */
  readonly looks: readonly number[];
  /** Where each waldo is, and which outputs have just taken a molecule. */
  readonly events: readonly string[];
}

function eventsOf({ buildings }: View, earlier: View): string[] {
  return buildings.flatMap(({ reactor, quotas }, index) => [
    ...(reactor?.waldos ?? []).map(({ colour, column, row }) => `${index} ${colour} ${column},${row}`),
    ...quotas.flatMap(({ count }, inlet) =>
      count > earlier.buildings[index].quotas[inlet].count ? [`${index} inlet ${inlet}`] : [],
    ),
  ]);
}

/** A glimpse of each tick from 0, but for the run's last, which is cut short. */
function survey(timeline: Timeline, focus: number | null): Glimpse[] {
  const numbers = new Map<string, number>();
  const numberOf = (look: unknown): number => {
    const text = JSON.stringify(look);
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return numbers.get(text) as number;
  };
  const shown = (view: View): View => (focus === null ? view : { ...view, buildings: [view.buildings[focus]] });
  let earlier = shown(timeline.view(0));
  return Array.from({ length: Math.min(timeline.lastTick, SURVEYED_TICKS) }, (_, tick) => {
    const view = shown(timeline.view(tick));
    const events = eventsOf(view, earlier);
    earlier = view;
    const lookOf = (likeness: (typeof LIKENESSES)[number]): number =>
      numberOf(view.buildings.map((building) => numberOf(likeness(building) ?? null)));
    return { looks: LIKENESSES.map(lookOf), events };
  });
}

/** What happens in both halves of the survey, and so is part of neither the start-up nor a special ending. */
function steadyEvents(glimpses: readonly Glimpse[]): Set<string> {
  const half = Math.floor(glimpses.length / 2);
  const early = new Set(glimpses.slice(0, half).flatMap(({ events }) => events));
  return new Set(glimpses.slice(half).flatMap(({ events }) => events.filter((event) => early.has(event))));
}

/**
 * For each tick, the first at which all steady events have happened again. So a wait is not taken for a loop, nor is
 * one branch of a program that sorts its inputs.
 */
function roundEnds(glimpses: readonly Glimpse[]): number[] {
  const next = new Map([...steadyEvents(glimpses)].map((event) => [event, Infinity]));
  const ends: number[] = [];
  for (let tick = glimpses.length - 1; tick >= 0; tick--) {
    ends[tick] = Math.max(tick + 1, ...next.values());
    for (const event of glimpses[tick].events) if (next.has(event)) next.set(event, tick);
  }
  return ends;
}

/** The first loop of the commonest length. */
function steadyLoop(looks: readonly number[], ends: readonly number[]): Span | null {
  const startsByLength = new Map<number, number[]>();
  for (const [start, look] of looks.entries()) {
    const length = looks.indexOf(look, ends[start]) - start;
    if (length > 0 && length <= LONGEST_LOOP)
      startsByLength.set(length, [...(startsByLength.get(length) ?? []), start]);
  }
  const [commonest] = [...startsByLength].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a - b);
  if (!commonest) return null;
  const [length, [start]] = commonest;
  return { from: start + 1, to: start + length, isLoop: true };
}

/** The ticks up to a failure, else one steady loop of what is in `focus`, else the start of the run. */
export function chooseSpan(timeline: Timeline, focus: number | null): Span {
  timeline.finish();
  const { lastTick, design } = timeline;
  if (timeline.failure()) return { from: Math.max(1, lastTick - TICKS_BEFORE_FAILURE + 1), to: lastTick };
  const glimpses = survey(timeline, design.level.kind === 'research' ? null : focus);
  const ends = roundEnds(glimpses);
  for (const likeness of LIKENESSES.keys()) {
    const loop = steadyLoop(
      glimpses.map(({ looks }) => looks[likeness]),
      ends,
    );
    // A run that has come to a standstill repeats every tick.
    if (loop && loop.to > loop.from) return loop;
  }
  return { from: 1, to: Math.min(lastTick, EXCERPT_TICKS) };
}
