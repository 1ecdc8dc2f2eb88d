// Where everything lies. The memory is one array of 32-bit words, and a record is named by the address of its first.
//
//   ┌─ the resident machine ─────────────────────────────────────────────────┐
//   │ HEADER  ENDING │ WORLD  quotas  pipes  stations  rings, bags  reactors │ heap →      │ TABLES │ SCRATCH →
//   └────────────────┴─ its state, which a fork copies ──────────────────────┘
//
// The heap holds what a run does not change or only adds to: programs, features, walls, shapes, forks and the survey.
// One machine is resident at a time, and the engine swaps all up to the heap's top in and out. The tables serve every
// machine. The scratch space holds the loop watch's anchor and what leaps learn, for the length of one run.
import { field } from './platform.js';

/** The words before it stay 0, so that the fields of no record, and of a `WALL`, read as 0. */
export const HEADER = 16;
export const ENDING = 32;
/** Stands at an inlet or outlet that has no pipe. It never has a molecule, nor room for one. */
export const NO_PIPE = 48;
export const WORLD = 64;
export const HEAP_END = 16 << 20;

export const BOND_LIMITS = HEAP_END;
/** Three lists of atoms, each for one operation at a time. */
export const FLOOD = BOND_LIMITS + 256;
export const TRAVELLERS = FLOOD + 256;
export const PLACED_ATOMS = TRAVELLERS + 256;
/** The `Wall` bits of a reactor that has no quantum walls, and its grid when it is empty. */
export const OUTER_WALLS = PLACED_ATOMS + 256;
export const EMPTY_GRID = OUTER_WALLS + 512;
/** For matching two shapes of up to 1,024 atoms: the vertices of both graphs, and a list of those of one. */
export const GRAPHS = EMPTY_GRID + 512;
export const SWEEPS = GRAPHS + (2 * 12 + 1) * 1024;

export const SCRATCH = HEAP_END + (1 << 20);
export const SCRATCH_END = 32 << 20;

/** A time that no run reaches. */
export const NEVER = 0x3fffffff;
/** In place of an index or a count. */
export const NONE = -1;

/** What is settled once a design is loaded, and the heap's top. Each list of records runs up to its end. */
export namespace Header {
  export const heapTop = field(0);
  /** A bit for each `Bug`. */
  export const bugs = field(1);
  /** The moments of a rotation at which a touch is a crash. */
  export const testedSamples = field(2);
  /** 0 where meeting the quotas completes nothing: in a sandbox, and where a weapon decides. */
  export const quotasComplete = field(3);
  export const quotas = field(4);
  export const pipes = field(5);
  export const stations = field(6);
  export const stationsEnd = field(7);
  export const reactors = field(8);
  export const reactorsEnd = field(9);
  export const boss = field(10);
  /** The buckets of a hash table. */
  export const shapes = field(11);
  export const survey = field(12);
  /** Whether an input can bring a molecule whose atoms are not all bonded together. */
  export const hasParts = field(13);
}

/** Why the run stopped. */
export namespace Ending {
  export const kind = field(0);
  /** The index of the building where it happened. */
  export const building = field(1);
  export const cause = field(2);
  /** 0 for red, 1 for blue, or `NONE`. */
  export const colour = field(3);
  export const cell = field(4);
  /** Equal to `cell` where only one is at fault. */
  export const otherCell = field(5);
  /** For a wrong output: what arrived, the in-pipe that it came by, and what would have done (or 0). */
  export const shape = field(6);
  export const inlet = field(7);
  export const target = field(8);
  /** For a completion: the cycles that a boss takes to die. */
  export const animation = field(9);
}

export namespace World {
  /**
   * How often the pipes have advanced: t − 1 until the move phase of tick t. Every stored time is on this clock, which
   * stands still while a loop is skipped, so skipping rewrites none of them.
   */
  export const clock = field(0);
  export const skipped = field(1);
  /** The earliest times at which some station wants a turn in the command phase, and in the move phase. */
  export const nextTake = field(2);
  export const nextEmit = field(3);
  /** While a tick is paused, the waldo that had the latest turn. Else 0. */
  export const pausedAfter = field(4);
  /** How many molecules outputs, counters and weapons have accepted. */
  export const deliveries = field(5);
  /** A bit for each `Unconfirmed` rule that the run went through. */
  export const unconfirmed = field(6);
  /** A count for each `Bug`, and their sum. */
  export const usesOfBug = field(7);
  export const bugUses = field(12);
  export const SIZE = 24;
}

/** Part of the world. */
export namespace Boss {
  export const tick = field(13);
  export const damage = field(14);
  /** Isambard's steps, or Xothothor's attacks. */
  export const moves = field(15);
  /** The tick from which its routine counts. */
  export const since = field(16);
}

/** Part of the world, so that a fork goes on watching where its parent was. */
export namespace LoopWatch {
  /** The fork that the run may come back to, or 0. */
  export const anchor = field(17);
  /** It is replaced at this time, or at so many deliveries. */
  export const dueAt = field(18);
  export const dueDeliveries = field(19);
  /** How long the next one waits. */
  export const patience = field(20);
}

/** A copy of the state. The twin of a record lies `fork − WORLD` behind it. */
export type Fork = i32;

/** A molecule that an in-pipe must deliver so many times. */
export type Quota = i32;
export namespace Quota {
  export const count = field(0);
  export const wanted = field(1);
  export const target = field(2);
  /** 0 for a weapon's, whose count steers the run. */
  export const isGoal = field(3);
  export const SIZE = 4;
}

/** The molecules that a building accepts: a list of shapes that ends in 0. */
export type Target = i32;

/** Shapes in line, first in and first out. */
export type Queue = i32;
export namespace Queue {
  export const capacity = field(0);
  export const length = field(1);
  export const front = field(2);
  /** A shape for each slot. In a pipe, the time at which each can reach the last cell follows. */
  export const ring = field(3);
  export const SIZE = 4;
}

/** A queue whose capacity is its length in cells. */
export type Pipe = i32;
export namespace Pipe {
  /** From when the last cell holds a molecule, and from when the first is empty. */
  export const readyAt = field(4);
  export const freeAt = field(5);
  /** The stations at its ends, which sleep until it has a molecule or room for them; or 0. */
  export const consumer = field(6);
  export const producer = field(7);
  export const SIZE = 8;
}

/** Any building but a reactor. The words from 10 on depend on its kind. */
export type Station = i32;
export namespace Station {
  export const kind = field(0);
  /** Its index among the design's buildings. */
  export const building = field(1);
  /** When it next wants its turn in each phase. A turn that comes too early does no harm. */
  export const takeAt = field(2);
  export const emitAt = field(3);
  export const inlets = field(4);
  export const INLETS = 3;
  export const outlet = field(7);
  /** The first of its quotas. */
  export const quota = field(8);
  /** An input's place in its sequence, a weapon's cooldown, or the ticks that a canister has waited. */
  export const counter = field(9);
  export const SIZE = 14;
}

export namespace Input {
  export const delay = field(10);
  /** A programmed input's list of shapes, and the place from which that repeats. */
  export const sequence = field(11);
  export const length = field(12);
  export const repeatFrom = field(13);
  /** A random input has this instead. */
  export const bag = field(11);
}

export namespace Tank {
  export const store = field(10);
  /** Whether the store's capacity is Waldo's limit and not the game's. */
  export const isInfinite = field(11);
}

export namespace Weapon {
  /** What a laser or an accelerator is loaded with, and what a superlaser fires. */
  export const ammunition = field(10);
  export const gain = field(11);
  /** A superlaser's, or 0 if the export leaves it empty. */
  export const reactor = field(12);
  /** An oxygen tank's place on the map. */
  export const x = field(10);
  /** What charges an accelerator, and the offset of its real. */
  export const charge = field(11);
  export const VOLTAGE = 12;
}

/** The draws of a random input. A *kind* is an index into its list of molecules. */
export type Bag = i32;
export namespace Bag {
  export const kinds = field(0);
  /** Lists by kind: its shape, and how many of it a full bag has. */
  export const shapes = field(1);
  export const counts = field(2);
  /** A `Forced` list. */
  export const forced = field(3);
  /** Whether the generator behaves as Mono's does. */
  export const isMono = field(4);
  export const left = field(5);
  /** The generator's first index, and its table, whose entries count from 1. */
  export const index = field(6);
  export const table = field(6);
  /** By kind, behind the other fields. */
  export const leftOfKind = field(62);
  export const SIZE = 62;
}

/** Kinds to draw first, whatever the generator says. */
export namespace Forced {
  export const length = field(0);
  export const capacity = field(1);
  export const kinds = field(2);
  export const SIZE = 3;
}

/** A molecule as it lies in a zone, which is how it travels through the overworld. Equal shapes are one record. */
export type Shape = i32;
export namespace Shape {
  /** The next in its bucket. */
  export const sibling = field(0);
  export const verdicts = field(1);
  export const atomCount = field(2);
  /** Sorted; see `placedAtom`. */
  export const atoms = field(3);
  export const SIZE = 3;
  export const BUCKETS = 256;
}

/** An atom in the graph of a molecule. */
export type Vertex = i32;
export namespace Vertex {
  /** In the graph of a shape: see `placedAtom`. */
  export const placed = field(0);
  /** Its element and the orders of its bonds: equal for any two atoms that can stand for each other. */
  export const kind = field(1);
  /** The vertex of the other graph that it stands for, or 0. */
  export const partner = field(2);
  export const isListed = field(3);
  /** By side: the order of its bond, and where that is not 0, the vertex that it leads to. */
  export const orders = field(4);
  export const neighbours = field(8);
  export const SIZE = 12;
}

/** What one target made of a shape. */
export namespace Verdict {
  export const earlier = field(0);
  export const target = field(1);
  export const match = field(2);
  export const SIZE = 3;
}

/**
 * Atoms are records, and the grid is only an index to them: legacy rules let atoms share a cell for part of a tick, and
 * while they might the reactor is *unsettled* and lookups go by the molecule order instead.
 */
export type Reactor = i32;
export namespace Reactor {
  /** The ends of the molecule order. They lie where a molecule's links do, so the reactor closes that ring. */
  export const newest = field(0);
  export const oldest = field(1);
  export const unsettled = field(2);
  /** Whether blue's command has `Detached` red for this tick's move. */
  export const detached = field(3);
  /** The samples of this tick's rotations at which legacy rules overlooked a touch. */
  export const overlooked = field(4);
  /** The first of a chain of atoms' records to use again, or 0; and the first that has never been used. */
  export const freeAtom = field(5);
  export const freshAtom = field(6);

  export const building = field(7);
  /** The stations that act between the reactor before it and itself. */
  export const stationsFrom = field(8);
  export const stationsTo = field(9);
  /** The pipe at each `Port`. */
  export const pipes = field(10);
  /** The top left cell of β, and how many rows ψ has. */
  export const betaCorner = field(15);
  export const psiRows = field(16);
  /** `Wall` bits by cell. */
  export const walls = field(17);
  /** Lists that end in 0, by priority: bonder pairs, then cells. A fuser or splitter is given by its left cell. */
  export const plusPairs = field(18);
  export const minusPairs = field(19);
  export const sensors = field(20);
  export const fusers = field(21);
  export const splitters = field(22);
  export const tunnels = field(23);

  export const RED = 30;
  export const BLUE = 40;
  /** For each cell: an atom, 0 or `WALL`. */
  export const GRID = 50;
  export const grid = field(GRID);
  export const ATOMS = GRID + 320;
  /** A full reactor, and as many again from two waldos' smashes. */
  export const MOST_ATOMS = 160;
  export const SIZE = ATOMS + 6 * MOST_ATOMS;
}

/** Part of a reactor: how far it has got while leaps stand in for stepping it. */
export namespace Automaton {
  /** The reactor was in this `Node` at that time. 0 if the ticks since then cannot be stored. */
  export const node = field(24);
  export const since = field(25);
  /** Whether the atoms and waldos are out of date. */
  export const isStale = field(26);
  export const nextTurn = field(27);
  /** The last exchange, if it changed nothing, and so recurs until an offer changes; or 0. */
  export const stall = field(28);
}

export type Waldo = i32;
export namespace Waldo {
  /** A `Program`. */
  export const program = field(0);
  export const colour = field(1);
  /** A molecule, or 0. */
  export const holds = field(2);
  export const cell = field(3);
  export const heading = field(4);
  /** The `Motion` that its latest command left it to make. */
  export const motion = field(5);
  /** Four words, with a bit for each cell. */
  export const flipFlops = field(6);
  /** The offset from which on no word is an address. */
  export const POSE = 3;
  export const SIZE = 10;
}

/** One waldo's symbols. */
export namespace Program {
  /** The cell of its Start. */
  export const start = field(0);
  /** A symbol word for each cell. */
  export const symbols = field(1);
  export const SIZE = 321;
}

/** A molecule is named by its first atom, whose record also holds its place in the order of latest change. */
export type Molecule = i32;
export namespace Molecule {
  export const older = field(0);
  export const newer = field(1);
}

export type Atom = i32;
export namespace Atom {
  export const cell = field(2);
  /** Its element and bonds: see `atoms.ts`. */
  export const bits = field(3);
  export const molecule = field(4);
  /** The next atom of the molecule, or 0. */
  export const next = field(5);
  export const SIZE = 6;
}

/** The way of one atom through one move. Cells and places count from the moving waldo, or for a slide from the atom. */
export type Sweep = i32;
export namespace Sweep {
  export const landing = field(0);
  /** A bit for each column, and each row, that the pivot can be in without its touching an outer wall. */
  export const clearColumns = field(1);
  export const clearRows = field(2);
  /** The ends of its two lists of `Touch`es: of standing atoms, and of walls. 0 until it is tabulated. */
  export const cellsEnd = field(3);
  export const edgesEnd = field(4);
  /** The offsets of reals: the box that holds its centre, then its x and its y at each moment. */
  export const LEFT = 6;
  export const RIGHT = 8;
  export const TOP = 10;
  export const BOTTOM = 12;
  export const X = 14;
  export const Y = 94;
  export const EDGES = 174;
  export const CELLS = 414;
  export const SIZE = 594;
}

export namespace Touch {
  export const cell = field(0);
  /** The `Wall` bits that the atom would touch there. */
  export const walls = field(1);
  export const samples = field(2);
  export const SIZE = 3;
}

/** The start of the scratch space. */
export namespace Leaps {
  export const scratchTop = field(0);
  /** How many nodes and exchanges are stored. */
  export const learnt = field(1);
  /** Roughly how many ticks of stepping they have spared. Negative while they cost more than they save. */
  export const profit = field(2);
  /** The time at which the present stride ends, and the fork from which it began. */
  export const until = field(3);
  export const fork = field(4);
  /** The buckets of a hash table. */
  export const nodes = field(5);
  export const SIZE = 6;
  export const BUCKETS = 4096;
}

/** A reactor as an exchange left it. Some quiet ticks follow, which depend on nothing else, and then another exchange. */
export type Node = i32;
export namespace Node {
  export const sibling = field(0);
  export const reactor = field(1);
  /** `NONE` until they have been seen. */
  export const quietTicks = field(2);
  /** Where the waldos stand in that exchange, and the latest of those that have been seen. */
  export const redPort = field(3);
  export const bluePort = field(4);
  export const exchanges = field(5);
  /** The reactor, packed, after so many of the quiet ticks, so that they need not all be stepped through again. */
  export const waypoint = field(6);
  export const waypointTicks = field(7);
  /** The packed reactor follows. */
  export const SIZE = 8;
}

/** A tick whose course depends on the pipes: what each waldo was offered, and the shape that it took or put, or 0. */
export type Exchange = i32;
export namespace Exchange {
  export const earlier = field(0);
  export const redOffer = field(1);
  export const blueOffer = field(2);
  export const redShape = field(3);
  export const blueShape = field(4);
  export const result = field(5);
  export const SIZE = 6;
}

/** What a run showed of where the waldos go. It names its forks by their index. */
export namespace Survey {
  export const latest = field(0);
  /** The fork for the cells that were not reached, if the run went on past the survey's end. */
  export const beyond = field(1);
  export const unseenSymbols = field(2);
  /** A `Track` for each waldo, in the order of acting. */
  export const tracks = field(3);
  export const forks = field(4);
  export const MOST_FORKS = 1024;
  export const SIZE = 4 + MOST_FORKS;
}

/** One waldo's part of a survey. A *step* is an arrival in a cell: the cell times four, plus the heading. 0 is none. */
export type Track = i32;
export namespace Track {
  export const current = field(0);
  export const length = field(1);
  /** In the order in which they were first taken. */
  export const steps = field(2);
  /** By cell: the fork from shortly before it was first reached, or `NEVER`. */
  export const reached = field(322);
  /** A `Step` record for each step. */
  export const STEPS = 642;
  export const SIZE = STEPS + 6 * 4 * 320;
}

/** A path can fork and join, so there is room for two ways on and two ways back. */
export namespace Step {
  export const isTaken = field(0);
  /** The other waldo's step at that moment. */
  export const partner = field(1);
  export const next = field(2);
  export const otherNext = field(3);
  export const previous = field(4);
  export const otherPrevious = field(5);
  export const SIZE = 6;
}
