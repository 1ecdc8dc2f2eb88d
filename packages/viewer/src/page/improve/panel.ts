// The Improve panel: starts and stops a search, and sets its finds beside the player's own solution.
import type { Goal } from '@waldo/search/browser';
import { declaredFlags, isRandomLevel, type Level } from '@waldo/sim';
import type { Standing } from '@waldo/sim/leaderboard';
import { parseMetric } from '@waldo/sim/metrics';
import { exportText, parseDesign } from '@waldo/sim/model';
import { isBlank } from '../../replay/blank.js';
import { packParcel } from '../../replay/parcel.js';
import { alterationsOf } from '../../replay/remarks.js';
import type { Entry, Shelf } from '../../replay/shelf.js';
import { byId, dismissNotice, notify } from '../dom.js';
import type { Player } from '../player.js';
import { copyExport, downloadExport } from '../sharing.js';
import type { Store } from '../store.js';
import type { Found, SearchNews, SearchOrder } from '../workers/messages.js';
import { type Attempt, statusOf } from './attempt.js';
import { FindStore } from './finds.js';
import { showResults } from './results.js';
import { search } from './search.js';

const CLOCK_MILLISECONDS = 250;

class ImprovePanel {
  private readonly finds = new FindStore();
  /** A find stays at hand once it has been chosen, even if a later one beats it. */
  private readonly chosenAs = new WeakMap<Entry, Found>();
  private attempt: Attempt | null = null;

  constructor(
    private readonly player: Player,
    private readonly shelf: Shelf,
    private readonly store: Store,
  ) {}

  get level(): Level {
    return this.player.show.choice.solution.design.level;
  }

  get isSearching(): boolean {
    return this.attempt !== null && this.attempt.ended === undefined;
  }

  /** The find that is on show. */
  get chosen(): Found | undefined {
    const { solution, versus } = this.player.show.choice;
    return this.chosenAs.get(versus === null || versus === 'rules' ? solution : versus);
  }

  /** Null unless the player's own solution completes, on the level's own inputs. */
  private get own(): Standing | null {
    const [timeline] = this.player.show.timelines;
    const { result, design } = timeline;
    if (result?.outcome !== 'complete' || alterationsOf(timeline).length > 0) return null;
    return { score: result.score, flags: declaredFlags(design.solution) };
  }

  /** The exports that a search would start from. A run that is still going is given the benefit of the doubt. */
  private get sources(): string[] {
    const { timelines, choice } = this.player.show;
    const { design } = choice.solution;
    const works = timelines.some(
      (each) => each.design === design && (each.result ? each.result.outcome === 'complete' : !isBlank(design)),
    );
    const own = works ? [exportText(design)] : [];
    return [...new Set([...own, ...this.finds.of(this.level).map(({ text }) => text)])];
  }

  show(): void {
    if (this.player.panel !== 'improve') return;
    const finds = this.finds.of(this.level);
    const chosen = finds.find(({ text }) => text === this.chosen?.text) ?? this.chosen;
    showResults(this.own, finds, chosen, (find) => this.setBeside(find));
    byId('start').textContent = this.isSearching ? 'Stop' : this.sources.length > 0 ? 'Improve' : 'Solve';
    byId('start').classList.toggle('stop', this.isSearching);
    byId<HTMLFieldSetElement>('aims').disabled = this.isSearching;
    byId('progress').hidden = !this.isSearching;
    byId('precognition-row').hidden = !isRandomLevel(this.level);
    byId('clear-finds').hidden = finds.length === 0 || this.isSearching;
    this.showStatus();
  }

  async start(): Promise<void> {
    const aims = this.aims();
    if (aims === null) return;
    dismissNotice();
    const { sources, level } = this;
    const parcel = packParcel(this.player.show.choice.solution.design);
    const order: SearchOrder = {
      kind: 'search',
      search: sources.length > 0 ? 'optimize' : 'solve',
      parcel,
      sources,
      aims,
    };
    const attempt: Attempt = {
      level,
      order,
      started: performance.now(),
      stop: new AbortController(),
      evaluations: 0,
      finds: 0,
    };
    this.attempt = attempt;
    // The field that has the focus is about to be disabled.
    if (document.activeElement?.closest('#aims')) byId('start').focus();
    this.show();
    document.body.classList.add('searching');
    const clock = setInterval(() => this.showStatus(), CLOCK_MILLISECONDS);
    await search(order, attempt.stop.signal, (news) => this.hear(attempt, news)).catch(({ message }: Error) => {
      attempt.problem = `the search failed: ${message}`;
    });
    attempt.ended = performance.now();
    clearInterval(clock);
    document.body.classList.remove('searching');
    this.show();
  }

  stop(): void {
    this.attempt?.stop.abort();
  }

  clear(): void {
    if (!confirm('Forget all finds of this level? Those that you have opened stay in the Solution menu.')) return;
    this.finds.clear(this.level);
    this.attempt = null;
    this.show();
  }

  /** Makes the chosen find the player's own. */
  workOn(): void {
    const entry = this.chosen && this.entryOf(this.chosen);
    if (entry) this.player.open({ solution: entry, versus: null, panel: 'edit' });
  }

  private setBeside(find: Found): void {
    const entry = this.entryOf(find);
    if (!entry) return;
    const { solution } = this.player.show.choice;
    const { tick, phase, reactor } = this.player.sight;
    const isAlone = entry === solution || isBlank(solution.design);
    const sight = isAlone ? { solution: entry, versus: null } : { versus: entry, tick, phase, reactor };
    this.player.open({ ...sight, rules: 'auto' });
  }

  private entryOf(find: Found): Entry | null {
    const design = parseDesign(find.text, this.level);
    if (!design.ok) {
      notify(`That find does not load: ${design.problem.message}`, 'problem');
      return null;
    }
    const entry = this.shelf.entryOf(design.value);
    this.store.keep(entry);
    this.chosenAs.set(entry, find);
    return entry;
  }

  /** Null, with a word to the player, if the formula is at fault. */
  private aims(): SearchOrder['aims'] | null {
    const [goal, seconds, formula] = ['goal', 'seconds', 'formula'].map((id) =>
      byId<HTMLInputElement>(id).value.trim(),
    );
    const metric = goal === 'metric' ? parseMetric(formula) : null;
    if (metric && !metric.ok) {
      notify(`The formula cannot be used: ${metric.problem.message}`, 'problem');
      byId('formula').focus();
      return null;
    }
    const { timelines, choice } = this.player.show;
    return {
      ...(metric ? { goal: 'pareto', metric: formula } : { goal: goal as Goal }),
      rules: timelines[choice.versus === 'rules' ? 1 : 0].setup.rules,
      precognition: byId<HTMLInputElement>('precognition').checked,
      seconds: Number(seconds),
      seed: String(Math.random()),
    };
  }

  private hear(attempt: Attempt, news: SearchNews): void {
    if (news.kind === 'progress') Object.assign(attempt, { evaluations: news.evaluations, stage: news.stage });
    else if (news.kind === 'own-value') attempt.ownValue = news.value;
    else if (news.kind === 'problem') attempt.problem = news.message;
    else {
      attempt.finds++;
      this.finds.add(attempt.level, news.find);
      this.show();
    }
  }

  private showStatus(): void {
    const { attempt } = this;
    const status = byId('search-status');
    if (attempt && (this.isSearching || attempt.order.parcel === packParcel(this.player.show.choice.solution.design))) {
      status.textContent =
        (attempt.level.name === this.level.name ? '' : `${attempt.level.name}: `) + statusOf(attempt);
      byId<HTMLProgressElement>('progress').value =
        (performance.now() - attempt.started) / 1000 / attempt.order.aims.seconds;
    } else if (this.sources.length > 0) {
      status.textContent = 'Waldo searches on this computer. Click a find to set it beside your solution.';
    } else {
      const why = isBlank(this.player.show.choice.solution.design) ? '' : 'This solution does not complete. ';
      status.textContent = `${why}Waldo will look for a solution from nothing.`;
    }
  }
}

export function bindImprove(player: Player, shelf: Shelf, store: Store): void {
  const panel = new ImprovePanel(player, shelf, store);
  const goal = byId<HTMLSelectElement>('goal');
  const showFormula = (): void => {
    byId('formula').hidden = goal.value !== 'metric';
  };
  goal.onchange = showFormula;
  // A browser may restore the menu's choice after a reload.
  window.addEventListener('pageshow', showFormula);
  byId('search').onsubmit = (event) => {
    event.preventDefault();
    if (panel.isSearching) panel.stop();
    else void panel.start();
  };
  byId('take-find').onclick = () => panel.workOn();
  byId('copy-find').onclick = () => panel.chosen && copyExport(panel.chosen.text);
  byId('download-find').onclick = () => panel.chosen && downloadExport(panel.chosen.text);
  byId('clear-finds').onclick = () => panel.clear();
  let wasOpen = true;
  player.on('verdict', () => panel.show());
  player.on('look', () => {
    panel.show();
    if (player.panel === 'improve' && !wasOpen) byId('start').focus({ preventScroll: true });
    wasOpen = player.panel === 'improve';
  });
}
