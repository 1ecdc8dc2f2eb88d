import { type BuildingSpec, isRandomLevel, type Level, type Molecule, type ReactorSpec } from '@waldo/sim';
import { levelCategories } from '@waldo/sim/leaderboard';
import { type Preset, pointName } from '@waldo/sim/model';
import {
  capitalised,
  counted,
  drawMolecule,
  exhibits,
  featureTally,
  indented,
  listed,
  sideBySide,
  writtenFormula,
} from '@waldo/sim/text';
import { levelTitle } from '../levels/entry.js';
import { paint, safeText } from '../terminal/terminal.js';

const MOLECULES_IN_A_ROW = 3;
/** By the row in which a research level keeps the building. */
const ZONES = { input: ['', 'α', 'β'], output: ['', 'ψ', 'ω'] } as const;

function moleculeName(molecule: Molecule): string {
  const names = new Set([molecule.name, writtenFormula(molecule)].filter(Boolean));
  return safeText([...names].join(', ') || 'unnamed');
}

function reactorSummary(reactor: ReactorSpec): string {
  const { hasBeta, hasOmega, largeOutput, quantumWalls } = reactor;
  const parts = [
    ...featureTally(reactor),
    quantumWalls.length > 0 ? 'a quantum wall' : '',
    largeOutput ? 'a large output' : '',
    hasBeta ? '' : 'no β',
    hasOmega || largeOutput ? '' : 'no ω',
  ];
  return listed(parts.filter(Boolean)) || 'no features';
}

function buildingLine(name: string, spec: BuildingSpec): string {
  return safeText(spec.role === 'reactor' ? `${name}: ${reactorSummary(spec.reactor)}` : name);
}

export function presetTitle(level: Level, preset: Preset): string {
  const { role } = preset.spec;
  const name = capitalised(role.replaceAll('-', ' '));
  if (level.kind !== 'research') return `${name} at ${pointName(preset)}`;
  return role === 'input' || role === 'output' ? `${name} ${ZONES[role][preset.y]}` : name;
}

function presetSection(level: Level, preset: Preset): string {
  const drawings = exhibits(preset.spec).map(({ molecule, note }) =>
    [moleculeName(molecule) + (note && ` (${note})`), drawMolecule(molecule)].join('\n'),
  );
  const rows = drawings
    .map((_, index) => drawings.slice(index, index + MOLECULES_IN_A_ROW))
    .filter((_, index) => index % MOLECULES_IN_A_ROW === 0)
    .map((row) => `\n${indented(sideBySide(row))}`);
  return paint('bold', buildingLine(presetTitle(level, preset), preset.spec)) + rows.join('\n');
}

function isUsed({ spec }: Preset): boolean {
  return spec.role !== 'output' || spec.target !== null;
}

function placeableSection({ placeable, maxReactors }: Level): string[] {
  if (placeable.size === 0) return [];
  const limit = Number.isFinite(maxReactors) ? `, up to ${counted(maxReactors, 'reactor')}` : '';
  const lines = [...placeable.values()].map((spec) => indented(buildingLine(spec.type, spec)));
  return [[paint('bold', `You may place${limit}`), ...lines].join('\n')];
}

/** A level for a person to read, with its molecules drawn. */
export function describeLevel(level: Level, id: string | null): string {
  const facts = [
    `${capitalised(level.kind)} level${level.author ? ` by ${safeText(level.author)}` : ''}`,
    isRandomLevel(level) ? 'with random inputs' : '',
    level.boss ? `against ${level.boss}` : '',
  ];
  return [
    `${paint('bold', safeText(levelTitle({ name: level.name, id })))}\n${facts.filter(Boolean).join(', ')}`,
    ...level.presets.filter(isUsed).map((preset) => presetSection(level, preset)),
    ...placeableSection(level),
    `Categories: ${levelCategories(level).join(', ')}`,
  ].join('\n\n');
}

/** The same as plain data. */
export function levelData(level: Level, id: string | null): object {
  const building = (spec: BuildingSpec): object => ({
    type: spec.type,
    role: spec.role,
    ...(spec.role === 'reactor' && { features: spec.reactor.features }),
    molecules: exhibits(spec).map(({ molecule, note }) => ({ ...molecule, note })),
  });
  return {
    name: level.name,
    id,
    author: level.author,
    kind: level.kind,
    random: isRandomLevel(level),
    boss: level.boss,
    maxReactors: level.maxReactors,
    categories: levelCategories(level),
    buildings: level.presets.filter(isUsed).map(({ x, y, spec }) => ({ x, y, ...building(spec) })),
    placeable: [...level.placeable.values()].map(building),
  };
}
