import type { Piece } from '../chemistry/shapes.js';
import { Rng } from '../core/rng.js';
import type { Delivery, Feed, Round, Task } from '../reactor/task.js';
import { type Edge, kindsOf, type StateGraph, stateGraphsFor, varies } from './state-graph.js';
import { ROUNDS } from './tuning.js';

/** One walk through a state graph, which a program has to get through: the inputs in order, cut into rounds. */
export interface Schedule {
  readonly graph: StateGraph;
  readonly deliveries: readonly (readonly Delivery[])[];
  /** Each sends a product. The last is not required: it lets a program start on a round before the one before is done. */
  readonly rounds: readonly Round[];
  /** For each round, the stock that it leaves for the next. */
  readonly leftovers: readonly (readonly Piece[])[];
  /** A rough measure of how long a program for it is. */
  readonly work: number;
}

/** The kinds that a random input brings. Where their order cannot upset the balance, every two follow each other first. */
function* drawsOf(source: Feed, anyOrder: boolean, rng: Rng): Generator<Delivery, never> {
  const kinds = anyOrder ? rng.shuffled(kindsOf(source)) : [];
  for (const [index, kind] of kinds.entries()) for (const other of kinds.slice(index)) yield* [kind, other];
  while (true) yield* rng.shuffled(source.bag).map((kind) => source.kinds[kind]);
}

/**
 * Null if the walk comes to a dead end, or leaves out a product or an input. Random inputs are shuffled here and not by
 * the level's seed, so that a program cannot learn the real sequence.
 */
export function scheduleOf(task: Task, graph: StateGraph, rng: Rng): Schedule | null {
  const isClosed = graph.allEdges() !== null;
  const draws = task.sources.map((source) => (source?.shuffled ? drawsOf(source, isClosed, rng) : null));
  const length = graph.zones.some((zone) => varies(task.sources[zone])) ? ROUNDS.randomRounds : ROUNDS.fixedRounds;
  const [deliveries, rounds, leftovers]: [Delivery[][], Round[], (readonly Piece[])[]] = [[[], []], [], []];
  const taken = new Set<Edge>();
  let round = [0, 0, ...task.products.map(() => 0)];
  // A graph may go round and round without sending anything.
  for (let state = graph.start, left = ROUNDS.mostDraws * length; rounds.length <= length && left > 0; left--) {
    const { zone } = state;
    const edges = graph.edgesFrom(state);
    if (edges === null) break;
    // A program should meet every edge while it still has room to branch.
    const isNew = (edge: Edge): boolean => !taken.has(edge);
    const untaken = isClosed || state === graph.start ? edges.filter(isNew) : [];
    const onTheWay = isClosed ? edges.filter(({ to }) => graph.edgesFrom(to)?.some(isNew)) : [];
    const kind = untaken.length + onTheWay.length > 0 ? undefined : draws[zone]?.next().value;
    const drawn = edges.find(({ deliveries }) => kind !== undefined && deliveries[zone][0] === kind);
    const edge = drawn ?? rng.pick(untaken) ?? onTheWay.at(0) ?? edges[0];
    taken.add(edge);
    state = edge.to;
    for (const [each, some] of edge.deliveries.entries()) deliveries[each].push(...some);
    round = round.map((count, counter) => count + edge.round[counter]);
    if (round.slice(2).every((count) => count === 0)) continue;
    rounds.push(round);
    leftovers.push(state.stock);
    round = round.map(() => 0);
  }
  const counters = [...graph.zones, ...task.products.flatMap((product, index) => (product ? 2 + index : []))];
  const isWhole = task.recipe !== null || counters.every((counter) => rounds.some((each) => each[counter] > 0));
  const work = (graph.allEdges() ?? [...taken]).reduce((total, edge) => total + edge.work, 0);
  return isWhole && rounds.length > ROUNDS.fixedRounds ? { graph, deliveries, rounds, leftovers, work } : null;
}

/** One for each graph that is worth trying, easiest first. None if every reaction that was looked at leaves waste. */
export function schedulesFor(task: Task): Schedule[] {
  const all = stateGraphsFor(task)
    .flatMap((graph) => scheduleOf(task, graph, new Rng('recipes')) ?? [])
    .sort((a, b) => a.work - b.work);
  return all.filter(({ work }) => work <= all[0].work * ROUNDS.worstAlternative).slice(0, ROUNDS.mostAlternatives);
}
