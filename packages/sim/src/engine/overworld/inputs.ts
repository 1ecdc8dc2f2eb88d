import type { MoleculeCount } from '../../model/level.js';
import type { Molecule } from '../../model/molecule.js';
import { Time, World } from '../memory.js';
import { Bag } from './bag.js';
import type { Pipe } from './pipe.js';
import { type Site, Station } from './station.js';

abstract class Input extends Station {
  readonly outlet: Pipe;

  constructor(
    site: Site,
    private readonly delay: number,
  ) {
    super(site);
    this.outlet = site.outlets[0];
  }

  /** The shape to emit now, or −1 if it has run out. */
  protected abstract next(): number;

  override emit(clock: number): number {
    const { delay, outlet } = this;
    const late = delay === 1 ? 0 : (clock - 1) % delay;
    if (late === 0 && outlet.freeAt <= clock) {
      const shape = this.next();
      if (shape < 0) return Time.Never;
      outlet.put(shape, clock);
    }
    return outlet.freeAt === Time.Never ? Time.Never : Math.min(clock - late + delay, Time.Never);
  }

  override sameAs(earlier: Int32Array): boolean {
    return (this.context.memory.words[World.Clock] - earlier[World.Clock]) % this.delay === 0;
  }
}

/** Emits one list of molecules once, then another for ever. A fixed input repeats a list of one. */
export class ProgrammedInput extends Input {
  private readonly sequence: number[] = [];
  private readonly repeatFrom: number;
  private readonly positionWord: number;

  constructor(site: Site, delay: number, starting: readonly Molecule[], repeating: readonly Molecule[]) {
    super(site, delay);
    for (const molecule of starting.concat(repeating)) this.sequence.push(site.context.shapes.of(molecule).id);
    this.repeatFrom = starting.length;
    this.positionWord = site.context.memory.compared();
  }

  protected next(): number {
    const { words } = this.context.memory;
    const position = words[this.positionWord];
    if (position === this.sequence.length) return -1;
    const wraps = position + 1 === this.sequence.length && this.repeatFrom < this.sequence.length;
    words[this.positionWord] = wraps ? this.repeatFrom : position + 1;
    return this.sequence[position];
  }
}

export class RandomInput extends Input {
  readonly bag: Bag;
  private readonly kinds: number[] = [];

  constructor(
    site: Site,
    delay: number,
    readonly contents: readonly MoleculeCount[],
    /** The level's own seed for it. */
    readonly seed: number,
  ) {
    super(site, delay);
    const { memory, shapes, rules } = site.context;
    const counts: number[] = [];
    for (const { molecule, count } of contents) {
      this.kinds.push(shapes.of(molecule).id);
      counts.push(count);
    }
    this.bag = new Bag(memory, counts, rules['mono-random']);
  }

  override begin(): void {
    this.bag.begin(this.seed);
  }

  protected next(): number {
    return this.kinds[this.bag.draw()];
  }
}
