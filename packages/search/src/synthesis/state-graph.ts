// A reactor's task as a small state machine. A *state* is the stock that stays in the reactor, with the places that the
// inputs have reached in their sequences. An *edge* is the work from one state to the next, and the kind of molecule that
// a random input brings selects it. A fixed round is one state with one edge.
import { CELLS } from '@waldo/sim/engine';
import { unmatched } from '../chemistry/nuclear.js';
import { loneAtom, type Piece } from '../chemistry/shapes.js';
import { WORK } from '../chemistry/work.js';
import { emptyGrid } from '../core/grid.js';
import { cached } from '../core/hash.js';
import type { Delivery, Feed, Round, Task } from '../reactor/task.js';
import { balance, elementsOf, roundWithLeftovers } from './rounds.js';
import { ROUNDS } from './tuning.js';

export const NO_ZONE = -1;

export interface TaskState {
  /** Where these molecules lie is up to the program. */
  readonly stock: readonly Piece[];
  /** For each input that is not random, how far it is into its sequence. */
  readonly places: readonly number[];
  /** The random input whose next molecule selects the edge, or `NO_ZONE`. */
  readonly zone: number;
}

export interface Edge {
  readonly from: TaskState;
  readonly to: TaskState;
  /** For each input, what it takes. */
  readonly deliveries: readonly (readonly Delivery[])[];
  readonly round: Round;
  /** A rough measure of how long a program for it is. */
  readonly work: number;
}

interface EdgeReaction {
  readonly round: Round;
  readonly work: number;
  readonly left: readonly Piece[];
}

/** Chooses an edge's reaction, given what each input brings next. Null to keep the random molecule for later. */
type Rule = (state: TaskState, upcoming: readonly (readonly Delivery[])[]) => EdgeReaction | null;

export function varies(source: Feed | null): boolean {
  return source !== null && new Set([...source.opening, ...source.bag]).size > 1;
}

export function kindsOf({ bag, kinds }: Feed): Delivery[] {
  return [...new Set(bag)].map((kind) => kinds[kind]);
}

/** States are worked out as they are reached, since some graphs have no end. */
export class StateGraph {
  readonly start: TaskState;
  private readonly states = new Map<string, TaskState>();
  private readonly edges = new Map<TaskState, readonly Edge[] | null>();
  private readonly randomZones: readonly number[];

  constructor(
    private readonly task: Task,
    /** The inputs that it uses. */
    readonly zones: readonly number[],
    private readonly rule: Rule,
  ) {
    this.randomZones = zones.filter((zone) => task.sources[zone]?.shuffled);
    this.start = this.stateOf([], [0, 0], this.randomZones.at(0) ?? NO_ZONE);
  }

  /** One for each kind, in the order of `kindsOf`. Null if nothing can be done with one of them. */
  edgesFrom(state: TaskState): readonly Edge[] | null {
    return cached(this.edges, state, () => {
      const source = this.task.sources[state.zone];
      const edges = (source ? kindsOf(source) : [null]).map((kind) => this.edgeFor(state, kind));
      return edges.every((edge) => edge !== null) ? edges : null;
    });
  }

  /** Each comes after an edge that leads to its state. Null if they are too many for one program. */
  allEdges(): Edge[] | null {
    const states = new Set([this.start]);
    const all: Edge[] = [];
    for (const state of states) {
      const edges = this.edgesFrom(state);
      if (edges === null || all.push(...edges) > ROUNDS.mostEdges) return null;
      for (const { to } of edges) states.add(to);
    }
    return all;
  }

  private stateOf(stock: readonly Piece[], places: readonly number[], zone: number): TaskState {
    const shapes = stock.map(({ pose }) => pose.shape.hash).sort();
    return cached(this.states, `${shapes} ${places} ${zone}`, () => ({ stock, places, zone }));
  }

  private edgeFor(from: TaskState, kind: Delivery | null): Edge | null {
    const { task, zones, randomZones } = this;
    const upcoming = task.sources.map((source, zone): Delivery[] => {
      if (source === null || !zones.includes(zone)) return [];
      if (source.shuffled) return kind !== null && zone === from.zone ? [kind] : [];
      const places = Array.from({ length: ROUNDS.mostDraws }, (_, more) => placeIn(source, from.places[zone] + more));
      const sequence = [...source.opening, ...source.bag];
      return places.flatMap((place) => (place < sequence.length ? [source.kinds[sequence[place]]] : []));
    });
    const outcome = this.rule(from, upcoming) ?? (kind && this.keeping(from, kind));
    if (outcome === null || elementsOf([outcome.left]).length > ROUNDS.mostStock) return null;
    const { round, work, left } = outcome;
    const places = task.sources.map((source, zone) =>
      source && varies(source) && !source.shuffled ? placeIn(source, from.places[zone] + round[zone]) : 0,
    );
    // Two random inputs take turns.
    const to = this.stateOf(left, places, randomZones.find((zone) => zone !== from.zone) ?? from.zone);
    return { from, to, round, work, deliveries: upcoming.map((all, zone) => all.slice(0, round[zone])) };
  }

  private keeping({ stock, zone }: TaskState, kind: Delivery): EdgeReaction {
    const round = [0, 0, ...this.task.products.map(() => 0)].with(zone, 1);
    return { round, work: WORK.input + WORK.deliver, left: [...stock, ...kind] };
  }
}

/** The place within the opening and one bag at which the same molecules follow. */
function placeIn({ opening, bag }: Feed, drawn: number): number {
  return drawn < opening.length || bag.length === 0 ? drawn : opening.length + ((drawn - opening.length) % bag.length);
}

/** Takes the easiest reaction that uses up the stock and draws on an input that varies. */
function exactRule(task: Task): Rule {
  return ({ stock, zone: random }, upcoming) => {
    const wanted = (round: Round): boolean =>
      random === NO_ZONE ? task.sources.some((source, zone) => varies(source) && round[zone] > 0) : round[random] > 0;
    const offered = upcoming.map((all, zone) =>
      zone === random ? [[...all[0], ...stock]] : all.slice(0, ROUNDS.mostDraws / 4),
    );
    const ties = balance(task, offered, wanted, ROUNDS.mostMissesOfEdge).filter(
      ({ work }, _, [first]) => work === first.work,
    );
    // Where both outputs take one product, the kinds share them out.
    const kind = Math.max(...task.sources.map((source, zone) => source?.kinds.indexOf(upcoming[zone][0]) ?? 0));
    return ties.length === 0 ? null : { ...ties[kind % ties.length], left: [] };
  };
}

/** Makes a product as soon as it can, and keeps what is left over: whole molecules of the stock, or else lone atoms. */
function leftoverRule(task: Task): Rule {
  const alone = (element: number): Piece[] => task.shapes.piecesOn(emptyGrid().with(CELLS[0], loneAtom(element)));
  return ({ stock, zone }, upcoming) => {
    const have = elementsOf([stock, ...upcoming[zone]]);
    const fixed = elementsOf(varies(task.sources[1 - zone]) ? [] : upcoming[1 - zone].slice(0, 1));
    const found = roundWithLeftovers(task, have, fixed);
    if (found === null) return null;
    const { draws, sent, left } = found;
    const round = [draws, draws, ...sent].with(zone, 1);
    const work =
      (have.length + draws * fixed.length) * WORK.reorder + (1 + draws + 2 * (sent[0] + sent[1])) * WORK.input;
    let loose = left;
    const untouched = stock.filter((piece) => {
      const [rest, lacking] = unmatched(loose, elementsOf([[piece]]));
      if (lacking.length === 0) loose = rest;
      return lacking.length === 0;
    });
    return { round, work, left: [...untouched, ...loose.flatMap(alone)] };
  };
}

function graphsUsing(task: Task, zones: readonly number[]): StateGraph[] {
  const { sources, products } = task;
  if (zones.some((zone) => varies(sources[zone]))) {
    const exact = new StateGraph(task, zones, exactRule(task));
    const thrifty = exact.start.zone === NO_ZONE ? null : new StateGraph(task, zones, leftoverRule(task));
    const hasStock = thrifty?.allEdges()?.some(({ to }) => to.stock.length > 0);
    return thrifty !== null && hasStock ? [thrifty, exact] : [exact];
  }
  const upcoming = sources.map((source, zone) =>
    source !== null && zones.includes(zone) ? new Array<Delivery>(ROUNDS.mostDraws).fill(kindsOf(source)[0]) : [],
  );
  const servesAll = (round: Round): boolean => products.every((product, zone) => !product || round[2 + zone] > 0);
  return balance(task, upcoming, servesAll, ROUNDS.mostMisses).map(
    (round) => new StateGraph(task, zones, () => ({ ...round, left: [] })),
  );
}

/** The ways in which a task might be done. See `Schedule` for the few that are worth trying. */
export function stateGraphsFor(task: Task): StateGraph[] {
  const { recipe, sources } = task;
  const present = [0, 1].filter((zone) => sources[zone] !== null);
  if (recipe === null)
    return [[0], [1], [0, 1]]
      .filter((zones) => zones.every((zone) => present.includes(zone)))
      .flatMap((zones) => graphsUsing(task, zones));
  const zone = sources.findIndex(varies);
  const rule: Rule = (_, upcoming) => {
    const kind = recipe.reactions.length > 1 ? sources[zone]?.kinds.indexOf(upcoming[zone][0]) : 0;
    return { round: recipe.reactions[kind ?? 0], work: 1, left: [] };
  };
  return [new StateGraph(task, present, rule)];
}
