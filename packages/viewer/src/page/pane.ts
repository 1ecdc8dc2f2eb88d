import type { Point } from '@waldo/sim';
import type { Profile } from '@waldo/sim/profile';
import { capitalised, reactorNumber, withoutTick } from '@waldo/sim/text';
import { withHeat } from '../art/heat.js';
import type { Mark } from '../art/marks.js';
import { at, type Markup } from '../art/markup.js';
import { overworldScene } from '../art/overworld.js';
import { bylineOf, drawPoster, verdictOf } from '../art/poster.js';
import { reactorScene } from '../art/reactor.js';
import type { Scene } from '../art/scene.js';
import type { Region } from '../art/terrain.js';
import { isBlank } from '../replay/blank.js';
import type { Moment } from '../replay/frame.js';
import { remarksOn } from '../replay/remarks.js';
import type { Timeline } from '../replay/timeline.js';
import { button, element, svgElement } from './dom.js';
import { storyLines } from './story.js';

interface PaneActions {
  /** Takes the number of a reactor of this pane's solution. */
  enter(reactor: number): void;
  showFailure(): void;
}

/** Whether a reactor is drawn with the marks of its edits, and with its heat. */
interface Extras {
  readonly marked: boolean;
  readonly heated: boolean;
}

function verdictElement({ design, result }: Timeline): HTMLElement {
  if (isBlank(design) && result?.outcome !== 'complete') return element('strong', 'quiet', 'No solution yet');
  return element('strong', result?.outcome ?? 'quiet', result ? verdictOf(result) : 'Running…');
}

/** One run on the page: its caption, its picture and the story of the tick. It shows nothing until `load` and `look`. */
export class Pane {
  readonly root: HTMLElement;
  readonly stage = svgElement('svg');
  timeline!: Timeline;
  /** The index of the reactor that is shown, or null on the overworld. */
  focus: number | null = null;
  /** Its heat is drawn from the next `look` on. */
  profile: Profile | undefined;
  private readonly caption = element('div', 'caption');
  private readonly remarks = element('div', 'remarks');
  private readonly story = element('ul', 'story');
  private readonly picture = svgElement('g');
  private readonly overlay = svgElement('g');
  private marks: readonly Mark[] = [];
  private edited = false;
  private scene: Scene | null = null;
  private readonly layers: { readonly group: SVGGElement; text: string }[] = [];
  private isHeated = false;
  private told = '';

  constructor(private readonly actions: PaneActions) {
    this.stage.classList.add('stage');
    this.stage.setAttribute('role', 'img');
    this.overlay.setAttribute('pointer-events', 'none');
    this.stage.append(this.picture, this.overlay);
    this.stage.addEventListener('click', ({ target }) => {
      const building = (target as Element).closest<SVGElement>('[data-reactor]')?.dataset.reactor;
      if (building) actions.enter(reactorNumber(this.timeline.design, Number(building)));
    });
    this.root = element('section', 'pane', this.caption, this.remarks, this.stage, this.story);
  }

  load(timeline: Timeline, marks: readonly Mark[], edited: boolean): void {
    Object.assign(this, { timeline, marks, edited, scene: null, profile: undefined });
    this.showVerdict();
  }

  showVerdict(): void {
    const { design, setup, result } = this.timeline;
    this.caption.replaceChildren(
      verdictElement(this.timeline),
      element('b', '', setup.rules === 'legacy' ? 'Legacy rules' : 'Current rules'),
      ...(this.edited ? [element('em', '', 'Edited')] : []),
      element('span', '', element('bdi', '', bylineOf(design))),
    );
    const failed = result && result.outcome !== 'complete' && result.outcome !== 'unfinished' && !isBlank(design);
    const failure = failed && capitalised(withoutTick(result.message.split('\n')[0]));
    this.remarks.replaceChildren(
      ...(failure ? [button('failure', `${failure}.`, this.actions.showFailure, 'Go to the failure')] : []),
      ...remarksOn(this.timeline).map(({ kind, text }) => element('span', kind, text)),
    );
  }

  /** Shows the reactor of that number. With null it shows the overworld, and so it does with 0, for a missing reactor. */
  look(reactor: number | null, region: Region, { marked, heated }: Extras): void {
    const { design } = this.timeline;
    const focus = this.timeline.reactorIndex(reactor ?? 0);
    const { width, height } = this.stage.getBoundingClientRect();
    const scale = (scene: Scene): number => Math.min(width / scene.width, height / scene.height);
    const marks = marked ? this.marks : [];
    const scenes =
      focus === null
        ? [overworldScene(design, this.marks, region)]
        : (['wide', 'tall'] as const).map((aspect) => reactorScene(design, focus, aspect, marks));
    this.scene = scenes.reduce((best, scene) => (scale(scene) > scale(best) ? scene : best));
    if (heated && focus !== null) this.scene = withHeat(this.scene, this.profile, focus);
    this.focus = focus;
    this.isHeated = heated;
    this.stage.setAttribute('viewBox', `0 0 ${this.scene.width} ${this.scene.height}`);
    this.stage.setAttribute('aria-label', focus === null ? 'The overworld' : `Reactor ${reactor}`);
    this.overlay.replaceChildren();
    this.told = '';
  }

  draw(moment: Moment): void {
    if (!this.scene) return;
    const frame = this.timeline.frame(moment, this.focus);
    const layers = this.scene.layers(frame);
    for (const { group } of this.layers.splice(layers.length)) group.remove();
    for (const [index, { text }] of layers.entries()) {
      this.layers[index] ??= { group: this.picture.appendChild(svgElement('g')), text: '' };
      const layer = this.layers[index];
      if (layer.text !== text) layer.group.innerHTML = text;
      layer.text = text;
    }
    const telling = `${moment.tick} ${moment.phase} ${frame.ending?.outcome}`;
    if (telling !== this.told) this.story.replaceChildren(...storyLines(this.timeline.design, frame, this.focus));
    this.told = telling;
  }

  /** Draws over a reactor, from its top left corner, until the next `look`. */
  drawOver(art: Markup): void {
    const origin = this.scene?.origin;
    this.overlay.innerHTML = origin ? at(origin.x, origin.y, art).text : '';
  }

  /** Where a pointer is, from the reactor's top left corner in the picture's units. Null on the overworld. */
  pointAt({ clientX, clientY }: MouseEvent): Point | null {
    const origin = this.scene?.origin;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.stage.getScreenCTM()?.inverse());
    return origin ? { x: x - origin.x, y: y - origin.y } : null;
  }

  poster(moment: Moment): string {
    return drawPoster(this.timeline, moment, this.focus, this.isHeated ? this.profile : undefined);
  }
}
