import type { BuildingSpec, Level } from '@waldo/sim';
import { formulaOfGraph, listFormulas } from '../chemistry/graph.js';
import { type Amount, moleculesIn, type Reaction } from '../chemistry/reactions.js';
import { Catalogue, type Species } from '../chemistry/species.js';
import { type Inlet, inletsOf, type Plot, presetPlan } from '../overworld/plan.js';
import { contentsOf } from '../reactor/sub-level.js';
import { type Mix, type Operation, WASTE } from './operations.js';
import { intervalsAfter } from './pace.js';
import { FLOWSHEETS } from './tuning.js';

/** What goes through one pipe. */
export interface Stream {
  /** The preset that it leaves, or null if it leaves a step. */
  readonly source: Plot | null;
  /** Null for waste that is only fit for a recycler. */
  readonly mix: Mix | null;
  /** Streams of one group are joined by reactors, so that their rates keep these proportions. */
  readonly group: number;
  readonly rate: number;
  /** The fewest ticks from one molecule to the next, as the inputs and the reactors of its group allow. */
  readonly interval: number;
  /** Where the level's fixed pipe takes it, if to a reactor. */
  readonly boundTo: Inlet | null;
  /** Whether no step takes it. */
  readonly open: boolean;
  /** For a pipe that feeds back: the preset reactor that has to send it, and by which zone. */
  readonly feedback?: { readonly plot: Plot; readonly zone: number };
}

/** A reactor that the player may place, or one that the level has placed. */
export interface ReactorChoice {
  readonly spec: BuildingSpec & { readonly role: 'reactor' };
  readonly preset: Plot | null;
}

/** An operation in a reactor. */
export interface PartialStep extends ReactorChoice {
  readonly operation: Operation;
  readonly work: number;
  /** See `Timekeeper`. */
  readonly ticks: number;
  /** For each feed of the operation and each of its outlets, the stream and the zone. */
  readonly inlets: readonly Port[];
  readonly outlets: readonly Port[];
  /** Whether its two streams have a common source, so that one of them may have to wait for the other. */
  readonly rejoins: boolean;
}

export interface Port {
  readonly stream: number;
  readonly zone: number;
}

/** A flowsheet as the search builds it: steps, each after those that feed it, and the streams between them. */
export interface PartialFlowsheet {
  readonly steps: readonly PartialStep[];
  readonly streams: readonly Stream[];
}

/** An output or a counter, with what it takes. */
export interface Target {
  readonly plot: Plot;
  readonly species: Species;
  readonly quota: number;
}

export function carriesOnly(mix: Mix | null, wanted: Species): boolean {
  return mix?.every(({ species }) => species === wanted) ?? false;
}

function isSameFlow(one: Stream, other: Stream): boolean {
  const isSameMix = other.mix?.every(({ species }) => carriesOnly(one.mix, species)) ?? false;
  return isSameMix && one.group === other.group && Math.abs(one.rate - other.rate) < 1e-6;
}

function boundTo(plot: Plot | null, outlet: number): Inlet | null {
  const to = plot?.connections[outlet].to;
  return to?.plot.spec.role === 'reactor' ? to : null;
}

/** Whether fixed pipes lead from one reactor to another. */
function leadsTo(from: Plot, to: Plot): boolean {
  const reached = new Set([from]);
  for (const { connections } of reached) for (const each of connections) if (each.to) reached.add(each.to.plot);
  return reached.has(to);
}

/** A production level, as a flowsheet sees it. */
export class Factory {
  readonly catalogue = new Catalogue();
  readonly plots: readonly Plot[];
  readonly outputs: readonly Target[];
  readonly counters: readonly Target[];
  readonly reactors: readonly ReactorChoice[];
  readonly mostReactors: number;
  readonly recyclerInlets: readonly Inlet[];
  /** How many molecules of waste the map has room for, in pipes that lead nowhere. */
  readonly dumpRoom: number;
  /** The flowsheet with no steps. */
  readonly start: PartialFlowsheet;

  constructor(readonly level: Level) {
    const { plots, terrain } = presetPlan(level);
    const targets = (role: 'output' | 'counter'): Target[] =>
      plots.flatMap((plot) => {
        const target = plot.spec.role === role ? plot.spec.target : null;
        return target?.count ? { plot, species: this.catalogue.of(target.molecule), quota: target.count } : [];
      });
    const choice = (spec: BuildingSpec, preset: Plot | null): ReactorChoice[] =>
      spec.role === 'reactor' ? [{ spec, preset }] : [];
    this.plots = plots;
    this.outputs = targets('output');
    this.counters = targets('counter');
    this.reactors = [
      ...plots.flatMap((plot) => choice(plot.spec, plot)),
      ...[...level.placeable.values()].flatMap((spec) => choice(spec, null)),
    ];
    this.mostReactors = Math.min(level.maxReactors, FLOWSHEETS.mostReactors);
    this.recyclerInlets = inletsOf(plots.filter(({ spec }) => spec.role === 'recycler'));
    this.dumpRoom = FLOWSHEETS.dumpShare * [...terrain.join('')].filter((cell) => cell === '.').length;
    const streams = plots.flatMap((source, group) => {
      if (source.spec.role !== 'input') return [];
      const kinds = contentsOf(source.spec.supply);
      const mix = kinds.map(({ molecule, count }) => ({ species: this.catalogue.of(molecule), count }));
      return mix.length > 0 && mix.length <= FLOWSHEETS.mostKinds
        ? { source, mix, group, rate: 1, interval: source.spec.delay, boundTo: boundTo(source, 0), open: true }
        : [];
    });
    this.start = { steps: [], streams: streams.slice(0, FLOWSHEETS.mostSources) };
  }

  get hasPresetReactors(): boolean {
    return this.reactors.some(({ preset }) => preset !== null);
  }

  /**
   * Where fixed pipes form a loop, a reactor may pass an input back to one that comes before it. Each of these flowsheets
   * has no steps, and counts on one such stream.
   */
  feedbackStarts(): PartialFlowsheet[] {
    const { streams } = this.start;
    return streams.flatMap((input) =>
      [0, 1].flatMap((zone) => {
        const plot = input.boundTo?.plot;
        const to = plot?.connections[zone] ? boundTo(plot, zone) : null;
        if (!plot || !to || input.mix?.length !== 1 || !leadsTo(to.plot, plot)) return [];
        return { steps: [], streams: [...streams, { ...input, source: null, boundTo: to, feedback: { plot, zone } }] };
      }),
    );
  }

  /** The reactors that could take these streams next. */
  reactorsFor({ steps, streams }: PartialFlowsheet, feeds: readonly number[]): ReactorChoice[] {
    const placed =
      steps.filter(({ preset }) => preset === null).length +
      this.reactors.filter(({ preset }) => preset !== null).length;
    return this.reactors.filter(
      ({ preset }) =>
        (preset === null ? placed < this.level.maxReactors : !steps.some((step) => step.preset === preset)) &&
        feeds.every((feed) => (streams[feed].boundTo?.plot ?? preset) === preset),
    );
  }

  /** For each output, the open stream that can serve it, or -1. */
  streamsForOutputs({ streams }: PartialFlowsheet): number[] {
    const chosen: number[] = [];
    for (const { species, plot } of this.outputs) {
      const serves = (stream: Stream, index: number): boolean =>
        stream.open && stream.boundTo === null && carriesOnly(stream.mix, species) && !chosen.includes(index);
      const fixed = streams.findIndex(
        (stream, index) => serves(stream, index) && stream.source?.connections[0].to?.plot === plot,
      );
      chosen.push(fixed >= 0 ? fixed : streams.findLastIndex(serves));
    }
    return chosen;
  }

  /** The share of `dumpRoom` that some streams of waste fill, given by their molecules. Recyclers take the largest. */
  dumped(streams: readonly number[]): number {
    const rest = streams.toSorted((a, b) => b - a).slice(this.recyclerInlets.length);
    return rest.reduce((total, molecules) => total + molecules, 0) / this.dumpRoom;
  }

  /** How many times each stream will have carried its species, once the outputs that it is joined to have their quotas. */
  throughputs(flowsheet: PartialFlowsheet): number[] {
    const { streams } = flowsheet;
    const served = this.streamsForOutputs(flowsheet).map((stream): Stream | undefined => streams[stream]);
    return streams.map(({ group, rate }) =>
      Math.max(
        0,
        ...served.map((each, output) => (each?.group === group ? (this.outputs[output].quota * rate) / each.rate : 0)),
      ),
    );
  }

  /** The streams that steps make and nothing needs, the largest first, with how many molecules each will have carried. */
  leftovers(flowsheet: PartialFlowsheet): { readonly stream: number; readonly molecules: number }[] {
    const served = this.streamsForOutputs(flowsheet);
    const throughputs = this.throughputs(flowsheet);
    return flowsheet.streams
      .flatMap(({ open, source, mix }, stream) =>
        open && source === null && !served.includes(stream)
          ? { stream, molecules: Math.ceil(throughputs[stream] * (mix?.[0].species.parts.length ?? 1)) }
          : [],
      )
      .sort((a, b) => b.molecules - a.molecules);
  }
}

/**
 * The flowsheet with one more step. `sent` is what each outlet gets for a molecule of the first feed. That feed enters by
 * `freeInlet` unless a fixed pipe decides, and the first outlet leaves by `firstZone`. Null if the step should feed
 * a stream back, and does not.
 */
export function extended(
  { steps, streams }: PartialFlowsheet,
  step: ReactorChoice & Pick<PartialStep, 'operation' | 'work' | 'ticks'>,
  feeds: readonly number[],
  sent: readonly number[],
  freeInlet: number,
  firstZone: number,
): PartialFlowsheet | null {
  const [first, second] = feeds.map((feed): Stream | undefined => streams[feed]) as [Stream, Stream | undefined];
  const scale = second === undefined ? 1 : (first.rate * step.operation.ratio) / second.rate;
  const { interval, slowed } = intervalsAfter(step.operation, step.ticks, first, second);
  const joined = streams.map((stream, index) => ({
    ...stream,
    interval: slowed(stream),
    ...(stream.group === second?.group && { group: first.group, rate: stream.rate * scale }),
    open: stream.open && !feeds.includes(index),
  }));
  const made = step.operation.mixes.map((mix, outlet) => ({
    source: null,
    mix,
    group: first.group,
    rate: first.rate * sent[outlet],
    interval: interval / sent[outlet],
    boundTo: boundTo(step.preset, outlet ^ firstZone),
    open: true,
  }));
  const firstInlet = first.boundTo?.inlet ?? (second?.boundTo ? 1 - second.boundTo.inlet : freeInlet);
  const inlets = feeds.map((stream, feed) => ({ stream, zone: feed ^ firstInlet }));
  const fedBack = joined.findIndex(({ feedback }) => feedback !== undefined && feedback.plot === step.preset);
  const back: Stream | undefined = joined[fedBack];
  const kept = back?.feedback && made[back.feedback.zone ^ firstZone];
  if (back !== undefined && !(kept && isSameFlow(kept, back))) return null;
  const all: Stream[] = joined;
  const outlets = made.map((stream, outlet) => ({
    stream: stream === kept ? fedBack : all.push(stream) - 1,
    zone: outlet ^ firstZone,
  }));
  return {
    steps: [...steps, { ...step, inlets, outlets, rejoins: first.group === second?.group }],
    streams: all,
  };
}

/** Such as `CH₄ → CH₃ + H`, with a reaction for each kind of a random stream. */
export function describeStep({ operation: { reactions } }: PartialStep): string {
  const side = (amounts: readonly Amount[]): string =>
    listFormulas(moleculesIn(amounts).map(({ graph }) => formulaOfGraph(graph)));
  const describe = ({ inputs, products, wastes }: Reaction): string =>
    `${side(inputs)} → ${[...products.map((product) => side([product])), ...(wastes ? [WASTE] : [])].join(' + ')}`;
  return [...new Set(reactions.map(describe))].join(', or ');
}
