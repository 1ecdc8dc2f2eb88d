// Runs a search for flowsheets, and says for each step how its products are to be handed on.
import type { Design, Level, Molecule } from '@waldo/sim';
import { writeMolecule, ZONE_SIZE } from '@waldo/sim/model';
import { moleculesIn, type Reaction } from '../chemistry/reactions.js';
import type { Species } from '../chemistry/species.js';
import type { Budget } from '../core/budget.js';
import type { Rng } from '../core/rng.js';
import { carriesOnly, describeStep, Factory, type PartialFlowsheet, type PartialStep } from './factory.js';
import type { FlowStep, Flowsheet } from './flowsheet.js';
import { readSteps } from './given.js';
import { sentBy, WASTE } from './operations.js';
import { takenBy } from './pace.js';
import { type Brief, FlowsheetSearch, flowsheetKey, kindOfStep } from './search.js';

interface Use {
  /** Whether another reactor takes it. */
  readonly steady: boolean;
  /** The molecule that it is built into unchanged, if that leaves its shape little choice. */
  readonly within: Species | null;
}

function useOf({ steps, streams }: PartialFlowsheet, stream: number, species: Species): Use {
  const taker = steps.find(({ inlets }) => inlets.some((inlet) => inlet.stream === stream));
  const steady = taker !== undefined;
  if (!steady || streams[stream].mix?.length !== 1 || species.graph.elements.length < 3)
    return { steady, within: null };
  const wholes = taker.outlets
    .filter((outlet) => outlet.stream > stream)
    .flatMap((outlet) => {
      const whole = streams[outlet.stream].mix?.[0].species;
      const isPart =
        whole !== undefined && [...species.bonds].every(([bond, count]) => count <= (whole.bonds.get(bond) ?? 0));
      return isPart ? (useOf({ steps, streams }, outlet.stream, whole).within ?? whole) : [];
    });
  const [largest] = wholes.sort((a, b) => b.graph.bonds.length - a.graph.bonds.length);
  return {
    steady,
    within: largest !== undefined && largest.graph.bonds.length > species.graph.bonds.length ? largest : null,
  };
}

/** The zone that the stream enters, if the step has the time to shorten that reactor's way. See `Product.closeTo`. */
function inletToHelp({ steps, streams }: PartialFlowsheet, step: PartialStep, stream: number): number | null {
  const loadOf = ({ ticks, inlets }: PartialStep): number => ticks * streams[inlets[0].stream].rate;
  const helped = steps.filter((taker) => loadOf(taker) > loadOf(step));
  return helped.flatMap(({ inlets }) => inlets).find((inlet) => inlet.stream === stream)?.zone ?? null;
}

/** The molecule as it is drawn, where `Product.closeTo` would have it land. */
function landedClose({ atoms }: Molecule, inlet: number): Molecule {
  const rows = atoms.map(({ row }) => row);
  const across = ZONE_SIZE - 1 - Math.max(...atoms.map(({ column }) => column));
  const down = inlet === 0 ? ZONE_SIZE - 1 - Math.max(...rows) : -Math.min(...rows);
  const moved = atoms.map((atom) => ({ ...atom, column: atom.column + across, row: atom.row + down }));
  return { name: '', formula: '', atoms: moved.sort((a, b) => a.row - b.row || a.column - b.column) };
}

function plainStep(
  step: PartialStep,
  flowsheet: PartialFlowsheet,
  factory: Factory,
  search: FlowsheetSearch,
  isHasty: boolean,
): FlowStep {
  const { timekeeper } = search;
  const { reactions } = search.operations;
  const { operation, inlets, outlets, spec, preset, work, rejoins } = step;
  const wasteOf = (reaction: Reaction): readonly Species[] => reactions.wasteIn(reaction);
  const products = operation.outlets.flatMap((kind, outlet) =>
    [...new Set(kind === WASTE ? operation.reactions.flatMap(wasteOf) : kind.parts)].map((species) => ({
      species,
      outlet,
    })),
  );
  const drawnBy = ({ inputs }: Reaction, zone: number): number => {
    const amount = inputs[inlets.findIndex((inlet) => inlet.zone === zone)];
    return amount === undefined ? 0 : moleculesIn([amount]).length;
  };
  const leavingBy = (reaction: Reaction, outlet: number): readonly Species[] => {
    const species = operation.outlets[outlet];
    return species === WASTE
      ? wasteOf(reaction)
      : moleculesIn([{ species, count: sentBy(operation, reaction, outlet) }]);
  };
  const roundOf = (reaction: Reaction): number[] => [
    ...[0, 1].map((zone) => drawnBy(reaction, zone)),
    ...products.map(({ species, outlet }) => leavingBy(reaction, outlet).filter((each) => each === species).length),
  ];
  return {
    kind: kindOfStep(operation, spec),
    name: describeStep(step),
    type: spec.type,
    preset: preset && factory.plots.indexOf(preset),
    work,
    isGiven: search.givenStep(operation)?.type === spec.type,
    signature: timekeeper.signatureOf(operation),
    molecules: factory.throughputs(flowsheet)[inlets[0].stream] * takenBy(operation),
    ticks: timekeeper.estimated(operation) / takenBy(operation),
    rejoins,
    inlets: [...inlets],
    outlets: [...outlets],
    products: products.map(({ species, outlet }) => {
      const { steady, within } = useOf(flowsheet, outlets[outlet].stream, species);
      const molecule = writeMolecule(species.molecule);
      const { stream, zone } = outlets[outlet];
      const { feedback, boundTo } = flowsheet.streams[stream];
      const product = { molecule, zone, steady, within: within && writeMolecule(within.molecule) };
      const precedes = inlets.find((inlet) => flowsheet.streams[inlet.stream].source === null)?.zone;
      return feedback && boundTo
        ? { ...product, closeTo: null, precedes, place: writeMolecule(landedClose(species.molecule, boundTo.inlet)) }
        : { ...product, closeTo: isHasty ? inletToHelp(flowsheet, step, stream) : null };
    }),
    reactions: operation.reactions.map(roundOf),
  };
}

/** It favours the steps of a solution that is `given`. */
export function findFlowsheets(level: Level, brief: Brief, rng: Rng, budget: Budget, given?: Design): Flowsheet[] {
  const factory = new Factory(level);
  const search = new FlowsheetSearch(factory, brief, given ? readSteps(given, budget) : [], rng, budget);
  const [fewest, most] = brief.reactors.map((count) => Math.min(count, factory.mostReactors));
  const found = Array.from({ length: most - fewest + 1 }, (_, more) => search.run(fewest + more)).flat();
  return found.map((flowsheet) => {
    const { steps, streams } = flowsheet;
    const throughputs = factory.throughputs(flowsheet);
    const plain = steps.map((step) => plainStep(step, flowsheet, factory, search, brief.haste > 0));
    const supplyTicks = Math.max(
      0,
      ...factory.start.streams.map(({ interval }, input) => interval * throughputs[input]),
    );
    const isHelped = plain.some(({ products }) => products.some(({ closeTo }) => closeTo !== null));
    return {
      key: `${flowsheetKey(flowsheet)} ${isHelped}`,
      steps: plain,
      streams: streams.map(({ source, mix, open }) => ({
        source: source && factory.plots.indexOf(source),
        isTrain: (mix?.[0].species.parts.length ?? 1) > 1,
        kinds: (mix ?? [])
          .flatMap(({ species, count }) => species.parts.map((part) => ({ species: part, count })))
          .map(({ species, count }) => ({ molecule: writeMolecule(species.molecule), count })),
        open,
      })),
      served: factory.streamsForOutputs(flowsheet),
      counted: factory.counters.map(({ species }) =>
        [...streams.keys()].filter((stream) => carriesOnly(streams[stream].mix, species)),
      ),
      leftovers: factory.leftovers(flowsheet),
      supplyTicks,
    };
  });
}
