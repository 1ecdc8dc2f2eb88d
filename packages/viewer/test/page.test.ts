import { readFileSync } from 'node:fs';
import { run, scoreName, writeLevel, writeSolution } from '@waldo/sim';
import { compareRules } from '@waldo/sim/analysis';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { inTurn, research } from '../../sim/test/support/build.js';
import { moleculeCode } from '../../sim/test/support/sketch.js';
import { attributes, describeInBrowser, drawn, expected, goToTick, reload, shownTick, useBrowser } from './browser.js';
import { downloaded, drop, paste, scores, verdict, verdicts } from './player.js';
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
    await drawn(page);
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
    await reload(page);
    expect(page.url()).toContain('solution=H4sI');
    expect(await verdict(page)).toBe('431-4-88');
    const shared = await visit(page.url());
    expect(await verdict(shared)).toBe('431-4-88');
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

  it('takes pasted and dropped exports and levels, even while Tick has the focus, and explains what it cannot take', async () => {
    const [first, second, other] = [RESEARCH, 'changing-partners/222-1-33.txt', PRODUCTION].map(example);
    const page = await open([first]);
    await page.focus('#tick');
    await paste(page, writeSolution(second.solution));
    expect(await verdict(page)).toBe('222-1-33');
    await page.selectOption('#versus', '0');
    expect(await verdicts(page)).toEqual(['222-1-33', '187-1-31']);
    await paste(page, writeSolution({ ...other.solution, levelName: 'Mine' }));
    expect(await page.textContent('#notice')).toContain('does not have the level "Mine"');
    const code = writeLevel({ json: { ...other.level.json, name: 'Mine' } });
    await drop(page, { 'level.puzzle': Buffer.from(`\ufeff${code}`, 'utf16le') });
    await page.waitForSelector('[data-reactor]');
    await paste(page, 'hello');
    expect(await page.textContent('#notice')).toContain('no export');
    expect(await verdict(page)).toBe('431-4-88');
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

  it('names each entry by what it earns, and not by its claim', async () => {
    const claiming = (design, cycles) => ({
      ...design,
      solution: { ...design.solution, claimed: { cycles, reactors: 1, symbols: 1 } },
    });
    const page = await open([claiming(shuttle(1), 5)]);
    await paste(page, writeLevel(crashing().level) + writeSolution(claiming(crashing(), 7).solution));
    expect(await scores(page)).toEqual([scoreName(run(shuttle(1)).score), `Crash at tick ${run(crashing()).cycle}`]);
  });

  it('draws the tick that it counts when play outruns the simulator', async () => {
    const design = shuttle(80_000);
    const page = await open([design]);
    // A clock that races ends each slice of work at once, as on a very slow machine.
    await page.evaluate(() => {
      let now = 1e9;
      performance.now = () => (now += 100);
    });
    await page.selectOption('#rules', 'legacy');
    await page.selectOption('#speed', '100000');
    const [tick, count] = await page.evaluate(async () => {
      document.getElementById('play').click();
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
      return [document.getElementById('scrubber').value, document.querySelector('[data-count]').dataset.count].map(
        Number,
      );
    });
    expect([tick > 500, Math.abs(tick / 12 - count) < 2]).toEqual([true, true]);
  });

  it('draws both atoms of a crash at an Input, and marks the bond of a wrong output', async () => {
    const page = await open([research({ alpha: 'H-O', red: inTurn('in-α in-α') })], ['--tick', 'end']);
    expect([await attributes(page, 'data-intruder'), (await attributes(page, 'data-molecule')).length]).toEqual([
      ['HO'],
      1,
    ]);
    const wrong = research({ alpha: '0,1 C-C-C-O', psi: 'C-C=C-O', red: '0,0↓ in-α→ grab ..... drop out-ψ' });
    await paste(page, writeLevel(wrong.level) + writeSolution(wrong.solution));
    await page.click('#crash');
    expect(await attributes(page, 'data-mismatch', '[data-comparison]')).toEqual(['1,0 2,0', '1,1 2,1']);
    expect((await page.locator('[data-comparison]').boundingBox()).width).toBeGreaterThan(250);
  });

  it('singles out the pipe of an edit', async () => {
    const page = await open([PRODUCTION, 'crossed-wires/736-1-26.txt'].map(example));
    await page.click('#edits');
    await page.click('#edit-list >> text=reroute pipe >> nth=0');
    expect(await attributes(page, 'data-spotlight')).toHaveLength(2);
  });

  it('jumps to a hit on a boss, and explains its score', async () => {
    const design = example('last-resort/1820-2-18.txt');
    const page = await open([design]);
    await page.click('#next-hit');
    const tick = await shownTick(page);
    expect([tick - 1, tick].map((each) => libraryView(design, each).boss.damage)).toEqual([0, 1]);
    expect(await page.textContent('.remarks')).toContain(
      `tick ${tick}, and the score adds ${(1820 - tick).toLocaleString('en')} cycles`,
    );
  });

  it('cuts off no control on a phone, however long the run', async () => {
    const page = await open([shuttle(80_000)], ['--tick', '900000']);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.selectOption('#speed', '100000');
    await drawn(page);
    const [output, speed] = await Promise.all(
      ['#next-output', '#speed'].map((part) => page.locator(part).boundingBox()),
    );
    expect([output.x + output.width <= 360, speed.width > 85]).toEqual([true, true]);
    expect(await page.$eval('#tick', (field) => field.scrollWidth <= field.clientWidth)).toBe(true);
  });

  it('saves the moment as SVG and PNG, and a clip as GIF', async () => {
    const design = research({ alpha: 'H', red: inTurn('in-α in-α'), keys: { name: 'Two/Inputs' } });
    const page = await open([design], ['--tick', 'end']);
    expect(String((await downloaded(page, '#save-svg')).bytes)).toMatch(/^<svg xmlns.*data-fault=/s);
    const files = [await downloaded(page, '#save-png'), await downloaded(page, '#save-gif')];
    expect(files.map(({ name, bytes }) => [name, bytes.toString('latin1', 0, 4), bytes.length > 10_000])).toEqual([
      [`two-inputs-tick-${run(design).cycle}.png`, '\x89PNG', true],
      ['two-inputs-clip.gif', 'GIF8', true],
    ]);
  });
});
