import { readFileSync } from 'node:fs';
import { run, scoreName, transform, writeLevel, writeSolution } from '@waldo/sim';
import { exportText, parseDesign } from '@waldo/sim/model';
import { describe, expect, it } from 'vitest';
import { factory, input, output } from '../../sim/test/support/build.js';
import { attributes, describeInBrowser, reload, reopen, shownTick, useBrowser } from './browser.js';
import {
  addSyncs,
  copied,
  downloaded,
  drag,
  noticed,
  plotter,
  press,
  SEARCH,
  shows,
  spotter,
  texts,
  verdict,
  verdicts,
  verified,
} from './player.js';
import { example, PRODUCTION, RESEARCH, SALT, shuttle } from './support.js';

describeInBrowser('the workbench, in Chromium', () => {
  const { open, openLevel } = useBrowser();

  it('builds a solution by mouse', async () => {
    const page = await openLevel('Pinch of Salt');
    expect(await verdict(page)).toBe('No solution yet');
    const spot = await spotter(page);
    const place = async (name: string, ...cells: [number, number][]) => {
      await page.click(`#palette [aria-label="${name}"]`);
      for (const cell of cells) await page.mouse.click(...spot(...cell));
    };
    await drag(page, spot(4, 1), spot(3, 1));
    await drag(page, spot(4, 3, 'feature'), spot(1, 4));
    await drag(page, spot(5, 3, 'feature'), spot(1, 5));
    await place('In α', [2, 1]);
    await place('In β', [1, 2]);
    await place('Grab', [1, 1]);
    await place('Bond+', [1, 4]);
    await place('Drop', [6, 4]);
    await place('Arrow down', [1, 1]);
    await place('Arrow right', [1, 4]);
    await place('Arrow up', [6, 4], [6, 1]);
    await page.mouse.click(...spot(6, 1), { button: 'right' });
    await page.selectOption('#menu [name="Heading"]', 'left');
    const { x, y } = await page.locator('#palette [aria-label="Out ω"]').boundingBox();
    await drag(page, [x + 9, y + 9], spot(6, 3));
    expect(await verdict(page)).toBe('155-1-10');

    await drag(page, spot(6, 0, 'bare'), spot(7, 4));
    await drag(page, spot(6, 3), spot(7, 3));
    expect(await verdict(page)).toBe('174-1-10');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    expect(await verified(readFileSync(await download.path(), 'utf8'))).toBe('174-1-10');

    await page.click('#to-improve');
    await page.selectOption('#goal', 'cycles');
    await page.selectOption('#seconds', '600');
    await page.click('#start');
    await page.waitForSelector('#finds button', SEARCH);
    await page.click('#start:text-is("Stop")');
    await page.locator('#chart [data-point]').last().click({ force: true });
    const [own, find] = await verdicts(page);
    await page.click('#copy-find');
    expect([own, await verified(await copied(page))]).toEqual(['174-1-10', find]);
    expect(find).not.toBe(own);
    await expect.poll(() => page.workers().length, SEARCH).toBeLessThan(2);
  });

  it('builds a solution by keyboard alone', async () => {
    const page = await openLevel('Pinch of Salt');
    await press(page, '↓ ↓ Enter ↓ ← ← ← Enter ↑ → → → → Enter ↓ ↓ ← ← ← ← Enter');
    await press(page, 'm ↑ ↓ Escape ↑ b d ↑ ↑ i i ↑ g g s → i → → → → → w t t t ↓ ↓ Tab o o c Tab ↓ g g g w');
    expect(await verdict(page)).toBe('175-1-10');
    await press(page, 'Shift+C');
    expect(await verified(await copied(page))).toBe('175-1-10');

    await press(page, 'Shift+I Shift+Tab End Shift+Tab End Tab Tab Control+a');
    await page.keyboard.type('symbols + cycles / 1000\n');
    await page.waitForSelector('#finds .metric', SEARCH);
    await press(page, 'Enter');
    await page.waitForSelector('#start:text-is("Improve")');
    await press(page, 'Tab Enter Shift+Tab Shift+Tab Enter');
    const [, find] = await verdicts(page);
    await page.waitForSelector(`#notice:has-text("${find}")`);
    const [cycles, , symbols] = (await verified(await copied(page))).split('-').map(Number);
    expect(await page.textContent('#finds .metric')).toBe(
      `symbols + cycles / 1000 = ${Number((symbols + cycles / 1000).toFixed(3))}`,
    );
    expect(find).not.toBe('175-1-10');
  });

  it('solves an empty level with the same button, keeps the find, and profiles it', async () => {
    const page = await openLevel('Pinch of Salt');
    await page.click('#to-improve');
    await page.selectOption('#seconds', '600');
    await page.selectOption('#goal', 'metric');
    await page.fill('#formula', '<b>cycles');
    await page.keyboard.press('Enter');
    expect(await page.textContent('#notice')).toContain('The formula cannot be used: at character 1: "<"');
    await page.selectOption('#goal', 'pareto');
    await page.click('#start:text-is("Solve")');
    expect(await page.isVisible('#notice')).toBe(false);
    await page.waitForSelector('#finds button', SEARCH);
    expect(await verdict(page)).toMatch(/^\d+-1-\d+$/);
    await reload(page);
    await page.locator('#finds button').first().click();
    await page.click('#copy');
    expect(await verified(await copied(page))).toBe(await verdict(page));
    await page.click('#to-profile');
    await page.waitForSelector('[data-heat]');
    expect(await page.textContent('#profile p.bottleneck')).toContain('bottleneck');
  });

  it('reruns at each edit with the playhead where it was, and keeps the edits and the original', async () => {
    const page = await open([example(RESEARCH)], ['--tick', '150']);
    await press(page, 'Shift+E Delete');
    const broken = await verdict(page);
    expect([broken, await shownTick(page)]).toEqual([expect.stringMatching(/^Crash/), 150]);
    expect(await page.textContent('.caption')).toContain('Edited');
    await press(page, 'Control+z');
    expect([await verdict(page), await shownTick(page)]).toEqual(['187-1-31', 150]);
    expect(await page.textContent('.caption')).not.toContain('Edited');
    await press(page, 'Control+y');
    await reload(page);
    expect(await verdict(page)).toBe(broken);
    await reopen(page);
    expect(await verdict(page)).toBe('187-1-31');
    await page.selectOption('#solution', '1');
    expect(await verdict(page)).toBe(broken);
  });

  it('gives the keys back to the reactor after a menu, a button or a field, in any alphabet', async () => {
    const page = await openLevel('Sorting Office');
    const selection = () => page.textContent('#selection');
    await press(page, '↓ n');
    await page.selectOption('[name="Heading"]', 'left');
    await page.click('[name="Element"]');
    await page.keyboard.type('Cl\n');
    await press(page, 'n');
    expect(await selection()).toBe('Red Sense Cl left at (4, 2)');
    const spot = await spotter(page);
    await page.mouse.click(...spot(4, 2), { button: 'right' });
    await page.keyboard.type('na\n');
    expect(await selection()).toBe('Red Sense Na left at (4, 2)');

    await page.focus('[name="Heading"]');
    await press(page, 'w');
    expect(await selection()).toBe('Red Arrow up at (4, 2)');
    await page.dispatchEvent('body', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
    await page.waitForSelector('#selection:text-is("Nothing selected")');
    await page.click('#colour-blue');
    await press(page, 'Tab');
    expect(await page.getAttribute('#colour-red', 'aria-pressed')).toBe('true');
  });

  it('cancels a drag, copies and pastes, and marks what a copy adds to its original', async () => {
    const page = await open([example(SALT)]);
    await addSyncs(page, 0);
    const spot = await spotter(page);
    await page.mouse.down();
    await page.mouse.move(...spot(7, 7));
    await press(page, 'Escape');
    await page.mouse.up();
    expect(await page.textContent('#selection')).toBe('Red Sync at (9, 7)');
    await press(page, 'Control+c ← Control+v');
    await shows(page, '266-1-25');
    await page.selectOption('#versus', '0');
    expect(await attributes(page, 'data-edit')).toEqual(['added', 'added']);
  });

  it('mirrors a reactor and swaps its colours, as the command does', async () => {
    const design = shuttle(2);
    const page = await open([design]);
    await press(page, 'Shift+E Shift+Q Shift+M');
    await page.waitForSelector('#notice', { state: 'hidden' });
    const drawing = (text) => text.split('\n').slice(1).sort();
    const wanted = transform(design, { mirror: true, swapColours: true }).value.design;
    expect(drawing(String((await downloaded(page, '#download')).bytes))).toEqual(drawing(exportText(wanted)));
  });

  describe('solves a production level from nothing', () => {
    const parts = [input(0, 0, '1,1 H'), input(0, 4, 'O'), output(20, 4, 'H', 2), output(20, 0, 'O', 2)];
    const level = factory(parts, { 'allowed-reactor-types': ['drag-starter-reactor'], 'has-storage': true });
    const PROGRAM = '← i ← ← g g s ↓ d → → → → → g g g w ↑ o a Escape';
    const expectSolved = async (page) => {
      const { bytes } = await downloaded(page, '#download');
      const { value } = parseDesign(String(bytes), level.level);
      expect([scoreName(run(value).score), value.buildings.length]).toEqual([await verdict(page), 6]);
    };

    it('by mouse', async () => {
      const page = await open([level]);
      await page.click('#to-edit');
      const plot = await plotter(page);
      const draw = async (first, ...rest) => {
        await page.mouse.move(...plot(first));
        await page.mouse.down();
        for (const corner of rest) await page.mouse.move(...plot(corner));
        await page.mouse.up();
      };
      for (const [name, at] of [
        ['Starter reactor', [14, 2]],
        ['Storage tank', [6, 5]],
        ['Storage tank', [26, 2]],
      ]) {
        await page.click(`#buildings >> text=${name}`);
        await page.mouse.click(...plot(at));
      }
      await page.click('#properties >> text=Remove');
      await draw([14, 2], [1, 1]);
      await noticed(page, 'in the way');
      await draw([14, 2], [6, 1]);
      await draw([2, 1], [4, 1]);
      await draw([2, 5], [4, 5]);
      await draw([8, 5], [10, 5], [10, 3], [17, 3], [15, 3], [15, 1], [19, 1]);
      await draw([9, 1], [12, 1], [12, 5], [19, 5]);
      await page.mouse.dblclick(...plot([6, 1]));
      await press(page, PROGRAM);
      await expectSolved(page);
    });

    it('by keyboard', async () => {
      const page = await open([level]);
      await press(page, 'Shift+E Shift+↑ Shift+← ← ← t Enter Shift+↑ → r Enter Enter ← Enter');
      await press(page, 'Shift+← Enter → → Enter ← ← Shift+↓ Enter → → Enter');
      await press(page, 'Shift+→ Enter → → ↑ ↑ Shift+→ → ↑ ↑ Shift+→ Enter Shift+← Shift+← ← ←');
      await press(page, 'Enter → → → ↓ ↓ →');
      await noticed(page, 'without crossing straight');
      await press(page, `↓ ↓ Shift+→ → → → Enter 1 ${PROGRAM}`);
      await expectSolved(page);
    });
  });

  it('keeps the rules when a find is chosen, even by a double click, and counts only the finds that stand', async () => {
    const own = example('hammer-throw/129-1-11-B.txt');
    const unflagged = { ...own, solution: { ...own.solution, name: null } };
    const page = await open([unflagged]);
    await page.selectOption('#rules', 'legacy');
    await page.click('#to-improve');
    await page.selectOption('#seconds', '600');
    await page.click('#start');
    await page.waitForSelector('#finds button', SEARCH);
    await page.click('#start.stop');
    await page.waitForSelector('#start:not(.stop)');
    expect(await page.textContent('#search-status')).toMatch(
      new RegExp(`^${await page.locator('#finds li').count()} find`),
    );
    await page.dblclick('#finds button');
    expect([await verdict(page), await page.inputValue('#rules'), await page.isVisible('#finds')]).toEqual([
      '129-1-11',
      'legacy',
      true,
    ]);
  });

  it('shows the edits of a fix before it makes them, looks again under a new lock, and can take them back', async () => {
    const page = await open([example(SALT)]);
    await press(page, 'Shift+E');
    await page.mouse.move(...(await spotter(page))(1, 1));
    await press(page, 'Delete');
    const broken = await verdict(page);
    await page.click('#start-fix');
    await page.waitForSelector('#apply-fix', SEARCH);
    await page.click('#locks >> text=Red');
    expect((await texts(page, '#edit-list li')).filter((edit) => /\bred\b/.test(edit))).toEqual([]);
    await page.click('#locks >> text=Red');
    await page.waitForSelector('#apply-fix:text-is("Apply 1 edit")', SEARCH);
    const [[left, fixed], edits] = [await verdicts(page), await texts(page, '#edit-list li')];
    expect([left, edits]).toEqual([broken, [expect.stringMatching(/^Reactor 1: /)]]);
    await page.click('#apply-fix');
    await press(page, 'Shift+C');
    expect([await verified(await copied(page)), await page.isVisible('#start-fix')]).toEqual([fixed, false]);
    await press(page, 'Control+z');
    await shows(page, broken);
  });

  describe('with earlier finds', () => {
    const openFinds = async (own, paths) => {
      const page = await open([example(own)]);
      const finds = JSON.stringify(paths.map((path) => ({ text: writeSolution(example(path).solution) })));
      await page.evaluate(
        ([key, finds]) => localStorage.setItem(key, finds),
        [`waldo/1/finds/${writeLevel(example(own).level)}`, finds],
      );
      await press(await reload(page), 'Shift+I');
      await page.waitForSelector('#finds button');
      return page;
    };

    it('ranks them by a new formula, and keeps the formula and the chosen find through a reload', async () => {
      const page = await openFinds(SALT, ['pinch-of-salt/79-1-20.txt', 'pinch-of-salt/155-1-10.txt']);
      await page.setViewportSize({ width: 1024, height: 600 });
      await page.selectOption('#goal', 'metric');
      await page.fill('#formula', '100 * symbols');
      await page.waitForSelector('#finds li:first-child .best');
      expect(await texts(page, '#finds .metric, #own-value')).toEqual([
        'Yours scores 2300 ',
        '100 * symbols = 1000',
        '100 * symbols = 2000',
      ]);
      const [first, panel] = await Promise.all(
        ['#finds li >> nth=0', '#improve'].map((part) => page.locator(part).boundingBox()),
      );
      expect(first.y + first.height).toBeLessThan(panel.y + panel.height);
      await page.locator('[data-point="79-1-20"] > circle').click({ position: { x: 0, y: 0 }, force: true });
      await reload(page);
      expect([await page.inputValue('#formula'), await page.textContent('#finds [aria-current="true"] b')]).toEqual([
        '100 * symbols',
        '79-1-20',
      ]);
    });

    it('leaves a locked waldo as it is, and lists such finds although others beat them', async () => {
      const page = await openFinds(SALT, ['pinch-of-salt/79-1-20.txt', 'pinch-of-salt/155-1-10.txt']);
      await page.click('#locks >> text=Red');
      await page.click('#start');
      await page.waitForSelector('#finds button', SEARCH);
      await page.click('#start.stop');
      await page.click('#finds button');
      await page.click('#edits');
      const edits = await texts(page, '#edit-list li');
      expect([edits.length > 0, edits.filter((edit) => /\bred\b/.test(edit))]).toEqual([true, []]);
    });

    it("names the page's own control in a refusal", async () => {
      const page = await open([example('nearly-gold/115-1-8-P.txt')]);
      await page.click('#to-improve');
      await page.uncheck('#precognition');
      await page.click('#start');
      await page.locator('#search-status', { hasText: 'May rely on the order' }).waitFor(SEARCH);
      expect(await page.textContent('#search-status')).not.toContain('--');
    });
  });

  it('shows the whole palette on a phone that is held sideways', async () => {
    const page = await openLevel('Pinch of Salt');
    await page.setViewportSize({ width: 667, height: 375 });
    const [panel, last] = await Promise.all(
      ['#edit', '#palette > :last-child'].map((part) => page.locator(part).boundingBox()),
    );
    expect(last.x + last.width).toBeLessThan(panel.x + panel.width);
    expect(last.y + last.height).toBeLessThan(panel.y + panel.height);
  });

  it('edits inside any reactor of a production level', async () => {
    const page = await open([example(PRODUCTION)]);
    await press(page, '3 Shift+E Control+a Delete 1');
    expect(await verdict(page)).toMatch(/^Crash/);
    await press(page, 'Control+z');
    expect([await verdict(page), await page.textContent('#places [aria-current="true"]')]).toEqual([
      '431-4-88',
      'Reactor 3',
    ]);
  });
});
