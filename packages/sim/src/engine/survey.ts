import { Grid } from '../kernel/cells.js';
import { HEADER, Header, NEVER, Survey as Record, Step, Track as TrackRecord } from '../kernel/layout.js';
import { recordOfStep, stepOf } from '../kernel/survey.js';
import { allocate } from './allocate.js';
import type { Machine } from './machine.js';
import { cellOfSite, colourOfSite } from './program.js';
import type { Residence } from './residence.js';

/** The fork of a site that no waldo reached. It is later than any other. */
export const UNREACHED = NEVER;

/** Where one waldo went during a run, as a graph of steps: see `stepOf`. 0 is no step. */
export class Track {
  constructor(
    private readonly residence: Residence,
    private readonly record: TrackRecord,
  ) {}

  private get track(): TrackRecord {
    this.residence.enter();
    return this.record;
  }

  get length(): number {
    return TrackRecord.length[this.track];
  }

  /** Steps count in the order in which they were first taken. */
  stepAt(index: number): number {
    return TrackRecord.steps[this.track + index];
  }

  forkBefore(cell: number): number {
    return TrackRecord.reached[this.track + cell];
  }

  enters(cell: number, heading: number): boolean {
    return Step.isTaken[recordOfStep(this.track, stepOf(cell, heading))] !== 0;
  }

  /** The step after this one, or before it. */
  beside(step: number, onwards: boolean): number {
    const record = recordOfStep(this.track, step);
    return onwards ? Step.next[record] : Step.previous[record];
  }

  /** The other one, where the path forks or joins. */
  alsoBeside(step: number, onwards: boolean): number {
    const record = recordOfStep(this.track, step);
    return onwards ? Step.otherNext[record] : Step.otherPrevious[record];
  }

  /** The other waldo's step at that moment. */
  partnerOf(step: number): number {
    return Step.partner[recordOfStep(this.track, step)];
  }
}

/**
 * What a run shows: each waldo's track, and a fork from shortly before each site is first reached. An edit
 * changes nothing until a waldo gets to it, so a candidate is run from there. The forks are numbered from 0, the start.
 */
export class Survey {
  /** Red's and blue's, for each of the machine's reactors. */
  readonly tracks: readonly (readonly Track[])[];
  private readonly record: number;

  /** The machine must not have run yet. */
  constructor(private readonly machine: Machine) {
    const start = machine.fork();
    const survey = allocate(Record.SIZE);
    const tracks = allocate(2 * machine.reactors.length * TrackRecord.SIZE);
    this.record = survey;
    Header.survey[HEADER] = survey;
    Record.forks[survey] = start;
    Record.tracks[survey] = tracks;
    this.tracks = machine.reactors.map((_, index) =>
      [0, 1].map((colour) => {
        const track = tracks + (2 * index + colour) * TrackRecord.SIZE;
        TrackRecord.reached.fill(UNREACHED, track, track + Grid.Size);
        return new Track(machine.residence, track);
      }),
    );
  }

  private get survey(): number {
    this.machine.residence.enter();
    return this.record;
  }

  /** Runs a solution of so many symbols afresh, for at most so many ticks, which must show all that it does. */
  take(ticks: number, symbols: number): void {
    this.machine.residence.enter();
    this.machine.kernel.takeSurvey(ticks, symbols);
  }

  get metAllSymbols(): boolean {
    return Record.unseenSymbols[this.survey] === 0;
  }

  /** The last fork that an edit at a site of the nth reactor leaves as it was, or `UNREACHED`. */
  forkBefore(reactor: number, site: number): number {
    const reached = this.tracks[reactor][colourOfSite(site)].forkBefore(cellOfSite(site));
    return Math.min(reached, Record.beyond[this.record]);
  }

  rewind(fork: number): void {
    this.machine.restore(Record.forks[this.survey + fork]);
  }
}
