import type { Building, Design, Feature } from '@waldo/sim';
import {
  arrowIn,
  arrowWord,
  CELLS,
  colourOfSite,
  compileFeatures,
  compileProgram,
  decompileProgram,
  type Features,
  fromCell,
  isInside,
  type LiveReactor,
  type Machine,
  Op,
  opIn,
  type Program,
  type Survey,
  siteOf,
  symbolsIn,
  type Track,
  UNREACHED,
  Word,
} from '@waldo/sim/engine';
import { featureCells } from '@waldo/sim/model';
import type { LockedParts, Locks } from '../core/locks.js';
import { Stack } from '../core/stack.js';
import { allowedOps, has, type Ops, setOf } from './ops.js';
import { ProgramHash } from './program-hash.js';

const SITES: readonly number[] = [0, 1].flatMap((colour) => CELLS.map((cell) => siteOf(colour, cell)));

/** A reactor's symbols and features, as some solution has them. */
export interface CellContents {
  readonly program: Program;
  readonly features: readonly Feature[];
}

/** One reactor of a running machine, edited in place. Edits can be undone until they are kept. */
export class ReactorEditor implements CellContents {
  readonly program: Program;
  features: readonly Feature[];
  symbols = 0;
  /** The site of each waldo's Start. */
  readonly starts = [0, 0];
  /** Pairs, for each edit since the last `keep`: a site and the word that it held. */
  readonly edits = new Stack();
  /** Of all edits since the editor was made. */
  readonly programHash = new ProgramHash();
  /** Whether an edit has put in a symbol that the level forbids, or touched what is locked. */
  illegal = false;

  /** As of the last edits that were kept: the sites that hold a command other than Start, and those with an arrow. */
  readonly commands: number[] = [];
  readonly arrows: number[] = [];

  private readonly allowedOps: Ops;
  private readonly allowsArrows: boolean;
  private readonly keptHash = new ProgramHash();
  private keptFeatures: readonly Feature[];
  compiled: Features;
  private keptCompiled: Features;

  constructor(
    readonly reactor: LiveReactor,
    readonly building: Building,
    /** Red's and blue's, as of the last edits that were kept. */
    readonly tracks: readonly Track[],
    readonly locked: LockedParts,
  ) {
    const { allowed } = reactor.spec;
    this.program = compileProgram(building.instructions);
    this.features = building.features;
    this.keptFeatures = building.features;
    this.compiled = compileFeatures(building.features);
    this.keptCompiled = this.compiled;
    this.allowsArrows = allowed.has('arrow');
    this.allowedOps = allowedOps(reactor.spec) | setOf(Op.Start);
    for (const site of SITES) {
      if (this.program[site] === 0) continue;
      this.count(site, 0, this.program[site]);
      this.list(site);
    }
  }

  get featuresEdited(): boolean {
    return this.features !== this.keptFeatures;
  }

  allows(op: Op): boolean {
    return has(this.allowedOps, op);
  }

  /** The command's part of the word: 0 for none. */
  commandAt(site: number): number {
    return this.program[site] & Word.CommandMask;
  }

  /** The arrow's heading, or −1. */
  arrowAt(site: number): number {
    return arrowIn(this.program[site]);
  }

  /** A move that overwrites a Start must put it somewhere else. */
  set(site: number, word: number): void {
    const old = this.program[site];
    if (old === word) return;
    if (!this.allows(opIn(word)) || (!this.allowsArrows && arrowIn(word) >= 0)) this.illegal = true;
    if (this.locked.waldos[colourOfSite(site)]) this.illegal = true;
    this.edits.push(site);
    this.edits.push(old);
    this.programHash.toggle(site, old);
    this.programHash.toggle(site, word);
    this.write(site, word);
  }

  setCommand(site: number, command: number): void {
    this.set(site, (this.program[site] & Word.ArrowMask) | command);
  }

  /** −1 removes it. */
  setArrow(site: number, heading: number): void {
    this.set(site, this.commandAt(site) | arrowWord(heading));
  }

  setFeatures(features: readonly Feature[]): void {
    if (features === this.features) return;
    if (this.locked.features) this.illegal = true;
    this.features = features;
    this.programHash.toggleFeatures(this.compiled);
    this.compiled = compileFeatures(features);
    this.programHash.toggleFeatures(this.compiled);
    this.reactor.setFeatures(this.compiled);
  }

  /** The same, unless they overlap or leave the grid. Returns whether it did. */
  placeFeatures(features: readonly Feature[]): boolean {
    const cells: number[] = [];
    for (const feature of features) {
      for (const cell of featureCells(feature)) {
        if (!isInside(fromCell(cell)) || cells.includes(fromCell(cell))) return false;
        cells.push(fromCell(cell));
      }
    }
    this.setFeatures(features);
    return true;
  }

  /** Edits it into a copy of another. */
  adopt({ program, features }: CellContents): void {
    for (let index = 0; index < SITES.length; index++) {
      const site = SITES[index];
      if (program[site] !== this.program[site]) this.set(site, program[site]);
    }
    this.setFeatures(features);
  }

  undo(): void {
    const { edits } = this;
    while (edits.length > 0) {
      const old = edits.pop();
      this.write(edits.pop(), old);
    }
    if (this.featuresEdited) this.reactor.setFeatures(this.keptCompiled);
    this.features = this.keptFeatures;
    this.compiled = this.keptCompiled;
    this.programHash.copy(this.keptHash);
    this.illegal = false;
  }

  keep(): void {
    this.keptFeatures = this.features;
    this.keptCompiled = this.compiled;
    this.keptHash.copy(this.programHash);
    const { edits } = this;
    while (edits.length > 0) {
      edits.pop();
      this.list(edits.pop());
    }
  }

  toBuilding(): Building {
    return { ...this.building, features: this.features, instructions: decompileProgram(this.program) };
  }

  private write(site: number, word: number): void {
    this.count(site, this.program[site], word);
    this.program[site] = word;
    this.reactor.patch(site, word);
  }

  private count(site: number, old: number, word: number): void {
    this.symbols += symbolsIn(word) - symbolsIn(old);
    if (opIn(word) === Op.Start) this.starts[colourOfSite(site)] = site;
  }

  private list(site: number): void {
    const word = this.program[site];
    setMember(this.commands, site, opIn(word) > Op.Start);
    setMember(this.arrows, site, arrowIn(word) >= 0);
  }
}

/** One for each of the machine's reactors. */
export function editorsOf({ design, reactors }: Machine, { tracks }: Survey, locks: Locks): ReactorEditor[] {
  return reactors.map((reactor, index) => {
    const building = design.buildings[reactor.building];
    return new ReactorEditor(reactor, building, tracks[index], locks.partsOf(design, building));
  });
}

/** The design as its editors have it. Its `solution` field is still the parent's, and only good for the header. */
export function editedDesign(design: Design, editors: readonly ReactorEditor[]): Design {
  const buildings = [...design.buildings];
  for (const editor of editors) buildings[editor.reactor.building] = editor.toBuilding();
  return { ...design, buildings, symbols: editors.reduce((count, { symbols }) => count + symbols, 0) };
}

/** The last fork that the edits leave as it was. `UNREACHED` if they change nothing, or are illegal. */
export function forkBeforeEdits(editors: readonly ReactorEditor[], survey: Survey): number {
  let first = UNREACHED;
  for (let index = 0; index < editors.length; index++) {
    const { edits, program, featuresEdited, illegal } = editors[index];
    if (illegal) return UNREACHED;
    if (featuresEdited) first = 0;
    for (let edit = 0; edit < edits.length && first > 0; edit += 2) {
      const site = edits.at(edit);
      if (program[site] !== edits.at(edit + 1)) first = Math.min(first, survey.forkBefore(index, site));
    }
  }
  return first;
}

/** Puts a site into a sorted list, or takes it out. */
function setMember(sites: number[], site: number, isMember: boolean): void {
  let index = 0;
  while (index < sites.length && sites[index] < site) index++;
  if (isMember === (index < sites.length && sites[index] === site)) return;
  if (isMember) {
    sites.push(site);
    for (let later = sites.length - 1; later > index; later--) sites[later] = sites[later - 1];
    sites[index] = site;
  } else {
    for (; index < sites.length - 1; index++) sites[index] = sites[index + 1];
    sites.pop();
  }
}
