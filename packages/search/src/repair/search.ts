// Best-first search with partial expansion. Each turn tries the next batch of single changes on the most promising lead,
// and keeps as new leads those whose runs get furthest. What is particular here is the measure of that: see `watch.ts`.
import type { Design } from '@waldo/sim';
import { exportText, parseDesign } from '@waldo/sim/model';
import type { Budget } from '../core/budget.js';
import { loaded } from '../core/jobs.js';
import type { Locks } from '../core/locks.js';
import { type Change, changesFor } from './changes.js';
import { type Lead, ranked } from './leads.js';
import { type Checkup, type Original, Patient } from './patient.js';
import { REPAIR } from './tuning.js';

/** All that the search knows, as plain data. */
export interface Findings {
  readonly leads: readonly Lead[];
  /** The edits of the nearest repair so far. */
  readonly fewest: number | null;
}

export interface Setting {
  readonly original: Original;
  readonly locks: Locks;
  readonly budget: Budget;
  /** Takes a design that completes. Returns how many edits it needs, or null if it will not do as a repair. */
  completed(design: Design): number | null;
}

interface Child extends Checkup {
  readonly change: Change;
  readonly cost: number;
}

function withChange<T>({ editor, make }: Change, look: () => T): T {
  make();
  const seen = look();
  editor.undo();
  return seen;
}

/** The best few, and of those that run alike only a few. */
function fittest(children: readonly Child[]): Child[] {
  const crowds = new Map<number, number>();
  return children
    .toSorted((a, b) => b.merit - b.cost - (a.merit - a.cost))
    .filter(({ course }) => (crowds.set(course, (crowds.get(course) ?? 0) + 1).get(course) ?? 0) <= REPAIR.alike)
    .slice(0, REPAIR.children);
}

function takeTurn(lead: Lead, { original, locks, budget, completed }: Setting): Findings {
  const design = lead.text === null ? original.design : loaded(parseDesign(lead.text, original.design.level));
  const patient = new Patient(design, original, locks, budget);
  const changes = changesFor(patient.symptoms);
  const designOf = ({ change }: Child): Design => withChange(change, () => patient.toDesign());
  const children: Child[] = [];
  let { tried } = lead;
  for (const change of changes.slice(tried, tried + Math.max(tried, REPAIR.firstTurn))) {
    if (budget.isExhausted) break;
    const checkup = withChange(change, () => patient.test());
    const cost = lead.cost + REPAIR.edit * change.edits + REPAIR.surprise * change.surprise;
    if (checkup !== null) children.push({ ...checkup, change, cost });
    tried++;
  }
  const complete = children
    .filter(({ isComplete }) => isComplete)
    .sort((a, b) => a.change.edits - b.change.edits || b.merit - a.merit || a.cycles - b.cycles);
  let fewest: number | null = null;
  for (const child of complete.slice(0, REPAIR.mostChecked)) fewest ??= completed(designOf(child));
  const leads = fittest(children).map((child): Lead => {
    const { merit, cost, course, change } = child;
    return {
      text: exportText(designOf(child)),
      merit,
      cost,
      course,
      edits: lead.edits + change.edits,
      tried: 0,
      isSpent: false,
    };
  });
  const { merit, course } = patient.unchanged;
  return { leads: [{ ...lead, merit, course, tried, isSpent: tried >= changes.length }, ...leads], fewest };
}

/** Goes on until the budget is spent, or it has a nearer repair. */
export function search(known: Findings, setting: Setting): Findings {
  let leads = ranked(known.leads, known.fewest);
  while (leads.length > 0 && !leads[0].isSpent && !setting.budget.isSpent) {
    const turn = takeTurn(leads[0], setting);
    leads = ranked([...leads.slice(1), ...turn.leads], known.fewest);
    if (turn.fewest !== null && turn.fewest < (known.fewest ?? Infinity)) return { leads, fewest: turn.fewest };
  }
  return { leads, fewest: known.fewest };
}
