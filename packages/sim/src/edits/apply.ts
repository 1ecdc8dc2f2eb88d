import { attempt, excerpt, refuse } from '../format/refusal.js';
import { pointName, samePoint } from '../level/overworld.js';
import { byPosition, type Point } from '../model/geometry.js';
import { failure, type Result } from '../model/result.js';
import type { Component, Solution } from '../model/solution.js';
import type { Edit, InnerEdit } from './edit.js';
import { editFeatures } from './features.js';
import { editPipes } from './pipes.js';
import { editSymbols } from './symbols.js';
import { transformReactor } from './transform.js';
import { describeEdit } from './wording.js';

type Donors = ReadonlyMap<string, Solution>;

/** A building being edited, and where it stands in the parent, if it does. */
interface EditedBuilding {
  readonly origin: Point | null;
  building: Component;
}

export function emptyBuilding(type: string, { x, y }: Point): Component {
  return { type, x, y, features: [], instructions: [], pipes: [], annotations: [] };
}

/** The building keeps its place and its pipes. */
export function withInsidesOf(
  building: Component,
  { type, features, instructions, annotations }: Component,
): Component {
  return { ...building, type, features, instructions, annotations };
}

/** Lines of the parent's text would mislead in a message about the child. */
function withoutLines({ line, pipeLines, ...building }: Component): Component {
  return {
    ...building,
    features: building.features.map(({ line, ...feature }) => feature),
    instructions: building.instructions.map(({ line, ...instruction }) => instruction),
  };
}

function donated(donors: Donors, path: string, source: Point): Component {
  const { components } = donors.get(path) ?? refuse(`the solution ${excerpt(path)} was not given`);
  const reactor = components.find((building) => samePoint(building, source) && building.instructions.length > 0);
  return reactor ?? refuse(`that solution has no reactor at ${pointName(source)}`);
}

function editBuilding(building: Component, edit: InnerEdit, donors: Donors): Component {
  switch (edit.kind) {
    case 'change-type':
      return { ...building, type: edit.type };
    case 'take-reactor':
      return withInsidesOf(building, donated(donors, edit.path, edit.source));
    case 'swap-colours':
    case 'swap-inputs':
    case 'swap-outputs':
    case 'mirror':
      if (building.instructions.length === 0) refuse('this building is not a reactor');
      return transformReactor(building, edit);
    case 'add-note':
      return { ...building, annotations: [...building.annotations, edit.text] };
    case 'remove-note':
      if (edit.note < 1 || edit.note > building.annotations.length) refuse(`there is no note ${edit.note}`);
      return { ...building, annotations: building.annotations.toSorted().toSpliced(edit.note - 1, 1) };
    case 'remove-pipe':
    case 'lay-pipe':
    case 'reroute-pipe':
      return { ...building, pipes: editPipes(building.pipes, edit) };
    case 'remove-feature':
    case 'add-feature':
    case 'move-feature':
    case 'prioritize-feature':
      return { ...building, features: editFeatures(building.features, edit) };
    default:
      return { ...building, instructions: editSymbols(building.instructions, edit) };
  }
}

/** Lists of the first release know nothing of an input whose pipe is a stub, and put a building there to lengthen it. */
function isReplacedStub(building: Component, edits: readonly Edit[]): boolean {
  const { type, instructions, pipes } = building;
  if (instructions.length > 0 || pipes.length !== 1 || pipes[0].length !== 1) return false;
  const arrives = (edit: Edit): boolean =>
    (edit.kind === 'move-building' || (edit.kind === 'add-building' && edit.type === type)) &&
    samePoint(edit.at, building);
  return edits.some(arrives) && !edits.some((edit) => 'from' in edit && samePoint(edit.from, building));
}

function standingAt(edited: readonly EditedBuilding[], place: Point): EditedBuilding {
  const found = edited.filter(({ building }) => samePoint(building, place));
  if (found.length > 1) refuse(`two buildings stand at ${pointName(place)}`);
  return found[0] ?? refuse(`there is no building at ${pointName(place)}`);
}

function applyEdit(edited: EditedBuilding[], edit: Edit, donors: Donors): void {
  if (edit.kind === 'add-building') {
    edited.push({ origin: null, building: emptyBuilding(edit.type, edit.at) });
  } else if (edit.kind === 'drop-building' || edit.kind === 'move-building') {
    const index = edited.findIndex(({ origin }) => origin !== null && samePoint(origin, edit.from));
    if (index < 0) refuse(`the parent has no building at ${pointName(edit.from)}`);
    if (edit.kind === 'drop-building') edited.splice(index, 1);
    else edited[index].building = { ...edited[index].building, ...edit.at };
  } else {
    const target = standingAt(edited, edit.at);
    target.building = editBuilding(target.building, edit, donors);
  }
}

/** The parent with the edits made, under the parent's header. Whether that is legal is for `validate` to say. */
export function applyEdits(parent: Solution, edits: readonly Edit[], donors: Donors = new Map()): Result<Solution> {
  const edited = parent.components
    .filter((building) => !isReplacedStub(building, edits))
    .map((building): EditedBuilding => ({ origin: building, building }));
  for (const [index, edit] of edits.entries()) {
    const applied = attempt(() => applyEdit(edited, edit, donors));
    if (applied.ok) continue;
    return failure(`edit ${index + 1} [${describeEdit(edit)}]: ${applied.problem.message}`);
  }
  return attempt(() => {
    const components = edited.map(({ building }) => withoutLines(standingAt(edited, building).building));
    return { ...parent, components: components.sort(byPosition) };
  });
}
