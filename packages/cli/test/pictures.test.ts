import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { GifReader } from 'omggif';
import { describe, expect, it } from 'vitest';
import { EXAMPLES, example, folderWith, spawnWaldo, waldo } from './support/waldo.js';

const RESEARCH = join(EXAMPLES, 'changing-partners/187-1-31.txt');
const PRODUCTION = join(EXAMPLES, 'crossed-wires/431-4-88.txt');

describe('waldo render', () => {
  it('writes one loop as a GIF, and says which ticks that is', async () => {
    const cwd = folderWith();
    const { stdout, stderr } = await spawnWaldo(['render', RESEARCH, '--width', '200', '--out', 'a.GIF'], { cwd });
    expect([stdout, stderr]).toEqual(['a.GIF: one loop, ticks 9 to 27, 200 pixels wide, 0.1 MB\n', '']);
    expect(new GifReader(readFileSync(join(cwd, 'a.GIF'))).numFrames()).toBe(19 * 5);
  });

  it('ends a range of ticks where the run ends', async () => {
    const out = join(folderWith(), 'end.gif');
    const range = ['--from', '431', '--to', '9999', '--reactor', '2', '--width', '200'];
    expect((await waldo(['render', PRODUCTION, ...range, '--out', out])).stdout).toContain('ticks 431 to 432');
  });

  it.each(['Pinch of Salt', 'Crossed Wires'])('draws the level %s with no solution and no verdict', async (level) => {
    const { stdout } = await spawnWaldo(['render', '--level', level], { input: '' });
    expect(stdout).toContain(`<title>${level}</title>`);
    expect(stdout).not.toMatch(/Never finishes|Unfinished/);
    const out = join(folderWith(), 'level.png');
    await waldo(['render', '--level', level, '--empty', '--width', '300', '--out', out]);
    expect(decode(readFileSync(out), { checkCrc: true }).width).toBe(300);
  });

  it('draws a piped solution of --level', async () => {
    const input = example('changing-partners/187-1-31.txt');
    expect((await spawnWaldo(['render', '--level', 'Changing Partners'], { input })).stdout).toContain('187-1-31');
  });

  it.each([
    ['png', []],
    ['gif', ['--to', '1']],
  ])('replaces its own %s, and never one that the user has made or changed', async (ending, range) => {
    const photo = Buffer.from(encode({ width: 1, height: 1, data: new Uint8Array(4) }));
    const folder = folderWith({ [`photo.${ending}`]: photo });
    const statuses = [];
    for (const name of ['drawn', 'drawn', 'photo']) {
      const out = join(folder, `${name}.${ending}`);
      statuses.push((await waldo(['render', RESEARCH, ...range, '--width', '200', '--out', out])).status);
    }
    expect([statuses, readFileSync(join(folder, `photo.${ending}`))]).toEqual([[0, 0, 2], photo]);
    const out = join(folder, `drawn.${ending}`);
    const retouched = readFileSync(out);
    retouched[100] ^= 1;
    writeFileSync(out, retouched);
    expect((await waldo(['render', RESEARCH, ...range, '--out', out])).status).toBe(2);
  });

  it.each([
    ['a.gif', [RESEARCH, '--tick', '3'], 'a GIF takes --from and --to'],
    ['a.png', [RESEARCH, '--to', '3'], '--to is for GIF'],
    ['a.svg', [RESEARCH, '--width', '300'], '--width is for PNG and GIF'],
    ['a.png', [RESEARCH, '--width', '99999'], 'from 200 to 2600'],
    ['a.gif', [RESEARCH, '--from', '5', '--to', '4'], '--from 5 is after --to 4'],
    ['a.gif', [RESEARCH, '--from', '500'], 'the run ends in tick 188'],
    ['a.gif', [RESEARCH, '--empty'], '--empty takes --level'],
    ['a.gif', ['--level', 'Pinch of Salt', '--empty'], 'a GIF needs a solution'],
    ['a.mp4', [RESEARCH], 'SVG, PNG or GIF'],
  ])('refuses %s with options that do not fit (%#)', async (name, args, message) => {
    const result = await waldo(['render', ...args, '--out', join(folderWith(), name)]);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it('refuses more ticks than a GIF holds', async () => {
    const input = example('changing-partners/187-1-31.txt').replace(/.*instr-input.*\n/g, '');
    const result = await waldo(['render', '-', '--to', '2001', '--out', join(folderWith(), 'a.gif')], { input });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('at most 2,000 ticks') });
  });
});
