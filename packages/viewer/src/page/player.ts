import type { Design } from '@waldo/sim';
import type { Shape } from '../art/reactor.js';
import { regionOf } from '../art/terrain.js';
import type { Moment } from '../replay/frame.js';
import { type Choice, type Link, writeLink } from '../replay/link.js';
import { Playhead } from '../replay/playhead.js';
import { type RunSettings, runSetup } from '../replay/setup.js';
import { arePair } from '../replay/shelf.js';
import type { Landmark } from '../replay/timeline.js';
import { offerChoices } from './choices.js';
import { showEdits, showLandmarks, showMoment, showPlaces } from './dashboard.js';
import { byId } from './dom.js';
import { Pane } from './pane.js';
import { type Show, scouting, stageShow } from './show.js';

/** In ticks a second. */
export const SPEEDS = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000];
const FIRST_SPEED = 4;
/** Browsers limit how often a page may rewrite its address. */
const LINK_DELAY_MILLISECONDS = 150;
/** Nearly every run is scouted whole in the first slice, before anything is drawn. */
const FIRST_SLICE_MILLISECONDS = 150;
const SLICE_MILLISECONDS = 15;

/** Holds the runs that are on show and the playhead that they share, and keeps the page in step with them. */
export class Player {
  readonly playhead = new Playhead(FIRST_SPEED);
  panes: Pane[] = [];
  show: Show | null = null;
  /** Numbered from 1; 0 is the overworld. */
  private reactor = 0;
  private outputTicks: number[] = [];
  private frameRequest = 0;
  private linkTimer = 0;

  constructor(
    private readonly settings: RunSettings,
    private readonly designs: readonly Design[],
  ) {}

  /** Shows what a link names. Without a tick it opens where two runs part, or else at the start. */
  open(link: Partial<Link>): void {
    const solution = link.solution ?? this.show?.choice.solution ?? 0;
    const same = this.show?.choice.solution === solution ? this.show.choice : null;
    const versus = link.versus === undefined ? (same?.versus ?? null) : link.versus;
    const choice: Choice = {
      solution,
      rules: link.rules ?? same?.rules ?? runSetup(this.designs[solution], this.settings).rules,
      versus: typeof versus === 'number' && !arePair(this.designs[solution], this.designs[versus]) ? null : versus,
    };
    const show = JSON.stringify(choice) === JSON.stringify(same) && this.show ? this.show : this.stage(choice);
    const opening = link.tick === undefined ? show.parting : null;
    this.look(link.reactor ?? opening?.reactor ?? (same ? this.reactor : 0));
    this.seek({ tick: link.tick ?? opening?.tick ?? 0, phase: link.phase ?? opening?.phase ?? 'move' });
  }

  get moment(): Moment {
    return this.playhead.moment(performance.now());
  }

  get link(): string {
    const { tick, phase } = this.moment;
    return this.show ? writeLink({ ...this.show.choice, tick, phase, reactor: this.reactor }) : '';
  }

  /** Enters the reactor of that number, or with 0 goes out to the overworld. */
  look(reactor = this.reactor): void {
    const designs = this.panes.map(({ timeline }) => timeline.design);
    const reactors = Math.max(...designs.map((design) => design.reactors));
    const research = designs[0].level.kind === 'research';
    this.reactor = research ? 1 : ([reactor, this.reactor].find((number) => number <= reactors) ?? 0);
    byId('places').hidden = research;
    showPlaces(reactors, this.reactor, (next) => this.look(next));
    const shape: Shape = window.innerWidth / this.panes.length > window.innerHeight * 1.1 ? 'wide' : 'tall';
    for (const pane of this.panes) pane.look(this.reactor, shape, regionOf(designs));
    this.draw();
  }

  /** A moment that the scouting has not got to yet is waited for. */
  seek(moment: Moment): void {
    if (this.show && moment.tick > this.playhead.lastTick) {
      for (const timeline of this.show.timelines) timeline.reaches(moment.tick);
      this.showExtent(this.show);
    }
    this.steer((playhead) => playhead.seek(moment));
  }

  jump(landmark: Landmark): void {
    this.look(landmark.reactor);
    this.seek(landmark);
  }

  /** Moves the playhead, and shows the result at once. */
  steer(move: (playhead: Playhead, now: number) => void): void {
    move(this.playhead, performance.now());
    this.draw();
  }

  private stage(choice: Choice): Show {
    const show = stageShow(this.settings, this.designs, choice);
    this.show = show;
    this.outputTicks = [];
    this.panes = show.timelines.map(
      (timeline, side) => new Pane(timeline, show.marks[side], (next) => this.look(next)),
    );
    this.playhead.seek({ tick: 0, phase: 'move' });
    const { name } = this.designs[choice.solution].level;
    document.title = `${name} · Waldo`;
    byId('level').textContent = name;
    byId('panes').replaceChildren(...this.panes.map(({ root }) => root));
    offerChoices(this.designs, choice, (next) => {
      const stays = next.rules !== undefined || (next.versus === null && next.solution === undefined);
      this.open(stays ? { ...this.moment, ...next } : next);
    });
    showEdits(show);
    this.scout(show, scouting(show), FIRST_SLICE_MILLISECONDS);
    return show;
  }

  /** Works ahead in short slices, so that the page can be used at once however long the run is. */
  private scout(show: Show, work: Generator<number | null>, milliseconds: number): void {
    if (show !== this.show) return;
    const until = performance.now() + milliseconds;
    let step = work.next();
    for (; !step.done; step = work.next()) {
      if (step.value !== null) this.outputTicks.push(step.value);
      if (performance.now() > until) break;
    }
    this.showExtent(show);
    byId('transport').ariaBusy = String(!step.done);
    if (!step.done) setTimeout(() => this.scout(show, work, SLICE_MILLISECONDS));
  }

  private showExtent(show: Show): void {
    this.playhead.lastTick = Math.max(...show.timelines.map(({ lastTick }) => lastTick));
    for (const pane of this.panes) pane.showVerdict();
    showLandmarks(show, this.playhead.lastTick, this.outputTicks);
  }

  private draw(): void {
    const { moment } = this;
    for (const pane of this.panes) pane.draw(moment);
    showMoment(moment, this.playhead);
    cancelAnimationFrame(this.frameRequest);
    clearTimeout(this.linkTimer);
    if (this.playhead.moving) this.frameRequest = requestAnimationFrame(() => this.draw());
    else this.linkTimer = window.setTimeout(() => history.replaceState(null, '', this.link), LINK_DELAY_MILLISECONDS);
  }
}
