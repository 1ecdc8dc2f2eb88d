// What the part of the page's address after `#` says.
import { type Moment, PHASES } from '../replay/frame.js';
import type { RunSettings } from '../replay/setup.js';

/** A parcel, or the index of one of the solutions that the page was made with. */
export type Reference = number | { readonly parcel: string };

export interface Link extends Omit<Moment, 'progress'> {
  readonly solution: Reference;
  /** They hold for both sides. */
  readonly rules: RunSettings['rules'];
  /** What stands beside it: itself under the other rules, another solution, or nothing. */
  readonly versus: 'rules' | Reference | null;
  /** Numbered from 1, and 0 is the overworld. */
  readonly reactor: number;
  readonly panel: string;
}

/** In characters. Browsers take more, but little that a link is sent through does. */
export const LONGEST_PARCEL = 30_000;
/** Stands for a parcel that is longer. */
export const TOO_LARGE = 'too-large';

function writeReference(reference: Reference): string {
  if (typeof reference === 'number') return String(reference + 1);
  return reference.parcel.length > LONGEST_PARCEL ? TOO_LARGE : reference.parcel;
}

/** The part of an address after `#`. Solutions are numbered from 1 there. */
export function writeLink({ tick, phase, reactor, solution, rules, versus, panel }: Link): string {
  const beside = versus === null ? 'none' : versus === 'rules' ? versus : writeReference(versus);
  const runs = `solution=${writeReference(solution)}&rules=${rules}&beside=${beside}`;
  return `#tick=${tick}&phase=${phase}&reactor=${reactor}&panel=${panel}&${runs}`;
}

const WHOLE = /^\d{1,15}$/;

function parseReference(field: string | null): Reference | undefined {
  if (field === null) return undefined;
  return WHOLE.test(field) ? Number(field) - 1 : { parcel: field };
}

/** Leaves out whatever is missing or makes no sense, so `#tick=40` is enough. The solutions may not exist. */
export function parseLink(hash: string): Partial<Link> {
  const fields = new URLSearchParams(hash.replace(/^#/, ''));
  const whole = (name: string): number | undefined =>
    WHOLE.test(fields.get(name) ?? '') ? Number(fields.get(name)) : undefined;
  const beside = fields.get('beside');
  const link: Partial<Link> = {
    tick: whole('tick'),
    phase: PHASES.find((phase) => phase === fields.get('phase')),
    reactor: whole('reactor'),
    panel: fields.get('panel') ?? undefined,
    solution: parseReference(fields.get('solution')),
    rules: (['auto', 'current', 'legacy'] as const).find((rules) => rules === fields.get('rules')),
    versus: beside === 'rules' ? beside : beside === 'none' ? null : parseReference(beside),
  };
  return Object.fromEntries(Object.entries(link).filter(([, value]) => value !== undefined));
}

/** The link in a pasted text, split into the page's address and the part from `#` on. */
export function findLink(text: string): { page: string; hash: string } | null {
  const [, page, hash] = /^<?([^\s#]*)(#(?:tick|solution)=[\w=&%-]*)>?$/.exec(text.trim()) ?? [];
  return hash === undefined ? null : { page, hash };
}
