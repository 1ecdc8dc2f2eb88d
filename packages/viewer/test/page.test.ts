import { readFileSync } from 'node:fs';
import { run, writeLevel, writeSolution } from '@waldo/sim';
import { compareRules } from '@waldo/sim/analysis';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { research } from '../../sim/test/support/build.js';
import { moleculeCode } from '../../sim/test/support/sketch.js';
import { attributes, describeInBrowser, drawn, expected, goToTick, reload, shownTick, useBrowser } from './browser.js';
import { drop, paste } from './player.js';
import { bugged, crashing, example, libraryView, PRODUCTION, RESEARCH, shuttle } from './support.js';

describeInBrowser('the page, in Chromium', () => {
  const { open, visit, newTab } = useBrowser();

  it('steps to and fro by tick and by command, through the states that the library gives', async () => {
    const design = example(RESEARCH);
    const page = await open([design]);
    const shows = async (tick: number, phase = 'move') =>
      expect([await drawn(page), await shownTick(page)]).toEqual([[expected(libraryView(design, tick, phase))], tick]);
    await shows(0);
    for (let tick = 1; tick <= 7; tick++) {
      await page.keyboard.press('ArrowRight');
      await shows(tick);
    }
    for (const phase of ['red', 'blue', 'move']) {
      await page.keyboard.press('Shift+ArrowRight');
      await shows(8, phase);
    }
    await page.click('#step-back');
    await shows(8, 'blue');
    expect(await page.textContent('.story')).toContain('makes O–C at (4, 3)–(4, 4)');
    await page.click('#back');
    await shows(7);
  });

  it('seeks by scrubber, tick and output', async () => {
    const design = example(RESEARCH);
    const page = await open([design]);
    await page.locator('#scrubber').fill('150');
    expect(await drawn(page)).toEqual([expected(libraryView(design, 150))]);
    await goToTick(page, 15);
    expect(await attributes(page, 'data-count')).toEqual(['0', '1']);
    await page.click('#next-output');
    expect([await shownTick(page), await attributes(page, 'data-count')]).toEqual([17, ['1', '1']]);
    await goToTick(page, 'soon');
    expect([await shownTick(page), await page.textContent('#notice')]).toEqual([
      17,
      expect.stringContaining('0 to 188'),
    ]);
    await page.keyboard.press('End');
    expect(await page.textContent('.story')).toContain('Complete: 187-1-31');
  });

  it('seeks backwards in a run of over a million ticks, in a page no larger than for a short one', async () => {
    const design = shuttle(100_000);
    const page = await open([design]);
    await page.waitForSelector('#transport[aria-busy="false"]');
    for (const tick of [1_150_004, 600_007, 600_006, 5]) {
      const view = libraryView(design, tick);
      await goToTick(page, tick);
      expect([await drawn(page), await shownTick(page)]).toEqual([[expected(view)], tick]);
      const [output] = view.buildings.flatMap(({ quotas }) => quotas);
      expect(await attributes(page, 'data-count')).toEqual([String(output.count)]);
    }
    const sizeOf = (shown: Page) => readFileSync(new URL(shown.url())).length;
    expect(Math.abs(sizeOf(page) - sizeOf(await open([shuttle(1)])))).toBeLessThan(100);
  });

  it('jumps to the crash and marks the atoms at fault', async () => {
    const design = crashing();
    const result = run(design);
    const page = await open([design]);
    expect(await attributes(page, 'data-fault')).toEqual([]);
    await page.click('#crash');
    expect(await shownTick(page)).toBe(result.cycle);
    expect(await drawn(page)).toEqual([expected(libraryView(design, result.cycle))]);
    expect(await attributes(page, 'data-fault')).toEqual(result.cells.map(({ column, row }) => `${column},${row}`));
    expect((await page.textContent('.story')).toLowerCase()).toContain(result.message);
  });

  it('opens both rules where they part, and keeps them in step', async () => {
    const design = bugged();
    const { tick } = compareRules(design).divergence;
    const page = await open([design], ['--compare']);
    const both = (tick, phase) =>
      (['current', 'legacy'] as const).map((rules) => expected(libraryView(design, tick, phase, rules)));
    expect([await shownTick(page), await drawn(page)]).toEqual([tick, both(tick, 'red')]);
    expect(await attributes(page, 'data-fault', '.pane:last-child')).toEqual([]);
    await goToTick(page, tick + 3);
    expect(await drawn(page)).toEqual(both(tick + 3, 'move'));
    await page.keyboard.press('d');
    expect(await drawn(page)).toEqual(both(tick, 'red'));
  });

  it('shows two solutions with their edits marked', async () => {
    const designs = ['0,5→ . in-α', '0,5→ . . in-α grab'].map((blue) => research({ alpha: 'H', blue }));
    const page = await open(designs);
    expect(await drawn(page)).toEqual(designs.map((design) => expected(libraryView(design, 3, 'blue'))));
    expect(await attributes(page, 'data-edit', '.pane:first-child')).toEqual(['removed']);
    expect(await attributes(page, 'data-edit', '.pane:last-child')).toEqual(['added', 'added']);
    await page.click('#edits');
    expect(await page.locator('#edit-list li:visible').count()).toBe(2);
    await page.click('text=Reactor 1: add blue Grab at (4, 5)');
    expect(await attributes(page, 'data-spotlight')).toEqual(['4,5', '4,5']);
  });

  it('shows the overworld, enters a reactor on a click, and keeps the moment in its link', async () => {
    const design = example(PRODUCTION);
    const page = await open([design], ['--tick', '150']);
    const { buildings } = libraryView(design, 150);
    expect(await attributes(page, 'data-piped')).toHaveLength(
      buildings.flatMap(({ pipes }) => pipes.flat()).filter(Boolean).length,
    );
    await page.locator('[data-reactor]').nth(2).click();
    await page.click('#phase-red');
    await page.waitForURL(/tick=150&phase=red&reactor=3/);
    const third = Number(design.buildings.flatMap(({ spec }, index) => (spec.role === 'reactor' ? index : []))[2]);
    const shared = await visit(page.url());
    expect(await drawn(shared)).toEqual([expected(libraryView(design, 150, 'red', 'current', third), 3)]);
    await shared.evaluate(() => location.replace('#tick=40'));
    await shared.waitForURL(/tick=40&phase=move&reactor=3/);
    expect(await drawn(shared)).toEqual([expected(libraryView(design, 40), 3)]);
  });

  it('goes Back from a reactor to the overworld, and follows play in its address', async () => {
    const page = await open([example(PRODUCTION)]);
    await page.keyboard.press('2');
    await page.keyboard.press('Space');
    await page.waitForURL(/tick=[1-9]\d*&phase=move&reactor=2/);
    await page.goBack();
    await page.waitForSelector('[data-reactor]');
    expect(await page.getAttribute('#play', 'aria-pressed')).toBe('true');
  });

  it('carries a pasted solution in its link and through a reload, or says that it cannot', async () => {
    const other = example(PRODUCTION);
    const page = await open([example(RESEARCH)]);
    await paste(page, writeLevel(other.level) + writeSolution(other.solution));
    await page.waitForURL(/solution=H4sI/);
    await reload(page);
    expect(await page.textContent('.caption')).toContain('431-4-88');
    const shared = await visit(page.url());
    expect(await shared.textContent('.caption')).toContain('431-4-88');
    await shared.evaluate(() => location.replace('#solution=7'));
    await shared.waitForSelector('#notice:has-text("solution 7, which the page does not have")');
  });

  it('runs both sides under the rules that its menu names', async () => {
    const page = await open(['small-change/266-1-18.txt', 'small-change/137-1-16-B.txt'].map(example));
    const rules = async () => [
      await page.textContent('#rules :checked'),
      ...(await page.locator('.caption b').allTextContents()),
    ];
    expect(await rules()).toEqual(['As flagged: current, legacy', 'Current rules', 'Legacy rules']);
    await page.selectOption('#rules', 'current');
    expect(await rules()).toEqual(['Current', 'Current rules', 'Current rules']);
  });

  it('keeps its keys after a dialog, in the Tick field and in the Speed menu', async () => {
    const page = await open([example(RESEARCH)]);
    await page.focus('#speed');
    await page.keyboard.press('ArrowRight');
    expect([await drawn(page).then(() => shownTick(page)), await page.inputValue('#speed')]).toEqual([1, '4']);
    await page.click('#help');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Space');
    await page.focus('#last');
    for (const _ of ['into the field', 'out of it']) await page.keyboard.press('Tab');
    expect([await page.isVisible('#guide'), await page.getAttribute('#play', 'aria-pressed')]).toEqual([false, 'true']);
  });

  it('fits the reactor, the crash and the controls on a phone, either way up', async () => {
    const page = await open([crashing()], ['--tick', 'end']);
    for (const [width, height] of [
      [375, 667],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of ['.stage', '.remarks .failure', 'footer']) {
        const box = await page.locator(part).boundingBox();
        expect([box.x + box.width <= width, box.y + box.height <= height], part).toEqual([true, true]);
        if (part === '.stage') expect(box.height).toBeGreaterThan(220);
      }
    }
  });

  it('drops frames on a slow machine, and no commands', async () => {
    const design = example(RESEARCH);
    const page = await open([design]);
    // A clock cannot be taken out again.
    onTestFinished(newTab);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.keyboard.press('Space');
    await page.clock.fastForward(10_125);
    const [{ x }] = await page.$$eval('[data-waldo="red"]', (waldos) =>
      waldos.map((waldo: SVGGElement) => ({
        x: waldo.transform.baseVal[0].matrix.e + waldo.transform.baseVal[0].matrix.f,
      })),
    );
    expect(x % 80, 'red is between two cells').not.toBe(0);
    await page.keyboard.press('Space');
    expect([await shownTick(page), await drawn(page)]).toEqual([41, [expected(libraryView(design, 41))]]);
  });

  it('takes pasted and dropped exports and levels, and explains what it cannot take', async () => {
    const [first, second, other] = [RESEARCH, 'changing-partners/222-1-33.txt', PRODUCTION].map(example);
    const page = await open([first]);
    await paste(page, writeSolution(second.solution));
    expect(await page.textContent('.caption')).toContain('222-1-33');
    await page.selectOption('#versus', '0');
    expect(await page.locator('.caption strong').allTextContents()).toEqual(['222-1-33', '187-1-31']);
    await paste(page, writeSolution({ ...other.solution, levelName: 'Mine' }));
    expect(await page.textContent('#notice')).toContain('does not have the level "Mine"');
    const code = writeLevel({ json: { ...other.level.json, name: 'Mine' } });
    await drop(page, { 'level.puzzle': Buffer.from(`\ufeff${code}`, 'utf16le') });
    await page.waitForSelector('[data-reactor]');
    await paste(page, 'hello');
    expect(await page.textContent('#notice')).toContain('no export');
    expect(await page.textContent('.caption')).toContain('431-4-88');
    const [caption, notice] = await Promise.all(
      ['.caption', '#notice'].map((part) => page.locator(part).boundingBox()),
    );
    expect(notice.y, 'the notice leaves the score in sight').toBeGreaterThan(caption.y + caption.height);
  });

  it('keeps names as text, in the page and in a picture', async () => {
    const name = '</script><img src=x><!-- $& "q"';
    const keys = { name, 'output-zones': { 0: { molecule: moleculeCode('H', '<b>$`</b>'), count: 1 } } };
    const plain = shuttle(1, keys);
    const design = { ...plain, solution: { ...plain.solution, author: '<i>Waldo</i>', name: '</svg><img src=y>' } };
    const page = await open([design]);
    expect(await page.textContent('h1')).toBe(name);
    expect(await page.textContent('.caption')).toContain('by <i>Waldo</i> · </svg><img src=y>');
    for (const command of ['view', 'render']) {
      const each = command === 'view' ? page : await open([design], [], command);
      expect(await each.locator('img, parsererror').count()).toBe(0);
      expect(await each.locator('text').allTextContents()).toContain('<b>$`</b>');
    }
  });

  it('saves the moment as a picture', async () => {
    const page = await open([crashing()], ['--tick', 'end']);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save-svg')]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/^<svg xmlns.*data-fault="9,1"/s);
  });
});
