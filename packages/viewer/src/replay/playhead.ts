import { type Moment, momentAtStep, PHASES, stepNumber } from './frame.js';

/** A stretch of playing. Times are in ticks, with fractions for the moves between them. */
interface Flight {
  readonly from: number;
  /** Infinite while playing, since the run's known length may still grow. */
  readonly to: number;
  readonly startedAt: number;
  readonly ticksPerSecond: number;
}

/** How fast the move of a single step is shown. */
const GLIDE_TICKS_PER_SECOND = 6;

/**
 * Where a replay stands. While it plays, that is worked out from the clock alone, so a slow machine shows fewer moments
 * of the same run. Clock readings are in milliseconds.
 */
export class Playhead {
  lastTick = 0;
  playing = false;
  private resting: Moment = { tick: 0, phase: 'move' };
  private flight: Flight | null = null;

  constructor(public speed: number) {}

  /** Whether the moment changes as time passes. */
  get moving(): boolean {
    return this.flight !== null;
  }

  /** Comes to rest if the flight is over. */
  moment(now: number): Moment {
    if (!this.flight) return this.resting;
    const time = this.timeAt(now);
    if (time >= Math.min(this.flight.to, this.lastTick)) {
      this.seek({ tick: time, phase: 'move' });
      return this.resting;
    }
    const tick = Math.floor(time) + 1;
    return { tick, phase: 'move', progress: Math.max(time - (tick - 1), Number.EPSILON) };
  }

  seek({ tick, phase }: Moment): void {
    this.resting = momentAtStep(Math.min(Math.max(stepNumber({ tick, phase }), 0), this.lastTick * PHASES.length));
    this.flight = null;
    this.playing = false;
  }

  /** At the end, starts again. */
  play(now: number): void {
    const time = this.timeAt(now);
    const from = time >= this.lastTick ? 0 : time;
    this.flight = { from, to: Number.POSITIVE_INFINITY, startedAt: now, ticksPerSecond: this.speed };
    this.playing = true;
  }

  /** Finishes the move that is under way. */
  pause(now: number): void {
    this.seek(this.moment(now));
  }

  setSpeed(speed: number, now: number): void {
    this.moment(now);
    this.speed = speed;
    if (this.playing) this.play(now);
  }

  /** Goes to the end of the tick `count` on, where the tick under way counts as the first. */
  stepTicks(count: number, now: number): void {
    const { tick, phase } = this.moment(now);
    this.seek({ tick: tick + count - (count > 0 && phase !== 'move' ? 1 : 0), phase: 'move' });
  }

  stepPhases(count: number, now: number): void {
    this.seek(momentAtStep(Math.max(0, stepNumber(this.moment(now)) + count)));
  }

  /** Shows the move that led to where it rests, if one did. */
  glide(now: number): void {
    const { tick, phase } = this.resting;
    if (phase !== 'move' || tick === 0) return;
    this.flight = { from: tick - 1, to: tick, startedAt: now, ticksPerSecond: GLIDE_TICKS_PER_SECOND };
  }

  private timeAt(now: number): number {
    if (!this.flight) return this.resting.tick - (this.resting.phase === 'move' ? 0 : 1);
    const { from, to, startedAt, ticksPerSecond } = this.flight;
    return Math.min(to, this.lastTick, from + (Math.max(0, now - startedAt) / 1000) * ticksPerSecond);
  }
}
