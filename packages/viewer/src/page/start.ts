import { parseLevel } from '@waldo/sim';
import { parseDesign } from '@waldo/sim/model';
import type { Arrival } from '../replay/arrivals.js';
import { isBlank } from '../replay/blank.js';
import { parseLink, type Sight } from '../replay/link.js';
import { type Entry, Shelf } from '../replay/shelf.js';
import type { Session } from '../session.js';
import { Address, resolveLink } from './address.js';
import { bindChanges } from './changes.js';
import { bindChoices } from './choices.js';
import { bindControls } from './controls.js';
import { byId, notify } from './dom.js';
import { bindEditor } from './edit/panel.js';
import { fillGuide } from './guide.js';
import { bindImprove } from './improve/panel.js';
import { bindIntake } from './intake.js';
import { Player } from './player.js';
import { bindProfile } from './profile.js';
import { Store } from './store.js';

const EMPTY: Session = { version: 1, levels: [], solutions: [], settings: { rules: 'auto' }, opening: {} };
const MOST_PROBLEMS_SHOWN = 5;

function shelveSession(session: Session, shelf: Shelf): void {
  const levels = session.levels.map((code) => parseLevel(code));
  for (const { text, level: index } of session.solutions) {
    const level = levels[index];
    const design = level.ok ? parseDesign(text, level.value) : level;
    if (design.ok) shelf.shelve({ kind: 'given', design: design.value });
    else notify(design.problem.message, 'problem');
  }
}

/** An empty level opens as it was last left. A solution opens as it is, and its edited copies are pointed out. */
function resumed({ entries }: Shelf): Partial<Sight<Entry>> {
  const solution = entries.findLast(({ original }) => original === entries[0]);
  if (!solution) return {};
  const isEmpty = isBlank(entries[0].design);
  notify(
    isEmpty
      ? 'This is how you left it. The empty level is in the Solution menu.'
      : 'Your edits are in the Solution menu.',
  );
  return isEmpty ? { solution } : {};
}

/** Needs a solution on the shelf. */
function startPlayer({ settings }: Session, shelf: Shelf, store: Store): Player {
  const player = new Player(settings, shelf);
  document.body.classList.remove('empty');
  bindControls({ player, address: new Address(player, shelf, store) });
  bindChoices(player, shelf, store);
  bindChanges(player);
  bindEditor(player, shelf, store);
  bindProfile(player);
  bindImprove(player, shelf, store);
  window.addEventListener('resize', () => player.look());
  return player;
}

export function startPage(): void {
  const session: Session = JSON.parse(byId('session').textContent || 'null') ?? EMPTY;
  const shelf = new Shelf();
  const store = new Store(shelf);
  let player: Player | undefined;
  const open = (sight: Partial<Sight<Entry>>): void => {
    if (shelf.entries.length === 0) return;
    player ??= startPlayer(session, shelf, store);
    player.open(sight);
  };
  const take = (arrivals: readonly Arrival[]): void => {
    const { shelved, problems } = shelf.add(arrivals);
    for (const entry of shelved) store.keep(entry);
    if (shelved.length > 0) open({ solution: shelved[0], versus: null });
    const more = problems.length > MOST_PROBLEMS_SHOWN ? [`…and ${problems.length - MOST_PROBLEMS_SHOWN} more.`] : [];
    if (problems.length > 0) notify([...problems.slice(0, MOST_PROBLEMS_SHOWN), ...more].join('\n'), 'problem');
    else notify(shelf.entries.length > 1 ? 'Opened. To compare it with another solution, use “Beside”.' : 'Opened.');
  };

  shelveSession(session, shelf);
  store.restore();
  fillGuide();
  bindIntake(take);
  const link = parseLink(location.hash);
  open({
    ...resolveLink({ ...session.opening, ...link }, shelf, store),
    ...(link.solution === undefined && resumed(shelf)),
  });
}
