// Every single change that might mend a reactor, with how unlikely it is to be the right one.
import type { Feature } from '@waldo/sim';
import {
  arrowWord,
  CELLS,
  cellOfSite,
  colourOfSite,
  commandWord,
  fromCell,
  headingIn,
  isInside,
  Op,
  opIn,
  siteOf,
  stepTo,
  takesHeading,
  toCell,
  UNREACHED,
} from '@waldo/sim/engine';
import { byGroup } from '@waldo/sim/model';
import { distance } from '../core/grid.js';
import type { ReactorEditor } from '../reactor/editor.js';
import { has, isInput } from '../reactor/ops.js';
import type { Behaviour } from './failing.js';
import { SURPRISE } from './tuning.js';

export interface Change {
  readonly editor: ReactorEditor;
  /** In bits: see `SURPRISE`. */
  readonly surprise: number;
  /** How many edits a player would count. */
  readonly edits: number;
  make(): void;
}

const HEADINGS = [0, 1, 2, 3];
/** A symbol may be moved so far to a cell that its waldo has not been to. */
const NEAR = 2;

/** An arrow or a command, as the part of a word that it takes. */
interface Face {
  readonly word: number;
  readonly isArrow: boolean;
}

function far(from: number, to: number): number {
  return SURPRISE.distance * Math.log2(Math.max(distance(from, to), 1));
}

class Lister {
  readonly changes: Change[] = [];
  private readonly editor: ReactorEditor;
  /** For each waldo, the sites that it gets to. */
  private readonly paths: readonly (readonly number[])[];
  private readonly symbols: readonly (Face & { readonly site: number })[];
  private readonly base: number;

  constructor(
    private readonly behaviour: Behaviour,
    isAlone: boolean,
  ) {
    const { editor, acts, isAtFault } = behaviour;
    this.editor = editor;
    this.paths = [0, 1].map((colour) => CELLS.map((cell) => siteOf(colour, cell)).filter((site) => this.reaches(site)));
    this.symbols = [
      ...editor.commands.map((site) => ({ site, word: editor.commandAt(site), isArrow: false })),
      ...editor.arrows.map((site) => ({ site, word: arrowWord(editor.arrowAt(site)), isArrow: true })),
    ];
    const inputs = editor.commands.filter((site) => isInput(opIn(editor.program[site])) && this.reaches(site));
    const isStarved = inputs.length > 0 && !inputs.some((site) => acts(site, false));
    const isHealthy = this.symbols.every(({ site, isArrow }) => acts(site, isArrow));
    this.base = isAlone || isAtFault ? 0 : isStarved ? SURPRISE.starved : isHealthy ? SURPRISE.healthy : 0;
  }

  list(): Change[] {
    const { waldos, features } = this.editor.locked;
    for (const colour of [0, 1].filter((each) => !waldos[each])) {
      for (const site of this.paths[colour]) this.newSymbols(site);
      for (const symbol of this.symbols) if (colourOfSite(symbol.site) === colour) this.movesOf(symbol.site, symbol);
      this.movesOfStart(colour);
    }
    if (!waldos.includes(true)) this.syncs();
    if (!features) this.movesOfFeatures();
    return this.changes;
  }

  private offer(surprise: number, make: () => void, edits = 1): void {
    this.changes.push({ editor: this.editor, surprise: this.base + surprise, edits, make });
  }

  private reaches(site: number): boolean {
    return this.editor.tracks[colourOfSite(site)].forkBefore(cellOfSite(site)) !== UNREACHED;
  }

  private isFree(site: number, { isArrow }: Face): boolean {
    return isArrow ? this.editor.arrowAt(site) < 0 : this.editor.commandAt(site) === 0;
  }

  private put(site: number, { word, isArrow }: Face): void {
    if (isArrow) this.editor.set(site, this.editor.commandAt(site) | word);
    else this.editor.setCommand(site, word);
  }

  private clear(site: number, { isArrow }: Face): void {
    this.put(site, { word: 0, isArrow });
  }

  private touching(site: number, { isArrow }: Face): number {
    return this.behaviour.acts(site, isArrow) ? SURPRISE.acting : 0;
  }

  /** The surprise of a turn at the site. It is least if the turn leads to a symbol that the waldo has yet to reach. */
  private turning(site: number, heading: number): number {
    let surprise: number = SURPRISE.emptyWay;
    for (let ahead = site + stepTo(heading); isInside(cellOfSite(site) + ahead - site); ahead += stepTo(heading)) {
      if (this.editor.program[ahead] === 0) continue;
      if (!this.reaches(ahead)) return 0;
      surprise = SURPRISE.knownWay;
      if (this.editor.arrowAt(ahead) >= 0) break;
    }
    return surprise;
  }

  /** Each symbol that would act at a site of the path, with its surprise. */
  private facesAt(site: number): [Face, number][] {
    const { editor } = this;
    const track = editor.tracks[colourOfSite(site)];
    const command = (word: number): Face => ({ word, isArrow: false });
    const faces: [Face, number][] = [];
    for (const heading of HEADINGS) {
      const turning = this.turning(site, heading);
      if (HEADINGS.some((other) => other !== heading && track.enters(cellOfSite(site), other)))
        faces.push([{ word: arrowWord(heading), isArrow: true }, turning]);
      faces.push([command(commandWord(Op.FlipFlop, heading, 0)), turning + SURPRISE.branch]);
      for (const element of this.behaviour.elements[site] ?? [])
        if (element > 0) faces.push([command(commandWord(Op.Sense, heading, element)), turning]);
    }
    for (let op = Op.Grab; op <= Op.Swap; op++)
      if (has(this.behaviour.openings[site], op)) faces.push([command(op), 0]);
    return faces.filter(([{ word }]) => editor.allows(opIn(word)));
  }

  /** Adds a symbol, or puts it in the place of another. */
  private newSymbols(site: number): void {
    const { editor } = this;
    for (const [face, surprise] of this.facesAt(site)) {
      if (!face.isArrow && opIn(editor.program[site]) === Op.Start) continue;
      const kind = this.isFree(site, face) ? SURPRISE.add : SURPRISE.change + this.touching(site, face);
      this.offer(kind + surprise, () => this.put(site, face));
    }
  }

  private movesOf(from: number, face: Face): void {
    const { editor } = this;
    const touching = this.touching(from, face);
    const moveTo = (to: number, surprise: number): void => {
      if (!this.isFree(to, face)) return;
      this.offer(surprise + touching + far(cellOfSite(from), cellOfSite(to)), () => {
        this.clear(from, face);
        this.put(to, face);
      });
    };
    this.offer(SURPRISE.remove + touching, () => this.clear(from, face));
    const op = opIn(face.word);
    for (const cell of CELLS) {
      const [own, other] = [colourOfSite(from), 1 - colourOfSite(from)].map((colour) => siteOf(colour, cell));
      const isNear = distance(cell, cellOfSite(from)) <= NEAR;
      const wouldAct = (site: number): boolean =>
        this.reaches(site) && (face.isArrow || takesHeading(op) || has(this.behaviour.openings[site], op));
      // A symbol that is never reached is not moved far, since `newSymbols` tries the same symbol there.
      if (wouldAct(own) && (isNear || this.reaches(from))) moveTo(own, SURPRISE.move);
      else if (isNear && touching > 0) moveTo(own, SURPRISE.move + SURPRISE.offPath);
      if (wouldAct(other) && (!face.isArrow || own === from))
        moveTo(other, SURPRISE.recolour + (own === from ? 0 : SURPRISE.offPath));
      if (face.isArrow || !isNear || own <= from || opIn(editor.program[own]) <= Op.Start) continue;
      const there = editor.commandAt(own);
      const exchange = (): void => {
        editor.setCommand(own, face.word);
        editor.setCommand(from, there);
      };
      if (there !== face.word) this.offer(SURPRISE.exchange + far(cellOfSite(from), cell), exchange, 2);
    }
  }

  private movesOfStart(colour: number): void {
    const { editor } = this;
    const from = editor.starts[colour];
    const facing = headingIn(editor.program[from]);
    const isLost = this.symbols.every(
      ({ site, isArrow }) => colourOfSite(site) !== colour || !this.behaviour.acts(site, isArrow),
    );
    for (const cell of CELLS) {
      const site = siteOf(colour, cell);
      if (site !== from && editor.commandAt(site) !== 0) continue;
      for (const heading of HEADINGS) {
        const way = editor.arrowAt(site) < 0 ? this.turning(site, heading) : heading === facing ? 0 : Infinity;
        if (way >= SURPRISE.emptyWay) continue;
        const surprise =
          (isLost ? SURPRISE.move : SURPRISE.start) + far(cellOfSite(from), cell) + Number(heading !== facing);
        this.offer(surprise, () => {
          editor.setCommand(from, 0);
          editor.setCommand(site, commandWord(Op.Start, heading, 0));
        });
      }
    }
  }

  /** Syncs are added in pairs, since one alone would only stop its waldo. */
  private syncs(): void {
    const { editor } = this;
    const [reds, blues] = this.paths.map((path) => path.filter((site) => editor.commandAt(site) === 0));
    if (!editor.allows(Op.Sync)) return;
    for (const red of reds) {
      for (const blue of blues) {
        const add = (): void => {
          editor.setCommand(red, Op.Sync);
          editor.setCommand(blue, Op.Sync);
        };
        this.offer(SURPRISE.syncs, add, 2);
      }
    }
  }

  private movesOfFeatures(): void {
    const { editor } = this;
    const { features } = editor;
    const arrange = (surprise: number, arranged: () => readonly Feature[]): void =>
      this.offer(surprise, () => editor.placeFeatures(arranged()));
    features.forEach((feature, index) => {
      const peers = features.filter((other) => other !== feature && byGroup(other, feature) === 0);
      for (const cell of CELLS) {
        const isBeside = peers.some((other) => distance(fromCell(other), cell) === 1);
        const surprise =
          SURPRISE.feature + Math.min(far(fromCell(feature), cell), isBeside ? SURPRISE.distance : Infinity);
        if (cell !== fromCell(feature))
          arrange(surprise, () => features.with(index, { kind: feature.kind, ...toCell(cell) }));
      }
      for (const peer of peers)
        arrange(SURPRISE.priority, () => features.toSpliced(index, 1).toSpliced(features.indexOf(peer), 0, feature));
    });
  }
}

/** The likeliest first. */
export function changesFor(reactors: readonly Behaviour[]): Change[] {
  return reactors
    .flatMap((behaviour) => new Lister(behaviour, reactors.length === 1).list())
    .sort((a, b) => a.surprise - b.surprise);
}
