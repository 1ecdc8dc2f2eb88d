import type { Building } from '../../model/design.js';
import { REACTOR_ROWS, ZONE_SIZE } from '../../model/geometry.js';
import type { ReactorSpec } from '../../model/level.js';
import type { CrashCause } from '../../model/outcome.js';
import { hasBugs, type Rules } from '../../model/rules.js';
import { COLOURS, type Instruction } from '../../model/solution.js';
import { cellAt, fromCell } from '../cells.js';
import type { Context } from '../context.js';
import type { Ending } from '../ending.js';
import type { Memory } from '../memory.js';
import type { Pipe } from '../overworld/pipe.js';
import type { Shapes } from '../shapes.js';
import { type Chamber, colourOf, emptyChamber, Slot, Waldo } from './chamber.js';
import { compileFeatures, type Features } from './features.js';
import { compileProgram, headingIn, type Program, siteOf } from './program.js';
import { testedSamples } from './sweeps.js';
import { compileWalls, type Walls } from './walls.js';

const UNALLOCATED = new Int16Array(0);

/** A reactor, ready to run. The modules beside this one hold its rules. A search may change its program and features. */
export class Reactor {
  chamber: Chamber = UNALLOCATED;
  readonly program: Program;
  features: Features;
  readonly walls: Walls;
  readonly hasQuantumWalls: boolean;
  readonly rules: Rules;
  readonly hasBugs: boolean;
  readonly memory: Memory;
  readonly shapes: Shapes;
  readonly ending: Ending;
  /** The moments of a rotation at which a touch is a crash. */
  readonly testedSamples: number;
  /** The top left cell of β. */
  readonly betaCorner: number;
  /** How many of ψ and ω it has. */
  readonly outputZones: number;
  /** How many rows ψ has. */
  readonly psiRows: number;
  /** How many of the machine's stations act before this reactor. */
  stationsBefore = 0;
  private readonly firstWord: number;
  private readonly starts: readonly Instruction[];

  constructor(
    context: Context,
    /** Its index among the design's buildings. */
    readonly building: number,
    { instructions, features }: Building,
    readonly spec: ReactorSpec,
    /** Null where no pipe arrives. */
    readonly inlets: readonly (Pipe | null)[],
    readonly outlets: readonly Pipe[],
  ) {
    this.rules = context.rules;
    this.hasBugs = hasBugs(context.rules);
    this.memory = context.memory;
    this.shapes = context.shapes;
    this.ending = context.ending;
    this.program = compileProgram(instructions);
    this.starts = instructions.filter(({ kind }) => kind === 'start');
    this.features = compileFeatures(features);
    this.walls = compileWalls(spec.quantumWalls);
    this.hasQuantumWalls = spec.quantumWalls.length > 0;
    this.testedSamples = testedSamples(context.rules);
    this.betaCorner = spec.superlaser ? cellAt(6, 0) : cellAt(0, ZONE_SIZE);
    this.outputZones = Math.min(outlets.length, spec.hasOmega ? 2 : 1);
    this.psiRows = spec.largeOutput ? REACTOR_ROWS : ZONE_SIZE;
    this.firstWord = context.memory.reserve(Math.ceil(Slot.Size / 2));
  }

  /** This reactor's part of a memory's words, or of a copy of them. */
  chamberIn(words: Int32Array): Chamber {
    return new Int16Array(words.buffer, words.byteOffset + 4 * this.firstWord, Slot.Size);
  }

  /** Sets up the first state, once the memory is allocated. */
  begin(): void {
    this.chamber = this.chamberIn(this.memory.words);
    emptyChamber(this.chamber);
    for (const start of this.starts) this.startAt(COLOURS.indexOf(start.colour), fromCell(start));
  }

  /** Puts a waldo on its Start, which is in this cell. */
  startAt(colour: number, cell: number): void {
    const waldo = colour === 0 ? Slot.Red : Slot.Blue;
    this.chamber[waldo + Waldo.Cell] = cell;
    this.chamber[waldo + Waldo.Heading] = headingIn(this.program[siteOf(colour, cell)]);
  }

  crash(cause: CrashCause, waldo: number, cell: number, otherCell: number): true {
    return this.ending.crash(this.building, cause, colourOf(waldo), cell, otherCell);
  }
}
