// Learns a reactor's behaviour by watching it step, and from then on repeats its exchanges without its atoms and waldos.
// It knows no rule but that a reactor meets the overworld only through Input and Output.
import { reserveScratch } from '../heap.js';
import {
  Automaton,
  Exchange,
  Leaps,
  NEVER,
  NONE,
  Node,
  PLACED_ATOMS,
  type Reactor,
  SCRATCH,
  type Shape,
  Waldo,
  WORLD,
  World,
} from '../layout.js';
import { copyWords, max, min, words } from '../platform.js';
import { isSettled } from '../reactor/chamber.js';
import { act } from '../reactor/commands.js';
import { move } from '../reactor/movement.js';
import { pack, packedLength, unpack } from '../reactor/packing.js';
import { blueOf, Motion, redOf } from '../reactor/waldos.js';
import { Port } from '../reactor/zones.js';
import { hashOf, sameWords } from '../shapes.js';
import { countAt, isInlet, offerAt, opensAt, pass, passedSince, portUnder } from './ports.js';

/** Packing or unpacking a reactor takes about as long as stepping through so many ticks. */
const PACKING_COST = 16;
/** After a stretch of so many quiet ticks, a waypoint is worth keeping. */
const LONG_STRETCH = 128;

/**
 * When it next needs a turn, as the pipes stand now.
 * @inline
 */
export function dueAt(reactor: Reactor): i32 {
  const stall = Automaton.stall[reactor];
  if (stall === 0) return Automaton.nextTurn[reactor];
  const node = Exchange.result[stall];
  const red = Exchange.redOffer[stall] === NONE ? opensAt(reactor, Node.redPort[node]) : NEVER;
  const blue = Exchange.blueOffer[stall] === NONE ? opensAt(reactor, Node.bluePort[node]) : NEVER;
  return min(red, blue);
}

/**
 * Both phases of this tick, and maybe quiet ticks after it, within the stride. True if the run stopped.
 * @inline
 */
export function automatonActs(reactor: Reactor): bool {
  const clock = World.clock[WORLD];
  if (dueAt(reactor) > clock || (Automaton.isStale[reactor] !== 0 && recall(reactor, clock))) return false;
  return step(reactor, clock);
}

/** Brings the reactor up to the present, for plain stepping to go on. */
export function leaveAutomaton(reactor: Reactor): void {
  if (Automaton.isStale[reactor] !== 0) catchUp(reactor, World.clock[WORLD]);
  Automaton.node[reactor] = 0;
  Automaton.since[reactor] = 0;
  Automaton.stall[reactor] = 0;
  Automaton.nextTurn[reactor] = 0;
}

/** Repeats the exchange that was seen with the same offers, if there is one. */
function recall(reactor: Reactor, clock: i32): bool {
  const node = Automaton.node[reactor];
  const redOffer = offerAt(reactor, Node.redPort[node], clock);
  const blueOffer = offerAt(reactor, Node.bluePort[node], clock);
  let exchange = Node.exchanges[node];
  while (exchange !== 0 && (Exchange.redOffer[exchange] !== redOffer || Exchange.blueOffer[exchange] !== blueOffer)) {
    exchange = Exchange.earlier[exchange];
  }
  if (exchange === 0) return false;
  const redShape = Exchange.redShape[exchange];
  const blueShape = Exchange.blueShape[exchange];
  const result = Exchange.result[exchange];
  if (redShape !== 0) pass(reactor, Node.redPort[node], redShape, clock);
  if (blueShape !== 0) pass(reactor, Node.bluePort[node], blueShape, clock);
  const stalls = result === node && Node.quietTicks[node] === 0 && redShape === 0 && blueShape === 0;
  Automaton.stall[reactor] = stalls ? exchange : 0;
  Leaps.profit[SCRATCH] = min(Leaps.profit[SCRATCH] + clock + 1 - Automaton.since[reactor], NEVER);
  enter(reactor, result, clock + 1);
  if (Automaton.isStale[reactor] === 0) catchUp(reactor, clock + 1);
  return true;
}

/** @inline */
function enter(reactor: Reactor, node: Node, time: i32): void {
  const quietTicks = Node.quietTicks[node];
  Automaton.node[reactor] = node;
  Automaton.since[reactor] = time;
  Automaton.isStale[reactor] = quietTicks === NONE ? 0 : 1;
  Automaton.nextTurn[reactor] = time + max(quietTicks, 0);
}

function catchUp(reactor: Reactor, clock: i32): void {
  const node = Automaton.node[reactor];
  // Ticks beyond the quiet ones were spent in a stall.
  let ticks = max(min(clock - Automaton.since[reactor], Node.quietTicks[node]), 0);
  Automaton.since[reactor] = clock - ticks;
  const skipsAhead = ticks >= Node.waypointTicks[node];
  unpack(reactor, skipsAhead ? Node.waypoint[node] : node + Node.SIZE);
  if (skipsAhead) ticks -= Node.waypointTicks[node];
  for (; ticks > 0; ticks--) stepAlone(reactor);
  Automaton.isStale[reactor] = 0;
  Automaton.stall[reactor] = 0;
  Leaps.profit[SCRATCH] -= PACKING_COST;
}

function step(reactor: Reactor, clock: i32): bool {
  if (Automaton.isStale[reactor] !== 0) catchUp(reactor, clock);
  return isQuiet(reactor) ? stepAhead(reactor, clock) : stepAtPorts(reactor, clock);
}

/** @inline */
function isQuiet(reactor: Reactor): bool {
  return portUnder(reactor, redOf(reactor)) === Port.None && portUnder(reactor, blueOf(reactor)) === Port.None;
}

/** Steps on while no waldo is at a port. Nothing can see that the reactor is ahead of the clock. */
function stepAhead(reactor: Reactor, clock: i32): bool {
  const bugUses = World.bugUses[WORLD];
  let time = clock;
  do {
    if (stepAlone(reactor)) return true;
    time++;
  } while (time < Leaps.until[SCRATCH] && isQuiet(reactor));
  Automaton.nextTurn[reactor] = time;
  const node = nodeUnlessBugged(reactor, bugUses);
  const ticks = time - Automaton.since[reactor];
  if (node !== 0 && ticks >= Node.waypointTicks[node] + LONG_STRETCH) keepWaypoint(reactor, node, ticks);
  return false;
}

function keepWaypoint(reactor: Reactor, node: Node, ticks: i32): void {
  pack(reactor, PLACED_ATOMS);
  const waypoint = reserveScratch(packedLength(PLACED_ATOMS));
  if (waypoint === 0) return;
  copyWords(waypoint, PLACED_ATOMS, packedLength(PLACED_ATOMS));
  Node.waypoint[node] = waypoint;
  Node.waypointTicks[node] = ticks;
}

/** Steps through one tick, and stores it if it turns out to be an exchange. */
function stepAtPorts(reactor: Reactor, clock: i32): bool {
  const bugUses = World.bugUses[WORLD];
  const redPort = portUnder(reactor, redOf(reactor));
  const bluePort = portUnder(reactor, blueOf(reactor));
  const redOffer = offerAt(reactor, redPort, clock);
  const blueOffer = offerAt(reactor, bluePort, clock);
  const redCount = countAt(reactor, redPort);
  if (actAlone(reactor, redOf(reactor))) return true;
  const redShape = passedSince(reactor, redPort, redOffer, redCount);
  const blueCount = countAt(reactor, bluePort);
  if (actAlone(reactor, blueOf(reactor))) return true;
  const blueShape = passedSince(reactor, bluePort, blueOffer, blueCount);
  if (move(reactor)) return true;
  Automaton.nextTurn[reactor] = clock + 1;

  const node = nodeUnlessBugged(reactor, bugUses);
  const mattered = mattersTo(redOf(reactor), redPort, redShape) || mattersTo(blueOf(reactor), bluePort, blueShape);
  if (!mattered) return false;
  const result = isSettled(reactor) ? nodeOf(reactor) : 0;
  const exchange = result === 0 || node === 0 ? 0 : reserveScratch(Exchange.SIZE);
  if (exchange !== 0) {
    Exchange.earlier[exchange] = Node.exchanges[node];
    Exchange.redOffer[exchange] = redOffer;
    Exchange.blueOffer[exchange] = blueOffer;
    Exchange.redShape[exchange] = redShape;
    Exchange.blueShape[exchange] = blueShape;
    Exchange.result[exchange] = result;
    Node.exchanges[node] = exchange;
    Node.quietTicks[node] = clock - Automaton.since[reactor];
    Node.redPort[node] = redPort;
    Node.bluePort[node] = bluePort;
    Leaps.learnt[SCRATCH]++;
  }
  if (result !== 0) enter(reactor, result, clock + 1);
  else Automaton.node[reactor] = 0;
  return false;
}

/** An Output with no molecule ready never looks at its pipe. */
function mattersTo(waldo: Waldo, port: Port, shape: Shape): bool {
  return isInlet(port) || shape !== 0 || Waldo.motion[waldo] === Motion.AwaitOutput;
}

/** Ticks that use a bug are always stepped through, so that each use is counted. */
function nodeUnlessBugged(reactor: Reactor, bugUses: i32): Node {
  if (World.bugUses[WORLD] !== bugUses) Automaton.node[reactor] = 0;
  return Automaton.node[reactor];
}

/** The node of the reactor as it stands, or 0 if that is new and there is no room. Nodes are compared in full. */
function nodeOf(reactor: Reactor): Node {
  Leaps.profit[SCRATCH] -= PACKING_COST;
  pack(reactor, PLACED_ATOMS);
  const length = packedLength(PLACED_ATOMS);
  const bucket = Leaps.nodes[SCRATCH] + (hashOf(PLACED_ATOMS, length) & (Leaps.BUCKETS - 1));
  for (let known = words[bucket]; known !== 0; known = Node.sibling[known]) {
    if (Node.reactor[known] === reactor && sameWords(known + Node.SIZE, PLACED_ATOMS, length)) return known;
  }
  const node = reserveScratch(Node.SIZE + length);
  if (node === 0) return 0;
  copyWords(node + Node.SIZE, PLACED_ATOMS, length);
  Node.sibling[node] = words[bucket];
  Node.reactor[node] = reactor;
  Node.quietTicks[node] = NONE;
  Node.exchanges[node] = 0;
  Node.waypoint[node] = node + Node.SIZE;
  Node.waypointTicks[node] = 0;
  words[bucket] = node;
  Leaps.learnt[SCRATCH]++;
  return node;
}

/** `act` is inlined wherever it is called, so these callers share one copy. */
function actAlone(reactor: Reactor, waldo: Waldo): bool {
  return act(reactor, waldo);
}

function stepAlone(reactor: Reactor): bool {
  return act(reactor, redOf(reactor)) || act(reactor, blueOf(reactor)) || move(reactor);
}
