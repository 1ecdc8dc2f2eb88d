import { type Design, type RunResult, scoreName } from '@waldo/sim';
import type { Profile } from '@waldo/sim/profile';
import { buildingName, percent, reactorIndices } from '@waldo/sim/text';
import { isBlank } from '../replay/blank.js';
import type { Frame, Moment } from '../replay/frame.js';
import type { Timeline } from '../replay/timeline.js';
import { HEAT_LEGEND, withHeat } from './heat.js';
import { at, label, type Markup, scaled, svg } from './markup.js';
import { overworldScene } from './overworld.js';
import { FONT, INK } from './palette.js';
import { reactorScene } from './reactor.js';
import type { Scene } from './scene.js';
import { WHOLE_MAP } from './terrain.js';

/** The width to which every scene is scaled. */
const BODY = 1224;
const MARGIN = 22;
const HEADER = 86;
const CAPTION = 30;
const LINE = 22;
const LINE_LETTERS = 135;
/** A scaled picture's height is rounded, and would otherwise leave a half-drawn edge. */
const STRETCHED = svg` preserveAspectRatio="none"`;
/** `115-1-6`, or how the run fails. */
export function verdictOf(result: RunResult): string {
  if (result.outcome === 'complete') return scoreName(result.score);
  if (result.outcome === 'unfinished') return result.endless ? 'Never finishes' : 'Unfinished';
  const failure = { crash: 'Crash', 'wrong-output': 'Wrong output', control: 'Control', defeat: 'Defeat' };
  return `${failure[result.outcome]} at tick ${result.cycle}`;
}

export function bylineOf({ solution }: Design): string {
  return [solution.author && `by ${solution.author}`, solution.name].filter(Boolean).join(' · ');
}

function notesOn({ design, setup, lastTick }: Timeline, { tick, phase }: Moment, focus: number | null): string[] {
  const when = `tick ${Math.min(tick, lastTick)}${phase === 'move' ? '' : `, after ${phase}'s command`}`;
  const where = focus !== null && design.level.kind !== 'research' ? buildingName(design, focus) : '';
  return [where, tick > 0 ? when : '', setup.rules === 'legacy' ? 'legacy rules' : ''].filter(Boolean);
}

function drawHeader(design: Design, result: RunResult, width: number): Markup {
  const [left, right, room] = [MARGIN + 4, width - MARGIN - 4, width - 460];
  const fill = result.outcome === 'complete' ? INK.good : INK.fault;
  return svg`${label(design.level.name, left, 36, { size: 28, fill: INK.text, bold: true, anchor: 'start', room })}
    ${label(bylineOf(design), left, 66, { size: 15, fill: INK.soft, anchor: 'start', room: room - 120 })}
    ${!isBlank(design) && label(verdictOf(result), right, 36, { size: 28, fill, bold: true, anchor: 'end' })}`;
}

/** The lines under the header: a failure, or what a heat map shows. */
function captionLines({ ending }: Frame, profile?: Profile): { line: string; fill: string }[] {
  const wrapped = (text: string | undefined, fill: string): { line: string; fill: string }[] =>
    (text?.match(new RegExp(`\\S.{0,${LINE_LETTERS}}(?=\\s|$)`, 'g')) ?? []).map((line) => ({ line, fill }));
  return [
    ...wrapped(ending && ending.outcome !== 'complete' ? ending.message.split('\n')[0] : undefined, INK.fault),
    ...wrapped(profile?.bottleneck?.sentence, INK.text),
    ...wrapped(profile && HEAT_LEGEND, INK.soft),
  ];
}

/** The reactors, two to a row. */
function drawReactors(design: Design, frame: Frame, profile?: Profile): { height: number; art: Markup } {
  let height = 0;
  const art = reactorIndices(design).map((building, slot) => {
    const scene = withHeat(reactorScene(design, building, 'tall'), profile, building);
    const scale = BODY / 2 / scene.width;
    const top = Math.floor(slot / 2) * (scene.height * scale + CAPTION + MARGIN) + MARGIN;
    height = top + CAPTION + scene.height * scale;
    const load = profile?.reactors.find((each) => each.building === building)?.load;
    const name = buildingName(design, building).toUpperCase() + (load === undefined ? '' : ` · LOAD ${percent(load)}`);
    return at(
      slot % 2 === 0 && slot === design.reactors - 1 ? BODY / 4 : ((slot % 2) * BODY) / 2,
      top,
      label(name, 18, CAPTION / 2, { size: 16, fill: INK.text, bold: true, anchor: 'start' }),
      at(0, CAPTION, scaled(scale, scene.layers(frame))),
    );
  });
  return { height, art: svg`${art}` };
}

/** A picture with a header, which keeps its size from one moment to the next. */
export interface Poster {
  readonly width: number;
  readonly height: number;
  /** From back to front. The first is opaque but for its corners. */
  layers(moment: Moment): Markup[];
  /** A whole SVG file of some layers, with no script, style sheet or link, so that it can be posted anywhere. */
  file(layers: readonly Markup[], width?: number): string;
}

export interface PosterOptions {
  /** The index of the one reactor to show. Without it, a production level's map is followed by all its reactors. */
  readonly focus: number | null;
  /** Makes it a heat map. */
  readonly profile?: Profile;
  /** Leaves out the reactors under the map. */
  readonly mapAlone?: boolean;
}

/** There is room for the caption of `last`, which is the latest moment that will be drawn. */
export function posterOf(timeline: Timeline, last: Moment, { focus, profile, mapAlone }: PosterOptions): Poster {
  const { design } = timeline;
  const result = timeline.finish();
  const building = focus ?? (design.level.kind === 'research' ? timeline.reactorIndex(1) : null);
  const scene: Scene =
    building === null
      ? overworldScene(design, [], isBlank(design) ? WHOLE_MAP : undefined)
      : withHeat(reactorScene(design, building, 'wide'), profile, building);
  const below = (frame: Frame): { height: number; art: Markup } =>
    building === null && !mapAlone ? drawReactors(design, frame, profile) : { height: 0, art: svg`` };
  const lastFrame = timeline.frame(last, building);
  const top = HEADER + captionLines(lastFrame, profile).length * LINE;
  const bottom = top + (scene.height * BODY) / scene.width;
  const [width, height] = [BODY + 2 * MARGIN, Math.ceil(bottom + below(lastFrame).height + MARGIN)];
  const sheet = svg`<rect width="${width}" height="${height}" rx="16" fill="${INK.page}"/>${drawHeader(design, result, width)}`;
  const title = isBlank(design) ? design.level.name : `${design.level.name}: ${verdictOf(result)}`;
  return {
    width,
    height,
    layers(moment): Markup[] {
      const frame = timeline.frame(moment, building);
      const notes = notesOn(timeline, moment, focus).join(' · ');
      const captions = captionLines(frame, profile).map(({ line, fill }, index) =>
        label(line, MARGIN + 4, HEADER + 6 + index * LINE, { size: 15, fill, anchor: 'start' }),
      );
      return [
        sheet,
        svg`${label(notes, width - MARGIN - 4, 66, { size: 15, fill: INK.soft, anchor: 'end' })}${captions}`,
        ...scene.layers(frame).map((layer) => at(MARGIN, top, scaled(BODY / scene.width, layer))),
        at(MARGIN, bottom, below(frame).art),
      ];
    },
    file: (layers, across = width) =>
      `${
        svg`<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${Math.round((height * across) / width)}"
          viewBox="0 0 ${width} ${height}"${across !== width && STRETCHED} font-family="${FONT}" role="img"><title>${title}</title>${layers}</svg>`
          .text
      }\n`,
  };
}

/** The SVG file of one moment. */
export function drawPoster(timeline: Timeline, moment: Moment, focus: number | null, profile?: Profile): string {
  const poster = posterOf(timeline, moment, { focus, profile });
  return poster.file(poster.layers(moment));
}
