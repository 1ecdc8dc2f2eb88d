import { parseLevel, parseSolution, validate } from '@waldo/sim';
import { parseLink } from '../replay/link.js';
import { type Arrival, Shelf } from '../replay/shelf.js';
import type { Session } from '../session.js';
import { bindControls } from './controls.js';
import { byId, notify } from './dom.js';
import { fillGuide } from './guide.js';
import { bindIntake } from './intake.js';
import { Player } from './player.js';

const EMPTY: Session = { version: 1, levels: [], solutions: [], settings: { rules: 'auto' }, opening: {} };
const MOST_PROBLEMS_SHOWN = 5;

const session: Session = JSON.parse(byId('session').textContent || 'null') ?? EMPTY;
const shelf = new Shelf();
const player = new Player(session.settings, shelf.designs);

function shelveSession(): void {
  const levels = session.levels.map((code) => parseLevel(code));
  for (const { text, level: index } of session.solutions) {
    const [solution, level] = [parseSolution(text), levels[index]];
    const design = !solution.ok ? solution : level.ok ? validate(solution.value, level.value) : level;
    if (design.ok) shelf.shelve(design.value);
    else notify(design.problem.message, 'problem');
  }
}

function arrange(): void {
  const empty = shelf.designs.length === 0;
  for (const id of ['choices', 'link', 'save', 'help', 'panes', 'transport']) byId(id).hidden = empty;
  byId('welcome').hidden = !empty;
}

function take(arrivals: readonly Arrival[]): void {
  const { shelved, problems } = shelf.add(arrivals);
  arrange();
  if (shelved.length > 0) player.open({ solution: shelved[0], versus: null });
  const more = problems.length > MOST_PROBLEMS_SHOWN ? [`…and ${problems.length - MOST_PROBLEMS_SHOWN} more.`] : [];
  if (problems.length > 0) notify([...problems.slice(0, MOST_PROBLEMS_SHOWN), ...more].join('\n'), 'problem');
  else notify(shelf.designs.length > 1 ? 'Opened. To compare it with another solution, use “Beside”.' : 'Opened.');
}

shelveSession();
arrange();
fillGuide();
bindControls(player);
bindIntake(take);
if (shelf.designs.length > 0) {
  player.open({ ...session.opening, ...parseLink(location.hash, shelf.designs.length) });
}
window.addEventListener('hashchange', () => player.show && player.open(parseLink(location.hash, shelf.designs.length)));
window.addEventListener('resize', () => player.show && player.look());
