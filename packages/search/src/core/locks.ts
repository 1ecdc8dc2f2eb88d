// A *lock* names a part of a given solution that every find must keep as it is.
import type { Building, Design } from '@waldo/sim';
import { compileProgram, Grid } from '@waldo/sim/engine';
import { byGroup, COLOURS } from '@waldo/sim/model';
import { counted } from '@waldo/sim/text';
import * as v from 'valibot';
import type { Expectation } from './options.js';

const PARTS = [...COLOURS, 'features'] as const;
type Part = (typeof PARTS)[number];

const SYNTAX = /^(?:(overworld)|(red|blue|features)|reactor:([1-9]\d{0,5})(?::(red|blue|features))?)$/;
const FORMS = 'red, blue, features, overworld, reactor:N, or a part of one reactor, as in reactor:2:red';

export const LOCKS: Expectation = ['a list of parts, such as ["red"]', v.array(v.string())];

/** A lock that cannot be read, names nothing, or with the others leaves nothing free. */
export class BadLock extends RangeError {}

interface Lock {
  readonly text: string;
  /** Counts from 1, in the order of acting. Null for every reactor. */
  readonly reactor: number | null;
  /** None for the overworld. */
  readonly parts: readonly Part[];
}

/** What is locked in one reactor. */
export interface LockedParts {
  /** Red's and blue's. */
  readonly waldos: readonly boolean[];
  readonly features: boolean;
  /** Whether that leaves nothing in it to edit. */
  readonly all: boolean;
}

function parseLock(text: string): Lock {
  const [whole, overworld, everywhere, number, part = everywhere] = SYNTAX.exec(text.trim().toLowerCase()) ?? [];
  if (whole === undefined) throw new BadLock(`${JSON.stringify(text)} is no part to lock; there are ${FORMS}`);
  const parts = overworld ? [] : PARTS.filter((each) => part === undefined || each === part);
  return { text: whole, reactor: number === undefined ? null : Number(number), parts };
}

function allReactors({ buildings }: Design): Building[] {
  return buildings.filter(({ spec }) => spec.role === 'reactor');
}

function placeOf({ spec, x, y }: Building): unknown {
  return [spec.type, x, y];
}

function contentOf({ features, instructions }: Building, part: Part): unknown {
  if (part === 'features') return features.toSorted(byGroup).map(({ kind, column, row }) => [kind, column, row]);
  const colour = COLOURS.indexOf(part);
  return compileProgram(instructions)
    .subarray(colour * Grid.Size, (colour + 1) * Grid.Size)
    .join();
}

/** All that the lock holds in the design, as text to compare. A reactor that is named by its number also stays in its place. */
function held({ reactor, parts }: Lock, design: Design): string {
  if (parts.length === 0) return JSON.stringify(design.buildings.map((each) => [placeOf(each), each.pipes]));
  const contents = namedReactors(reactor, design).map((each) => [
    reactor === null || placeOf(each),
    parts.map((part) => contentOf(each, part)),
  ]);
  return JSON.stringify(contents);
}

function namedReactors(reactor: number | null, design: Design): Building[] {
  return allReactors(design).filter((_, index) => reactor === null || reactor === index + 1);
}

/** Why the lock names nothing in the design, or null if it names something. */
function whyEmpty({ reactor, parts }: Lock, design: Design): string | null {
  if (parts.length === 0) return design.level.kind === 'research' ? 'a research level has no overworld' : null;
  const named = namedReactors(reactor, design);
  if (named.length === 0) return `the solution has ${counted(allReactors(design).length, 'reactor')}`;
  const isBare = parts[0] === 'features' && named.every(({ features }) => features.length === 0);
  return isBare ? 'there are no features' : null;
}

export class Locks {
  private readonly locks: readonly Lock[];

  /** Throws `BadLock` for a text that is no lock. */
  constructor(texts: readonly string[] = []) {
    this.locks = texts.map(parseLock);
  }

  get holdOverworld(): boolean {
    return this.locks.some(({ parts }) => parts.length === 0);
  }

  /** The one test that every find has to pass. */
  allow(parent: Design, found: Design): boolean {
    return this.locks.every((lock) => held(lock, parent) === held(lock, found));
  }

  partsOf(design: Design, reactor: Building): LockedParts {
    const parts = this.partsIn(design, reactor);
    const waldos = COLOURS.map((colour) => parts.includes(colour));
    const features = parts.includes('features');
    return { waldos, features, all: !waldos.includes(false) && (features || reactor.features.length === 0) };
  }

  /** Those that run, and have something to edit. */
  freeReactors(design: Design): Building[] {
    return allReactors(design).filter((each) => each.instructions.length > 0 && !this.partsOf(design, each).all);
  }

  /** The locks of one reactor, for a level that has only that. */
  within(design: Design, reactor: Building): Locks {
    return new Locks(this.partsIn(design, reactor));
  }

  /** Those that name something in the design. */
  naming(design: Design): string[] {
    return this.locks.filter((lock) => whyEmpty(lock, design) === null).map(({ text }) => text);
  }

  /** Throws `BadLock` unless each lock names something in one of the designs, and one of them has something free. */
  check(designs: readonly Design[]): void {
    if (designs.length === 0 || this.locks.length === 0) return;
    for (const lock of this.locks) {
      const [reason, ...others] = designs.map((design) => whyEmpty(lock, design));
      if (reason === null || others.includes(null)) continue;
      throw new BadLock(`the lock ${lock.text} names nothing${others.length > 0 ? ' in any solution' : `: ${reason}`}`);
    }
    const hasRoom = (design: Design): boolean =>
      this.freeReactors(design).length > 0 || (design.level.kind !== 'research' && !this.holdOverworld);
    if (!designs.some(hasRoom))
      throw new BadLock(`with ${this.locks.map(({ text }) => text).join(', ')} locked, nothing is left to change`);
  }

  private partsIn(design: Design, reactor: Building): Part[] {
    return this.locks.flatMap((lock) => (namedReactors(lock.reactor, design).includes(reactor) ? lock.parts : []));
  }
}

export const NO_LOCKS = new Locks();
