import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeInBrowser, reload, shownTick, started, useBrowser } from './browser.js';
import { copied, drag, press, SEARCH, spotter, verdict, verified } from './player.js';
import { example, PRODUCTION, RESEARCH } from './support.js';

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
    const [own, find] = await page.locator('.caption strong').allTextContents();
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
    const find = await page.textContent('.pane:last-child strong');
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
    await page.waitForURL(/panel=improve/);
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
    await page.goto(page.url().replace(/#.*/, ''));
    await started(page);
    expect(await verdict(page)).toBe('187-1-31');
    await page.selectOption('#solution', '1');
    expect(await verdict(page)).toBe(broken);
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
