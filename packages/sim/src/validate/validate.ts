import { attempt, excerpt, refuse } from '../format/refusal.js';
import { pointName, type Site, samePoint, siteName } from '../level/overworld.js';
import type { Building, Design } from '../model/design.js';
import { byPosition } from '../model/geometry.js';
import type { Level, Preset } from '../model/level.js';
import type { Result } from '../model/result.js';
import { type Component, countSymbols, type Solution } from '../model/solution.js';
import { counted } from '../text/words.js';
import { layPipes, type Plot, type Route } from './layout.js';
import { checkReactor, type Leniency } from './reactor.js';

/** A building, with what the level and the export each say about it. */
interface Described extends Site {
  readonly preset: Preset | null;
  readonly component: Component | null;
}

function placed(component: Component, level: Level): Described {
  const { type, x, y, line } = component;
  const spec = level.placeable.get(type);
  if (spec) return { spec, x, y, preset: null, component };
  const offer = [...level.placeable.keys()].join(', ') || 'nothing';
  const cause = `the level has no building at ${pointName(component)}, and ${excerpt(type)} cannot be placed`;
  return refuse(`${cause}: the level offers ${offer}`, line);
}

/** Preset and placed buildings alike, in the order of acting. */
function describeBuildings(solution: Solution, level: Level): Described[] {
  const components = solution.components.toSorted(byPosition);
  components.forEach((component, index) => {
    if (index > 0 && samePoint(component, components[index - 1])) {
      refuse(`the position ${pointName(component)} is described twice`, component.line);
    }
  });
  const presets = level.presets.map((preset): Described => {
    const component = components.find((each) => samePoint(each, preset)) ?? null;
    return { spec: preset.spec, x: preset.x, y: preset.y, preset, component };
  });
  const others = components.filter((component) => !level.presets.some((preset) => samePoint(preset, component)));
  return [...presets, ...others.map((component) => placed(component, level))].sort(byPosition);
}

function routesOf(building: Described): Route[] {
  const { spec, x, y, preset, component } = building;
  const given = preset?.ignoresPipes ? null : component;
  const extra = given?.pipes.findIndex((cells, index) => index >= spec.outPipes && cells.length > 0) ?? -1;
  if (extra >= 0) refuse(`${siteName(building)} has no pipe ${extra}`, given?.pipeLines?.[extra]?.[0]);
  return Array.from({ length: spec.outPipes }, (_, index) => {
    if (given && !given.pipes[index]?.length) refuse(`pipe ${index} of ${siteName(building)} is missing`, given.line);
    const source = given && !preset?.fixedPipes[index] ? given : null;
    const cells = (source ?? preset)?.pipes[index] ?? [];
    return { cells: cells.map((cell) => ({ x: x + cell.x, y: y + cell.y })), lines: source?.pipeLines?.[index] };
  });
}

function checkMembers(building: Described, reactors: readonly Described[], leniency: Leniency): void {
  const { spec, component } = building;
  if (!component) return;
  if (spec.role === 'reactor') {
    checkReactor(
      component,
      spec.reactor,
      () => `reactor ${reactors.indexOf(building) + 1} at ${pointName(building)}`,
      leniency,
    );
    return;
  }
  const member = component.instructions[0] ?? component.features[0];
  if (member) refuse(`${siteName(building)} is not a reactor, so it can have no members`, member.line);
}

function design(solution: Solution, level: Level, leniency: Leniency): Design {
  const described = describeBuildings(solution, level);
  const reactors = described.filter(({ spec }) => spec.role === 'reactor');
  if (reactors.length > level.maxReactors) {
    refuse(`the solution has ${counted(reactors.length, 'reactor')}, but the level allows ${level.maxReactors}`);
  }
  for (const building of described) checkMembers(building, reactors, leniency);
  const plots = described.map((building): Plot => {
    const { spec, x, y, preset, component } = building;
    return { spec, x, y, preset: preset !== null, routes: routesOf(building), line: component?.line };
  });
  const pipes = layPipes(plots, level);
  const buildings = described.map(
    ({ spec, x, y, preset, component }, index): Building => ({
      spec,
      x,
      y,
      preset: preset !== null,
      pipes: pipes[index],
      features: component?.features ?? [],
      instructions: component?.instructions ?? [],
      annotations: component?.annotations ?? [],
    }),
  );
  const symbols = buildings.reduce((sum, { instructions }) => sum + countSymbols(instructions), 0);
  return { level, solution, buildings, reactors: reactors.length, symbols };
}

/** Checks a solution against every rule of a level's reactors and overworld. The header's level name plays no part. */
export function validate(solution: Solution, level: Level, leniency: Leniency = {}): Result<Design> {
  return attempt(() => design(solution, level, leniency));
}
