import { readFileSync } from 'node:fs';
import { exportDesign, parseLevel, parseSolution, validate, writeLevel, writeSolution } from '@waldo/sim';
import { expect, it } from 'vitest';
import {
  caseDesign,
  describeWithData,
  editedRecords,
  officialLevels,
  records,
  referenceCases,
  SHARED_DATA,
  unwrap,
} from '../../../../test/support/shared-data.js';
import { levelOf } from './samples.js';

describeWithData('formats, against the community’s data', () => {
  it('reads every official level, and writes a code that reads the same', () => {
    expect(officialLevels()).toHaveLength(352);
    for (const { level } of officialLevels()) expect(unwrap(parseLevel(writeLevel(level)))).toEqual(level);
  });

  it('has the same blocked ground as the published maps', () => {
    const sections = readFileSync(`${SHARED_DATA}/../spec/terrains.md`, 'utf8').split('\n## ').slice(1);
    expect(sections.length).toBeGreaterThan(30);
    for (const section of sections) {
      const [name] = section.split('\n');
      const { terrain } = levelOf({ type: 'production', name, terrain: /^\d$/.test(name) ? Number(name) : null });
      expect(terrain, name).toEqual(section.match(/^[.#?]{32}$/gm) ?? Array(22).fill('.'.repeat(32)));
    }
  });

  it('accepts every record, counts its reactors and symbols, and writes it back as the archive has it', () => {
    expect(records()).toHaveLength(2534);
    const faults = records().flatMap(({ path, text, level, score }) => {
      const parsed = parseSolution(text);
      const design = parsed.ok ? validate(parsed.value, level) : parsed;
      if (!design.ok) return `${path}: ${design.problem.message}`;
      const { reactors, symbols } = design.value;
      if (reactors !== score.reactors || symbols !== score.symbols) return `${path}: counted ${reactors}-${symbols}`;
      const written = writeSolution(exportDesign(design.value)).trim().split('\n');
      const stored = text.trim().split(/ *\r?\n/);
      const line = [...written, undefined].findIndex((each, index) => each !== stored[index]);
      return line < 0 ? [] : `${path}: wrote ${written[line]} for ${stored[line]}`;
    });
    expect(faults).toEqual([]);
  });

  it('refuses exactly the cases that are invalid', () => {
    const faults = [...referenceCases(), ...editedRecords()].flatMap((each) => {
      const design = caseDesign(each);
      if (design.ok === (each.expect.outcome !== 'invalid')) return [];
      return `${each.id} ${each.about ?? ''}: ${design.ok ? 'accepted' : design.problem.message}`;
    });
    expect(faults).toEqual([]);
  });
});
