import { type Level, type MoleculeCount, type Supply, writeLevel } from '@waldo/sim';
import { parseDesign, parseMolecule, ZONE_SIZE } from '@waldo/sim/model';
import type { Reaction, Reactions } from '../chemistry/reactions.js';
import type { Species } from '../chemistry/species.js';
import { loaded } from '../core/jobs.js';
import { describeStep, type FlowStep, type Flowsheet, type Port } from '../flowsheet/flowsheet.js';
import { type Mix, sentBy, WASTE } from '../flowsheet/operations.js';
import type { Attempt, Outcome } from '../planner/attempt.js';
import { expectedCost, Portfolio } from '../planner/portfolio.js';
import { strategiesFor } from '../planner/tactics.js';
import { PRODUCTION } from '../planner/tuning.js';
import { type ReactorProgram, subLevel } from '../reactor/sub-level.js';
import type { Product } from '../reactor/task.js';

/** The shortest program that is known for a step. */
export interface StepSolution {
  readonly program: ReactorProgram;
  readonly symbols: number;
  /** For each product of the recipe that another reactor takes, how it lands there. */
  readonly landings: readonly string[];
}

export interface Use {
  /** Whether another reactor takes it. */
  readonly steady: boolean;
  /** The molecule that it is built into unchanged, if that leaves its shape little choice. */
  readonly within: Species | null;
}

export function useOf({ steps, streams }: Flowsheet, stream: number): Use {
  const [{ species }, ...others] = streams[stream].mix ?? [{ species: null }];
  const taker = steps.find(({ inlets }) => inlets.some((inlet) => inlet.stream === stream));
  const steady = taker !== undefined;
  if (!steady || species === null || others.length > 0 || species.graph.elements.length < 3)
    return { steady, within: null };
  const wholes = taker.outlets.flatMap((outlet) => {
    const whole = streams[outlet.stream].mix?.[0].species;
    const isPart =
      whole !== undefined && [...species.bonds].every(([bond, count]) => count <= (whole.bonds.get(bond) ?? 0));
    return isPart ? (useOf({ steps, streams }, outlet.stream).within ?? whole) : [];
  });
  const [largest] = wholes.sort((a, b) => b.graph.bonds.length - a.graph.bonds.length);
  return {
    steady,
    within: largest !== undefined && largest.graph.bonds.length > species.graph.bonds.length ? largest : null,
  };
}

/** A product from a large output may not. */
function fitsInput(landing: string): boolean {
  const molecule = parseMolecule(landing);
  return molecule.ok && molecule.value.atoms.every(({ column, row }) => column < ZONE_SIZE && row < ZONE_SIZE);
}

/** A step of a flowsheet as a level of its own, for molecules that arrive lying in a certain way. */
export class StepLevel {
  readonly code: string;
  readonly portfolio: Portfolio;
  solution: StepSolution | null = null;
  /** The evaluations that it has been given, those under way included. */
  given = 0;
  private readonly level: Level;
  private readonly products: readonly (Product & { readonly species: Species })[];

  /** `feeds` are what each feed brings. `uses` says what becomes of each outlet's stream. */
  constructor(
    step: FlowStep,
    feeds: readonly (readonly MoleculeCount[])[],
    uses: readonly Use[],
    reactions: Reactions,
  ) {
    const { operation, inlets, outlets, spec } = step;
    const wasteOf = (reaction: Reaction): readonly Species[] => reactions.analyse(reaction)?.waste ?? [];
    const products = operation.outlets.flatMap((kind, outlet) =>
      (kind === WASTE ? [...new Set(operation.reactions.flatMap(wasteOf))] : [kind]).map((species) => ({
        species,
        outlet,
      })),
    );
    const byZone = <T>(ports: readonly Port[], value: (port: number) => T): (T | null)[] =>
      [0, 1]
        .map((zone) => ports.findIndex((port) => port.zone === zone))
        .map((port) => (port < 0 ? null : value(port)));
    const rounds = operation.reactions.map((reaction) => [
      ...byZone(inlets, (feed) => reaction.inputs[feed].count).map((count) => count ?? 0),
      ...products.map(({ species, outlet }) =>
        operation.outlets[outlet] === WASTE
          ? wasteOf(reaction).filter((each) => each === species).length
          : sentBy(operation, reaction, outlet),
      ),
    ]);
    this.products = products.map(({ species, outlet }) => ({
      species,
      graph: species.graph,
      zone: outlets[outlet].zone,
      steady: uses[outlet].steady,
      ...(uses[outlet].within && { within: uses[outlet].within.graph }),
    }));
    this.level = subLevel(describeStep(step), {
      reactor: spec.reactor,
      supplies: byZone(inlets, (feed): Supply => ({ kind: 'bag', contents: feeds[feed], seed: 0 })),
      targets: byZone(outlets, (outlet) => {
        const [only, ...others] = products.filter((product) => product.outlet === outlet);
        return others.length > 0 ? 'anything' : { molecule: only.species.molecule, count: PRODUCTION.quota };
      }),
    });
    this.code = writeLevel(this.level);
    const recipe = { products: this.products.map(({ species, ...product }) => product), reactions: rounds };
    this.portfolio = new Portfolio(strategiesFor(this.level, recipe), recipe);
  }

  learn(attempt: Attempt, outcome: Outcome): void {
    const {
      finds: [find],
      landings = [],
      evaluations,
    } = outcome;
    this.portfolio.learn(attempt, outcome);
    this.given += evaluations - expectedCost(attempt);
    if (find === undefined || find.score.symbols >= (this.solution?.symbols ?? Infinity)) return;
    const reactor = loaded(parseDesign(find.text, this.level)).buildings.find(({ spec }) => spec.role === 'reactor');
    const lands = this.products.every(({ steady }, product) => !steady || fitsInput(landings[product] ?? ''));
    if (reactor === undefined || !lands) return;
    this.solution = {
      program: { features: reactor.features, instructions: reactor.instructions },
      symbols: find.score.symbols,
      landings,
    };
  }

  /** The molecules of a stream that leaves by the zone, as they land. Null until the step is solved. */
  delivers(zone: number, mix: Mix): MoleculeCount[] | null {
    const { solution, products } = this;
    return (
      solution &&
      mix.map(({ species, count }) => {
        const product = products.findIndex((each) => each.zone === zone && each.species === species);
        return { molecule: loaded(parseMolecule(solution.landings[product])), count };
      })
    );
  }
}
