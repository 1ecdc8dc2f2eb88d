import type { Cell, Colour, Design, Instruction } from '@waldo/sim';
import { sameCell } from '@waldo/sim/model';
import { capitalised } from '@waldo/sim/text';
import { History } from '../../editor/history.js';
import { membersIn, membersWithin } from '../../editor/picking.js';
import { contentsOf, copy, move, type Revision, replace, revised, sameSlot } from '../../editor/revisions.js';
import { type Tool, toolsFor } from '../../editor/tools.js';
import type { Contents } from '../../replay/blank.js';
import { packParcel } from '../../replay/parcel.js';
import type { Entry, Shelf } from '../../replay/shelf.js';
import type { Member } from '../../replay/wording.js';
import { notify } from '../dom.js';
import type { Player } from '../player.js';
import type { Store } from '../store.js';

/** A design, and the number of the reactor whose edit led to it. */
interface Step {
  readonly design: Design;
  readonly reactor: number;
}

const NOTHING: Contents = { features: [], instructions: [] };

/**
 * Edits the reactor in the left pane. The first edit of a solution makes a copy, which takes its place on show.
 * The mouse, the keys and the panel all work through this.
 */
export class Editor {
  colour: Colour = 'red';
  /** What a click places. With null, a click selects. */
  tool: Tool | null = null;
  /** A tool's key that is down, and whether a click has placed it since. */
  heldKey: { readonly key: string; used: boolean } | null = null;
  cursor: Cell = { column: 4, row: 1 };
  /** With the cursor, the corners of a selected area. */
  anchor: Cell | null = null;
  selection: readonly Member[] = [];
  /** While the selection is being carried: where the cursor was when it was lifted. */
  liftedFrom: Cell | null = null;
  contents = NOTHING;
  tools = new Map<string, Tool[]>();
  private building: number | null = null;
  private design: Design | null = null;
  private readonly histories = new WeakMap<Entry, History<Step>>();
  private readonly listeners: (() => void)[] = [];

  constructor(
    readonly player: Player,
    private readonly shelf: Shelf,
    private readonly store: Store,
  ) {
    player.on('look', () => this.follow());
  }

  get active(): boolean {
    return this.building !== null;
  }

  get entry(): Entry {
    return this.player.show.choice.solution;
  }

  /** What a key acts on: the selection, or else what is uppermost at the cursor. */
  get target(): readonly Member[] {
    return this.selection.length > 0 ? this.selection : this.membersAtCursor.slice(0, 1);
  }

  get membersAtCursor(): Member[] {
    return membersIn(this.contents, this.cursor, this.colour);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Changes any of the public fields, and shows that. */
  set(fields: Partial<Pick<Editor, 'colour' | 'tool' | 'cursor' | 'anchor' | 'selection' | 'liftedFrom'>>): void {
    Object.assign(this, fields);
    for (const listener of this.listeners) listener();
  }

  select(selection: readonly Member[], cursor = this.cursor): void {
    this.set({ selection, cursor, anchor: null, liftedFrom: null });
  }

  selectArea(anchor: Cell, cursor: Cell): void {
    this.set({ anchor, cursor, liftedFrom: null, selection: membersWithin(this.contents, anchor, cursor) });
  }

  symbolOf(tool: Tool): Instruction {
    return { ...tool, colour: this.colour, ...this.cursor };
  }

  place(tool: Tool): void {
    this.apply(replace(this.contents, [], [this.symbolOf(tool)]));
  }

  /** Places the key's symbol at the cursor. On top of one of its variants, it places the next. */
  placeByKey(key: string): void {
    const variants = this.tools.get(key);
    if (!variants) {
      notify('This reactor does not allow that instruction.');
      return;
    }
    const there = this.contents.instructions.find((symbol) => sameSlot(symbol, this.symbolOf(variants[0])));
    this.place(variants[(variants.findIndex(({ kind }) => kind === there?.kind) + 1) % variants.length]);
  }

  /** Puts what is being carried down at the cursor. */
  putDown(asCopy: boolean): void {
    const { liftedFrom, cursor, contents, selection } = this;
    this.set({ liftedFrom: null });
    if (liftedFrom && !sameCell(liftedFrom, cursor)) {
      this.apply((asCopy ? copy : move)(contents, selection, liftedFrom, cursor));
    }
  }

  /** Does something to the target, if there is one. */
  revise(revision: (contents: Contents, members: readonly Member[]) => Revision): void {
    if (this.target.length > 0) this.apply(revision(this.contents, this.target));
  }

  apply(revision: Revision): void {
    if (this.building === null) return;
    const design = revision.ok ? revised(this.entry.design, this.building, revision.value.contents) : revision;
    // A problem's place is left out: its reactor is the one in sight, and its line is of an older export.
    if (!design.ok) notify(`${capitalised(design.problem.message.replace(/^.*: /, ''))}.`);
    else if (revision.ok && packParcel(design.value) !== packParcel(this.entry.design)) {
      this.selection = revision.value.touched;
      this.commit(design.value);
    }
  }

  /** Goes back to the original, as one more edit. */
  revert(): void {
    const { original, design } = this.entry;
    if (original && original.design !== design) this.commit(original.design);
  }

  canTravel(steps: number): boolean {
    return this.historyOf(this.entry).has(steps);
  }

  /** Undoes with -1, and redoes with 1. It shows the reactor in which that happens. */
  travel(steps: 1 | -1): void {
    const history = this.historyOf(this.entry);
    const [from, to] = [history.go(0), history.go(steps)];
    if (!from || !to) return;
    this.player.place = (steps < 0 ? from : to).reactor || this.player.place;
    this.show(this.entry, to.design);
  }

  private historyOf(entry: Entry): History<Step> {
    const designs = new Set([(entry.original ?? entry).design, entry.design]);
    const history = this.histories.get(entry) ?? new History([...designs].map((design) => ({ design, reactor: 0 })));
    this.histories.set(entry, history);
    return history;
  }

  private commit(design: Design): void {
    const { entry: shown } = this;
    const entry = shown.original ? shown : this.shelf.shelve({ kind: 'edited', design: shown.design, original: shown });
    this.historyOf(entry).push({ design, reactor: this.player.place });
    this.show(entry, design);
  }

  private show(entry: Entry, design: Design): void {
    entry.design = design;
    this.store.keep(entry);
    this.player.rerun(entry);
  }

  private follow(): void {
    const { design } = this.entry;
    const building = this.player.panel === 'edit' ? this.player.panes[0].focus : null;
    if (design !== this.design || building !== this.building) {
      const spec = building === null ? null : design.buildings[building].spec;
      this.contents = building === null ? NOTHING : contentsOf(design, building);
      this.tools = spec?.role === 'reactor' ? toolsFor(design.level, spec.reactor) : new Map();
      if (![...this.tools.values()].flat().some(({ kind }) => kind === this.tool?.kind)) this.tool = null;
      const members: readonly Member[] = [...this.contents.instructions, ...this.contents.features];
      const selection = this.selection.filter((member) => members.includes(member));
      Object.assign(this, { design, building, selection, anchor: null, liftedFrom: null });
    }
    this.set({});
  }
}
