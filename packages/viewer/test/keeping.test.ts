// No work is lost to another tab, a reload, a link or full storage.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeLevel, writeSolution } from '@waldo/sim';
import { expect, it } from 'vitest';
import { folderWith, spawnWaldo } from '../../cli/test/support/waldo.js';
import { packParcel } from '../src/shelf/parcel.js';
import { describeInBrowser, drawn, reload, reopen, shownTick, useBrowser, waldo } from './browser.js';
import { addSyncs, downloaded, menu, noticed, paste, press, SEARCH, scores, shows, stored, verdict } from './player.js';
import { READY_MADE, useSite } from './site.js';
import { EXAMPLES, example, RESEARCH, SALT, shuttle } from './support.js';

const STORED_BY_RELEASE = new URL('../../../test/release/stored/page.json', import.meta.url);

describeInBrowser('keeping work, in Chromium', () => {
  const { open, openTab, visit } = useBrowser();
  const site = useSite();
  const salt = example(SALT);

  it("leaves a tab's solution alone when another edits, undoes or removes it", async () => {
    const first = await visit(site.url);
    await first.click('#examples >> text=Pinch of Salt');
    await addSyncs(first, 0);
    await stored(first);
    const second = await openTab();
    await second.click('#work button');
    await addSyncs(first, 1);
    await stored(first);
    await second.click('#forget');
    await stored(second);

    await (await reopen(second)).click('#work button');
    await addSyncs(second, 4);
    expect([await verdict(await reload(first)), await verdict(second)]).toEqual(['266-1-25', '266-1-26']);
    await press(second, 'Control+z Control+z Control+z');
    await shows(second, '266-1-23');
    await second.selectOption('#solution', '0');
    await second.click('#forget');
    await stored(second);
    // The first tab writes its copy back when it hears of the removal, which may take a moment.
    await expect.poll(async () => scores(await reload(second)), SEARCH).toEqual(['266-1-23', '266-1-23', '266-1-25']);
  });

  it('undoes and redoes across reloads, and reopens the copy that was edited last', async () => {
    const page = await open([salt]);
    await addSyncs(page, 0, 1, 2);
    await press(await reload(page), 'Control+z');
    await shows(page, '266-1-25');
    await press(await reload(page), 'Control+y');
    await shows(page, '266-1-26');
    expect(await menu(page)).toEqual([
      expect.stringMatching(/^266-1-23/),
      expect.stringMatching(/^266-1-26 · edited .*\d:\d\d.* · from 266-1-23$/),
    ]);

    await paste(page, writeLevel(salt.level));
    await addSyncs(page, 0);
    await page.selectOption('#solution', '2');
    await addSyncs(page, 1, 2);
    await page.selectOption('#solution', '3');
    await addSyncs(page, 3, 4, 5);
    await stored(page);
    await paste(await reopen(page), writeLevel(salt.level));
    await noticed(page, 'This is how you left it');
    await press(page, 'Control+a');
    expect(await page.textContent('#selection')).toMatch(/^6 symbols/);
  });

  it('keeps a first edit, its Undo and its Redo through reloads that come before any timer', async () => {
    const page = await open([salt]);
    const stopClock = () =>
      page.evaluate(() => void Object.assign(window, { setTimeout: () => 1, performance: { now: () => 0 } }));
    await stopClock();
    await addSyncs(page, 0, 1);
    expect(await verdict(await reload(page))).toBe('266-1-25');
    for (const [key, score] of [
      ['Control+z', '266-1-24'],
      ['Control+y', '266-1-25'],
    ]) {
      await stopClock();
      await press(page, key);
      await shows(page, score);
      expect(await verdict(await reload(page))).toBe(score);
    }
  });

  it('warns for as long as storage is full, keeps the edits through a reload, and stores them once there is room', async () => {
    const page = await visit(site.url);
    const protocol = await page.context().newCDPSession(page);
    const origin = new URL(site.url).origin;
    await protocol.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await paste(page, writeSolution(salt.solution));
    await page.waitForSelector('#unsaved');
    await addSyncs(page, 0);
    expect(await verdict(await reload(page))).toBe('266-1-24');
    await page.waitForSelector('#unsaved');
    await protocol.send('Storage.overrideQuotaForOrigin', { origin });
    await addSyncs(page, 1);
    await page.waitForSelector('#unsaved', { state: 'detached' });
    await (await reopen(page)).waitForSelector('#work >> text=266-1-25');
  });

  it('shows the edits in each page that the command opens, and in a copy of one moved elsewhere', async () => {
    const HOME = folderWith();
    const view = async (...options) => {
      const env = { HOME, TMPDIR: HOME, BROWSER: join(HOME, 'none') };
      return (await spawnWaldo(['view', join(EXAMPLES, SALT), ...options], { env })).stdout.trim();
    };
    const [plain, ticked] = await Promise.all([view(), view('--tick', '5')]);
    const page = await visit(pathToFileURL(plain).href);
    await addSyncs(page, 0);
    await stored(page);
    const tab = await openTab(pathToFileURL(ticked).href);
    expect([tab.url().includes('/waldo.html#'), await shownTick(tab), await scores(tab)]).toEqual([
      true,
      5,
      ['266-1-23', '266-1-24'],
    ]);
    copyFileSync(ticked, join(HOME, 'moved.html'));
    expect(await shownTick(await visit(pathToFileURL(join(HOME, 'moved.html')).href))).toBe(5);
    expect(readdirSync(join(HOME, 'waldo-pages'))).toHaveLength(3);
  });

  it('takes over what the page of release 8c0c331 stored, once, and opens its links', async () => {
    const { links, localStorage: records } = JSON.parse(readFileSync(STORED_BY_RELEASE, 'utf8'));
    const page = await open([salt, example('pinch-of-salt/155-1-10.txt')]);
    const damaged = { 'waldo/1/solution/1700000000002-0000': '{"parcel":' };
    await page.evaluate((records) => Object.assign(localStorage, records) && 0, { ...records, ...damaged });
    expect(await scores(await reload(page))).toEqual(['155-1-10', '266-1-23', '266-1-24', '913-2-33']);
    await page.selectOption('#solution', '2');
    await press(page, 'Shift+E Control+z');
    await shows(page, '266-1-23');
    await press(page, 'Shift+I');
    await page.waitForSelector('#finds >> text=119-1-14');
    await page.selectOption('#solution', '3');
    await page.click('#forget');
    await stored(page);
    expect(await scores(await reload(page))).not.toContain('913-2-33');

    for (const [link, score, tick] of [
      [links.numbered, '155-1-10', 7],
      [links.carried, '913-2-33', 100],
    ]) {
      await page.goto(page.url().split('#')[0] + link);
      await shows(page, score);
      expect(await shownTick(page)).toBe(tick);
    }
    expect(await page.textContent('#places [aria-current="true"]')).toBe('Reactor 2');
  });

  it('gives the solution of a link its score and flags, and keeps it', async () => {
    const { solution, ...rest } = example('nearly-gold/115-1-8-P.txt');
    const parcel = packParcel({ ...rest, solution: { ...solution, claimed: null, name: null } });
    const page = await visit(`${READY_MADE.href}#solution=${parcel}`);
    const { name, bytes } = await downloaded(page, '#download');
    expect([name, String(bytes).split('\n')[0]]).toEqual([
      'nearly-gold-115-1-8-P.txt',
      'SOLUTION:Nearly Gold,Waldo,115-1-8,/P',
    ]);
    await (await reopen(page)).waitForSelector('#work >> text=115-1-8');
  });

  it('shows the same solution after another is written to its file', async () => {
    const file = join(folderWith(), 'page.html');
    await waldo(['view', join(EXAMPLES, SALT), '--out', file]);
    const page = await visit(pathToFileURL(file).href);
    await page.click('#link');
    await noticed(page, 'Anyone else needs that file');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await waldo(['view', join(EXAMPLES, RESEARCH), '--out', file]);
    expect([await verdict(await reload(page)), await verdict(await openTab(link))]).toEqual(['266-1-23', '266-1-23']);
  });

  it('opens a pasted link, and goes Back from it to what was on show', async () => {
    const page = await open([example(RESEARCH)], ['--tick', '9']);
    await paste(page, `https://example.org/waldo.html#tick=40&solution=${packParcel(salt)}`);
    expect([await verdict(page), await shownTick(page)]).toEqual(['266-1-23', 40]);
    await page.goBack();
    await shows(page, '187-1-31');
    expect(await shownTick(page)).toBe(9);
    await page.goForward();
    await shows(page, '266-1-23');
    await paste(page, 'file:///other.html#tick=4&solution=1');
    await noticed(page, 'does not carry its solution');
  });

  it('keeps the moment of a link while it goes there, whatever the speed', async () => {
    const page = await open([shuttle(80_000)]);
    const during = await page.evaluate(async () => {
      // A clock that races ends each slice of work at once, as on a very slow machine.
      let now = 1e9;
      performance.now = () => (now += 100);
      const followed = new Promise((resolve) => addEventListener('popstate', resolve));
      location.hash = '#tick=200000&rules=legacy';
      await followed;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '-', bubbles: true }));
      await Promise.resolve();
      delete performance.now;
      return [location.hash.split('&')[0], document.querySelector('#waiting') !== null];
    });
    expect(during).toEqual(['#tick=200000', true]);
    await drawn(page);
    expect([await shownTick(page), await page.inputValue('#speed')]).toEqual([200_000, '2']);
  });
});
