import type { Molecule } from '../model/molecule.js';
import type { CrashCause } from '../model/outcome.js';

export enum End {
  /** The run goes on. */
  None,
  Complete,
  Crash,
  WrongOutput,
  Control,
  Defeat,
  /** Proven never to finish. */
  Endless,
  /** Still going at the last tick allowed. */
  Limit,
}

/**
 * Why a run stopped. A search fails most of its candidates, so this is filled in place, and put into words only when
 * someone asks. Throughout the engine, a function that can stop the run records why here and returns true.
 */
export class Ending {
  kind = End.None;
  /** The index of the building where it happened. */
  building = 0;
  cause: CrashCause = 'collision';
  /** 0 for red, 1 for blue, −1 for neither. */
  colour = -1;
  cell = 0;
  /** Equal to `cell` where only one is at fault. */
  otherCell = 0;
  /** For a wrong output: the shape that arrived, the in-pipe that it came by, and what would have done. */
  shape = 0;
  inlet = 0;
  expected: readonly Molecule[] = [];
  /** For a completion: the cycles that a boss takes to die. */
  animation = 0;

  complete(animation: number): true {
    this.kind = End.Complete;
    this.animation = animation;
    return true;
  }

  crash(building: number, cause: CrashCause, colour: number, cell: number, otherCell: number): true {
    this.kind = End.Crash;
    this.building = building;
    this.cause = cause;
    this.colour = colour;
    this.cell = cell;
    this.otherCell = otherCell;
    return true;
  }

  control(building: number, colour: number, cell: number): true {
    this.kind = End.Control;
    this.building = building;
    this.colour = colour;
    this.cell = cell;
    return true;
  }

  wrongOutput(building: number, inlet: number, shape: number, expected: readonly Molecule[]): true {
    this.kind = End.WrongOutput;
    this.building = building;
    this.inlet = inlet;
    this.shape = shape;
    this.expected = expected;
    return true;
  }

  defeat(): true {
    this.kind = End.Defeat;
    return true;
  }
}
