// From an export to a design, and back.
import { parseSolution } from '../format/parse-solution.js';
import { writeSolution } from '../format/write-solution.js';
import type { Design } from '../model/design.js';
import type { Level } from '../model/level.js';
import type { Result } from '../model/result.js';
import { exportDesign } from './export-design.js';
import { validate } from './validate.js';

export function parseDesign(text: string, level: Level): Result<Design> {
  const solution = parseSolution(text);
  return solution.ok ? validate(solution.value, level) : solution;
}

export function exportText(design: Design): string {
  return writeSolution(exportDesign(design));
}
