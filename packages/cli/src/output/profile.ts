// What `waldo profile` prints. It is meant to fit a screen, so long lists are cut short; the JSON has them whole.
import { type Design, scoreName } from '@waldo/sim';
import { cellName } from '@waldo/sim/model';
import {
  type IdleSymbol,
  type Profile,
  type StallCause,
  summarizeProfile,
  type WaldoProfile,
} from '@waldo/sim/profile';
import { buildingName, counted, grouped, instructionName, percent } from '@waldo/sim/text';
import { table } from '../terminal/table.js';
import { paint, safeText } from '../terminal/terminal.js';

const MOST_IDLE_SYMBOLS = 6;
/** Stalls shown for each waldo, where there is one reactor and where there are several. */
const MOST_STALLS = { one: 3, several: 1 };
const MOST_PIPES = 12;
const MOST_GAPS = 12;

function causeName(cause: StallCause): string {
  return cause === 'wall' ? cause : instructionName({ kind: cause });
}

function cutShort(items: readonly string[], most: number, separator = ', '): string {
  return [...items.slice(0, most), ...(items.length > most ? [`+${items.length - most} more`] : [])].join(separator);
}

function tenths(value: number): number {
  return Number(value.toFixed(1));
}

function productTable({ products }: Profile): string {
  const rows = products.map(({ name, delivered, quota, arrivals, rhythm }) => {
    const gaps = arrivals.slice(0, MOST_GAPS).map((cycle, index) => cycle - (arrivals[index - 1] ?? 0));
    const each = rhythm ? tenths(rhythm.period / rhythm.products) : '-';
    const more = arrivals.length > MOST_GAPS ? ' …' : '';
    return [name, `${grouped(delivered)}/${grouped(quota)}`, each, arrivals.at(-1) ?? '-', gaps.join(' ') + more];
  });
  return table(['Product', 'Made', 'Each', 'Last', 'Cycles for each'], rows);
}

function waldoTable({ reactors, cycles }: Profile, { level }: Design): string {
  const isResearch = level.kind === 'research';
  const share = (count: number): string => `${grouped(count)} (${percent(count / Math.max(cycles, 1))})`;
  const stallsOf = ({ stalls }: WaldoProfile): string =>
    cutShort(
      stalls.map((stall) => `${causeName(stall.cause)} ${cellName(stall)} ${grouped(stall.cycles)}`),
      reactors.length === 1 ? MOST_STALLS.one : MOST_STALLS.several,
    );
  const rows = reactors.flatMap(({ number, load, waldos }) =>
    waldos.map((waldo, index) => [
      ...(isResearch ? [] : index === 0 ? [String(number), percent(load)] : ['', '']),
      waldo.colour,
      ...[waldo.carrying, waldo.empty, waldo.stalled].map(share),
      stallsOf(waldo),
    ]),
  );
  return table([...(isResearch ? [] : ['Reactor', 'Load']), 'Waldo', 'Carrying', 'Empty', 'Stalled', 'Where'], rows);
}

function pipeTable({ pipes, cycles }: Profile, design: Design): string {
  const used = pipes.filter(({ molecules }) => molecules > 0);
  const shown = new Set(used.toSorted((a, b) => b.full - a.full).slice(0, MOST_PIPES));
  const isReactor = (building: number): boolean => design.buildings[building].spec.role === 'reactor';
  const end = (building: number, zone: string): string =>
    buildingName(design, building) + (isReactor(building) ? ` ${zone}` : '');
  const rows = used
    .filter((pipe) => shown.has(pipe))
    .map(({ from, to, length, molecules, full, empty }) => [
      `${end(from.building, 'ψω'[from.outlet])} → ${to === null ? 'nowhere' : end(to.building, 'αβ'[to.inlet])}`,
      length,
      molecules,
      ...[full, empty].map((count) => percent(count / Math.max(cycles, 1)).padStart(4)),
    ]);
  const rest = used.length > shown.size ? `\n+${used.length - shown.size} more, which are full less often` : '';
  return rows.length === 0 ? '' : table(['Pipe', 'Length', 'Molecules', 'Full', 'Empty'], rows) + rest;
}

function idleText({ reactors }: Profile): string {
  const nameOf = (symbol: IdleSymbol, number: number): string => {
    const place = `${cellName(symbol)}${reactors.length > 1 ? ` of reactor ${number}` : ''}`;
    return `${symbol.colour} ${instructionName(symbol)} in ${place}: ${symbol.reached ? 'changes nothing' : 'never reached'}`;
  };
  const idle = reactors.flatMap(({ idleSymbols, number }) => idleSymbols.map((symbol) => nameOf(symbol, number)));
  if (idle.length === 0) return 'Every symbol acts.';
  return `${counted(idle.length, 'symbol never acts', 'symbols never act')}:\n  ${cutShort(idle, MOST_IDLE_SYMBOLS, '\n  ')}`;
}

export function describeProfile(profile: Profile, design: Design): string {
  const { result, products, reactors } = profile;
  const { level, solution } = design;
  const title = [
    level.name,
    result.outcome === 'complete' && scoreName(result.score),
    solution.author && `by ${solution.author}`,
  ];
  const parts = [
    [paint('bold', safeText(title.filter(Boolean).join('  '))), ...summarizeProfile(profile).map(safeText)].join('\n'),
    products.length > 0 && productTable(profile),
    reactors.length > 0 && waldoTable(profile, design),
    pipeTable(profile, design),
    reactors.length > 0 && idleText(profile),
  ];
  return parts.filter(Boolean).join('\n\n');
}
