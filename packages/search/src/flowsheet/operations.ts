import type { ReactorSpec } from '@waldo/sim';
import { compileWalls } from '@waldo/sim/engine';
import { union } from '../chemistry/graph.js';
import { bondWork } from '../chemistry/mapping.js';
import { type Amount, moleculesIn, type Reaction, type Reactions } from '../chemistry/reactions.js';
import type { Species } from '../chemistry/species.js';
import { REACTIONS } from '../chemistry/tuning.js';
import { WORK } from '../chemistry/work.js';
import { cutOffCells } from '../core/grid.js';
import { cached } from '../core/hash.js';
import { FLOWSHEETS } from './tuning.js';

/** What a pipe carries: one kind of molecule, or several at random, each with its count in a bag. */
export type Mix = readonly Amount[];

export const WASTE = 'waste';

/** What one reactor does with one or two streams, wherever those come from. */
export interface Operation {
  readonly key: string;
  /** Only the first may have several kinds. */
  readonly feeds: readonly Mix[];
  /** For each kind of the first feed. */
  readonly reactions: readonly Reaction[];
  readonly outlets: readonly (Species | typeof WASTE)[];
  readonly estimate: number;
  /** What leaves by each outlet. Null for waste that is only fit for a recycler. */
  readonly mixes: readonly (Mix | null)[];
  readonly mixKeys: readonly string[];
  /** For each molecule of the first feed: how many it takes from the second, and sends by each outlet. Unnamed waste counts as one. */
  readonly ratio: number;
  readonly sent: readonly number[];
}

function mixKey(mix: Mix): string {
  return mix.map(({ species, count }) => (mix.length > 1 ? `${count}*${species.id}` : species.id)).join('/');
}

function outletsKey(outlets: Operation['outlets']): string {
  return String(outlets.map((outlet) => (outlet === WASTE ? outlet : outlet.id)).sort());
}

function outletsOf({ products, wastes }: Reaction): Operation['outlets'] {
  return [...products.map(({ species }) => species), ...(wastes ? ([WASTE] as const) : [])];
}

/** Whether as many streams leave as come in, with the same molecules. */
function changesNothing({ inputs, products, wastes }: Reaction): boolean {
  const same = ({ species, count }: Amount): boolean =>
    merged(inputs).some((input) => input.species === species && input.count === count);
  return !wastes && products.length === inputs.length && merged(products).every(same);
}

/** The work of a program that has a branch for each reaction. */
function branchedWork(works: readonly number[]): number {
  const [most, ...others] = works.toSorted((a, b) => b - a);
  return others.reduce((total, work) => total + FLOWSHEETS.branchShare * work + FLOWSHEETS.branchWork, most);
}

/** The same with each species once. */
export function merged(amounts: readonly Amount[]): Amount[] {
  const counts = new Map<Species, number>();
  for (const { species, count } of amounts) counts.set(species, (counts.get(species) ?? 0) + count);
  return [...counts].map(([species, count]) => ({ species, count }));
}

/** `wasteIn` names the waste of a reaction, where that is worth its cost. */
function operationOf(
  feeds: readonly Mix[],
  reactions: readonly Reaction[],
  outlets: Operation['outlets'],
  wasteIn: (reaction: Reaction) => readonly Species[] | null = () => null,
): Operation {
  const counts = reactions.map(({ inputs, products }) => [...inputs, ...products].map(({ count }) => count));
  const wastes = reactions.map((reaction) => (reaction.wastes ? wasteIn(reaction) : []));
  const rest = merged(
    wastes.flatMap((some, kind) => some?.map((species) => ({ species, count: feeds[0][kind].count })) ?? []),
  );
  const isUsable =
    !wastes.includes(null) && rest.length > 0 && rest.length <= Math.max(feeds[0].length, FLOWSHEETS.mostKindsLeft);
  const mixes = outlets.map((outlet) =>
    outlet === WASTE ? (isUsable ? rest : null) : [{ species: outlet, count: 1 }],
  );
  const sentTo = (outlet: number, reaction: Reaction): number =>
    outlets[outlet] === WASTE
      ? (wastes[reactions.indexOf(reaction)]?.length ?? 1)
      : sentBy({ outlets, reactions }, reaction, outlet);
  return {
    key: `${feeds.map(mixKey).join('+')} ${outletsKey(outlets)} ${counts.join(' ')}`,
    feeds,
    reactions,
    outlets,
    estimate: branchedWork(reactions.map(({ estimate }) => estimate)),
    mixes,
    mixKeys: mixes.map((mix) => mixKey(mix ?? [])),
    ratio: perMolecule({ feeds, reactions }, ({ inputs }) => inputs[1]?.count ?? 0),
    sent: outlets.map((_, outlet) => perMolecule({ feeds, reactions }, (reaction) => sentTo(outlet, reaction))),
  };
}

/** How many molecules a reaction sends by one of the operation's outlets, not counting waste. */
export function sentBy(
  { outlets, reactions }: Pick<Operation, 'outlets' | 'reactions'>,
  { products }: Reaction,
  outlet: number,
): number {
  return (
    (reactions.length === 1 ? products[outlet] : products.find(({ species }) => species === outlets[outlet]))?.count ??
    0
  );
}

/** The average of some count over the kinds of the first feed, for each molecule drawn from it. */
export function perMolecule(
  { feeds: [feed], reactions }: Pick<Operation, 'feeds' | 'reactions'>,
  count: (reaction: Reaction) => number,
): number {
  const total = reactions.reduce(
    (sum, reaction, kind) => sum + (feed[kind].count * count(reaction)) / reaction.inputs[0].count,
    0,
  );
  return total / feed.reduce((sum, kind) => sum + kind.count, 0);
}

/** Whether one program might do both reactions without telling them apart. */
function looksLike(first: Reaction, second: Reaction, operation: Operation): boolean {
  const [one, other] = [first, second].map((reaction) => [
    ...reaction.inputs.flatMap(({ species, count }) => [count, species.graph.elements.length]),
    ...operation.outlets.map((_, outlet) => sentBy(operation, reaction, outlet)),
    reaction.wastes,
  ]);
  return String(one) === String(other);
}

/** The cells that a reaction's first molecule covers. Where they differ, a Grab can tell kinds apart. */
function outlineOf({ inputs: [{ species }] }: Reaction): string {
  return String(species.molecule.atoms.map(({ column, row }) => `${column} ${row}`).sort());
}

/** How many bonders Bond+ and Bond− can use. */
export function bondersFor({ features, allowed }: ReactorSpec): number[] {
  return [features['bonder-plus'], features['bonder-minus']].map((own) =>
    allowed.has('bond-plus') ? features.bonder + own : 0,
  );
}

/** Whether the reactor has the zones and the bonders that an operation is sure to need. */
function mayFit({ feeds, outlets, reactions }: Operation, reactor: ReactorSpec): boolean {
  const [plus, minus] = bondersFor(reactor);
  return (
    (feeds.length === 1 || reactor.hasBeta) &&
    (outlets.length === 1 || reactor.hasOmega) &&
    (reactor.quantumWalls.length > 0 ||
      reactions.every(({ joins, cuts }) => !(joins && plus < 2) && !(cuts && minus < 2)))
  );
}

/** Lists the operations that are worth a reactor, and matches them to reactors. */
export class Operations {
  private readonly lists = new Map<string, readonly Operation[]>();

  constructor(
    readonly reactions: Reactions,
    private readonly targets: readonly Species[],
    private readonly reactors: readonly ReactorSpec[],
    /** Whether fixed pipes may force a stream through a reactor that has nothing to do with it. */
    private readonly passesOn: boolean,
  ) {}

  /**
   * Where two streams have a common source, the ratio of their rates is given, and the operation has to keep to it.
   * With a `product`, only those that make it are listed, which is much quicker.
   */
  on(feeds: readonly Mix[], ratio: number | null, product?: Species): readonly Operation[] {
    return cached(this.lists, `${feeds.map(mixKey)} ${ratio?.toFixed(4)} ${product?.id}`, () => {
      const fits = (each: number): boolean => ratio === null || Math.abs(each - ratio) < 1e-6;
      const all = feeds[0].length > 1 ? this.branched(feeds) : this.plain(feeds, fits, ratio !== null, product);
      const usable = all.filter(
        (each) =>
          (feeds.length === 1 || each.ratio > 0) &&
          fits(each.ratio) &&
          (product === undefined || each.outlets.includes(product)) &&
          this.reactors.some((reactor) => mayFit(each, reactor)),
      );
      const finishes = ({ outlets }: Operation): boolean => this.targets.some((target) => outlets.includes(target));
      usable.sort((a, b) => a.estimate - b.estimate);
      return [
        ...usable.filter(finishes).slice(0, FLOWSHEETS.mostOperations),
        ...usable.filter((each) => !finishes(each)).slice(0, FLOWSHEETS.mostOperations),
      ];
    });
  }

  /** The work of the operation in such a reactor, or `Infinity` if it cannot be done there. */
  workIn(operation: Operation, reactor: ReactorSpec): number {
    const { allowed, largeOutput, quantumWalls } = reactor;
    const { outlets, reactions } = operation;
    if (!mayFit(operation, reactor)) return Infinity;
    const [plus, minus] = bondersFor(reactor);
    const isWalled = quantumWalls.length > 0 && cutOffCells(compileWalls(quantumWalls)).includes(true);
    const works = reactions.map((reaction) => {
      const analysis = this.reactions.analyse(reaction);
      if (analysis === null) return Infinity;
      const { work, joins, cuts, nuclear, waste } = analysis;
      if ((nuclear.fusions > 0 && !allowed.has('fuse')) || (nuclear.splits > 0 && !allowed.has('split')))
        return Infinity;
      if (!isWalled) return (joins && plus < 2) || (cuts && minus < 2) ? Infinity : work;
      // Every atom goes through the tunnels alone, and the products are built beyond them.
      const sent = [...moleculesIn(reaction.products), ...waste];
      const { elements, bonds } = union(sent.map(({ graph }) => graph));
      if (bonds.length > 0 && plus < 2) return Infinity;
      const handling = moleculesIn(reaction.inputs).length * WORK.input + sent.length * (WORK.deliver + WORK.output);
      return handling + elements.length * WORK.tunnel + bondWork({ elements, bonds }, WORK.join);
    });
    const unlike = allowed.has('sense') ? [] : reactions.filter((each) => !looksLike(each, reactions[0], operation));
    const probed = unlike.filter((each) => outlineOf(each) === outlineOf(reactions[0]));
    // A product that fills a large zone would not fit the next reactor's input.
    const fits = !largeOutput || outlets.every((outlet) => outlet !== WASTE && this.targets.includes(outlet));
    return fits
      ? (branchedWork(works) + FLOWSHEETS.blindWork * (unlike.length + probed.length)) *
          (FLOWSHEETS.typicalBonders / Math.max(2, plus, minus)) ** FLOWSHEETS.bonderGain
      : Infinity;
  }

  /** For each set of outlets, the easiest way to fill it from streams of one kind each. */
  private plain(
    feeds: readonly Mix[],
    fits: (ratio: number) => boolean,
    forced: boolean,
    product?: Species,
  ): Operation[] {
    const easiest = new Map<string, Reaction>();
    for (let first = 1; first <= REACTIONS.mostInputs; first++) {
      const most = feeds.length > 1 ? REACTIONS.mostInputs - first : 0;
      for (let second = feeds.length - 1; second <= most; second++) {
        if (!fits(second / first)) continue;
        const inputs = feeds.map(([{ species }], feed) => ({ species, count: feed === 0 ? first : second }));
        for (const reaction of this.reactions.of(inputs, forced, product)) {
          if (!this.passesOn && changesNothing(reaction)) continue;
          const [one, other] = reaction.products;
          // A stream can be shared out in several proportions.
          const key =
            outletsKey(outletsOf(reaction)) + (one.species === other?.species ? ` ${one.count / other.count}` : '');
          if (reaction.estimate < (easiest.get(key)?.estimate ?? Infinity)) easiest.set(key, reaction);
        }
      }
    }
    return [...easiest.values()].map((each) => {
      // Naming the waste is dear, and is seldom of use after a step that joins two streams halfway.
      const isNamed = feeds.length === 1 || this.targets.includes(each.products[0].species);
      const reaction = isNamed ? this.reactions.withoutWaste(each) : each;
      return operationOf(feeds, [reaction], outletsOf(reaction));
    });
  }

  /** The ways to treat each kind of a random stream by itself, so that all go to the same two outlets. */
  private branched(feeds: readonly Mix[]): Operation[] {
    const wasteIn = (reaction: Reaction): readonly Species[] | null => {
      if (reaction.products.length === 0) return [reaction.inputs[0].species];
      return feeds.length === 1 ? this.reactions.wasteIn(reaction) : null;
    };
    const choices = feeds[0].map(({ species }) => {
      const batch = (count: number): Amount[] => [
        { species, count: 1 },
        ...feeds.slice(1).map(([other]) => ({ species: other.species, count })),
      ];
      const counts = feeds.length > 1 ? [...new Array(REACTIONS.mostInputs).keys()] : [0];
      const all = [
        this.reactions.discard(batch(0)),
        ...counts.flatMap((count) => this.reactions.of(batch(count), false)),
      ];
      const distinct = all.filter(
        ({ products }) => products[0]?.species !== products[1]?.species || products.length === 0,
      );
      return new Map(
        distinct.sort((a, b) => b.estimate - a.estimate).map((reaction) => [outletsKey(outletsOf(reaction)), reaction]),
      );
    });
    const sets = choices.flatMap((each) => [...each.values()].map(outletsOf));
    const singles = [...new Set(sets.filter(({ length }) => length === 1).flat())];
    const pairs = singles.flatMap((first, index) =>
      singles.slice(index + 1).map((second) => (first === WASTE ? [second, first] : [first, second])),
    );
    return [...new Map([...sets, ...pairs].map((outlets) => [outletsKey(outlets), outlets])).values()].flatMap(
      (outlets) => {
        const keys = [outlets, ...outlets.map((outlet) => [outlet])].map(outletsKey);
        const options = choices.map((each) => keys.flatMap((key) => each.get(key) ?? []));
        // Throwing a molecule away is always easiest, but some kind has to make the product.
        const effort = ({ products, estimate }: Reaction): number =>
          products.length === 0 ? REACTIONS.mostWork : estimate;
        const useful = options.map((some) => some.toSorted((a, b) => effort(a) - effort(b))[0]);
        if (useful.some((reaction) => reaction === undefined)) return [];
        const sortings = useful.map((_, kept) =>
          useful.map((reaction, kind) =>
            kind === kept ? reaction : (options[kind].find(({ products }) => products.length === 0) ?? reaction),
          ),
        );
        const operations = [useful, ...sortings]
          .filter(
            (reactions) =>
              outlets[0] !== WASTE &&
              outlets.every((outlet) => reactions.some((each) => outletsOf(each).includes(outlet))),
          )
          .map((reactions) => operationOf(feeds, reactions, outlets, wasteIn));
        return [...new Map(operations.map((operation) => [operation.key, operation])).values()];
      },
    );
  }
}
