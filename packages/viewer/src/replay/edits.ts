import type { Building, Cell, Colour, Design, Point } from '@waldo/sim';
import { diffSolutions, type Edit, editable, layerOf, type Member, sayEdit } from '@waldo/sim/edits';
import { otherColour, sameCell, samePoint } from '@waldo/sim/model';
import { buildingName, capitalised } from '@waldo/sim/text';
import { type Place, placeName, placeNumber, placesOf, reactorAt } from './places.js';

/** Something that an edit between two solutions takes away, or leaves behind. */
export interface Mark {
  /** An index into the design's buildings. */
  readonly building: number;
  readonly change: 'removed' | 'added';
  /** A symbol or feature in it, one of its pipes, or else the whole building. */
  readonly member?: Member;
  readonly pipe?: number;
}

/** What an edit touches in one building. An empty one is the whole building. */
type Target = Pick<Mark, 'member' | 'pipe'>;
type Finder = (building: Building) => Target | undefined;

const NOTHING: Finder = () => undefined;
const WHOLE: Finder = () => ({});

function symbol(colour: Colour, layer: string, cell?: Cell): Finder {
  return ({ instructions }) => {
    const member = instructions.find(
      (each) => each.colour === colour && layerOf(each.kind) === layer && sameCell(each, cell ?? each),
    );
    return member && { member };
  };
}

function feature(cell: Cell): Finder {
  return ({ features }) => {
    const member = features.find((each) => sameCell(each, cell));
    return member && { member };
  };
}

/** How to find what the edit touches, before it and after it. */
function findersOf(edit: Edit): [before: Finder, after: Finder] {
  switch (edit.kind) {
    case 'remove-symbol':
      return [symbol(edit.colour, edit.layer, edit.cell), NOTHING];
    case 'add-symbol':
      return [NOTHING, symbol(edit.colour, layerOf(edit.face.kind), edit.cell)];
    case 'change-symbol':
    case 'move-symbol':
    case 'recolour-symbol':
    case 'move-and-recolour-symbol': {
      const colour = edit.kind.includes('recolour') ? otherColour(edit.colour) : edit.colour;
      return [
        symbol(edit.colour, edit.layer, edit.cell),
        symbol(colour, edit.layer, 'to' in edit ? edit.to : edit.cell),
      ];
    }
    case 'move-start':
      return [symbol(edit.colour, 'start'), symbol(edit.colour, 'start')];
    case 'remove-feature':
      return [feature(edit.cell), NOTHING];
    case 'add-feature':
      return [NOTHING, feature(edit.cell)];
    case 'move-feature':
      return [feature(edit.cell), feature(edit.to)];
    case 'prioritize-feature':
      return [feature(edit.cell), feature(edit.cell)];
    case 'remove-pipe':
    case 'lay-pipe':
    case 'reroute-pipe':
      return [() => ({ pipe: edit.pipe - 1 }), () => ({ pipe: edit.pipe - 1 })];
    case 'add-note':
    case 'remove-note':
      return [NOTHING, NOTHING];
    default:
      return [WHOLE, WHOLE];
  }
}

/** Where the edit's building stands on the left, if it is there at all. */
function origin(edit: Edit, edits: readonly Edit[]): Point | undefined {
  if ('from' in edit) return edit.from;
  for (const other of edits) {
    if (other.kind === 'move-building' && samePoint(other.at, edit.at)) return other.from;
    if (other.kind === 'add-building' && samePoint(other.at, edit.at)) return undefined;
  }
  return edit.at;
}

/** The building that an edit is in on one side, or -1, and its mark there. */
function locate(
  { buildings }: Design,
  point: Point | undefined,
  find: Finder,
  change: Mark['change'],
): { building: number; mark?: Mark } {
  const building = point ? buildings.findIndex((each) => samePoint(each, point)) : -1;
  const target = building >= 0 && find(buildings[building]);
  return { building, mark: target ? { building, change, ...target } : undefined };
}

/** An edit, as the page lists it. */
export interface Change {
  /** Such as `Reactor 1: remove red Grab at (3, 1)`. */
  readonly text: string;
  /** The number of the place in which to see it, or 0 for the overworld. */
  readonly place: number;
  /** What it touches on each side. */
  readonly marks: readonly (Mark | undefined)[];
}

export interface Difference {
  /** Whether the changes lead from the right solution to the left. */
  readonly backwards?: boolean;
  readonly changes: readonly Change[];
  /** What they touch in each. */
  readonly marks: readonly (readonly Mark[])[];
}

export const NO_DIFFERENCE: Difference = { changes: [], marks: [[], []] };

export function differenceOf(
  left: Design,
  right: Design,
  places: readonly Place[] = placesOf(left, right),
): Difference {
  const designs = [left, right];
  const edits = diffSolutions(editable(left), editable(right), 'in-place');
  const located = edits.map((edit) => [
    locate(left, origin(edit, edits), findersOf(edit)[0], 'removed'),
    locate(right, 'at' in edit ? edit.at : undefined, findersOf(edit)[1], 'added'),
  ]);
  const changes = located.map((sides, index): Change => {
    const side = sides.findIndex(({ building }) => building >= 0);
    const [design, { building }] = [designs[side], sides[side]];
    const place = placeNumber(places, side, reactorAt(design, design.buildings[building]));
    const name = place > 0 ? placeName(places[place - 1]) : capitalised(buildingName(design, building));
    const members = sides.map(({ mark }) => mark?.member);
    const text = `${name}: ${sayEdit(edits[index], members[0])}`;
    return { text, place: members.some(Boolean) ? place : 0, marks: sides.map(({ mark }) => mark) };
  });
  return { changes, marks: designs.map((_, side) => located.flatMap((sides) => sides[side].mark ?? [])) };
}

/** For a left solution that was made from the right one. */
export function differenceBackwards(left: Design, right: Design, places: readonly Place[]): Difference {
  const { changes, marks } = differenceOf(
    right,
    left,
    places.map((place) => place.toReversed()),
  );
  const flipped = changes.map((change) => ({ ...change, marks: change.marks.toReversed() }));
  return { backwards: true, changes: flipped, marks: marks.toReversed() };
}
