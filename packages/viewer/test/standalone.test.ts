// The ready-made page: from nothing, or from a save, and back.
import { join } from 'node:path';
import { diffDesigns, writeEditList, writeLevel, writeSolution } from '@waldo/sim';
import { expect, it } from 'vitest';
import { database, saveWith } from '../../cli/test/support/saves.js';
import { example as exampleText, folderWith, headed, waldo } from '../../cli/test/support/waldo.js';
import { describeInBrowser, reload, reopen, useBrowser } from './browser.js';
import { downloaded, drop, menu, noticed, paste, SEARCH, stored, texts, verdict } from './player.js';
import { CATALOG, READY_MADE, SAVE, useSite } from './site.js';
import { example, PRODUCTION, RESEARCH, SALT } from './support.js';

describeInBrowser('the ready-made page, in Chromium', () => {
  const { visit, openTab } = useBrowser();
  const site = useSite();
  const table = async (page) => {
    await page.locator('#save tbody', { hasNotText: 'Running' }).waitFor();
    return page.$$eval('#save tbody tr', (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  };

  it('starts with something to do, on a phone too', async () => {
    const page = await visit(READY_MADE.href);
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.$eval('#start-screen', (main) => main.scrollWidth <= innerWidth)).toBe(true);
    expect(await page.$eval('script:not([type])', ({ text }) => text.length), 'each worker parses it').toBeLessThan(
      1_500_000,
    );
    await page.click('#examples >> text=Pinch of Salt');
    expect(await verdict(page)).toBe('266-1-23');
    await page.goBack();
    await page.fill('#paste', exampleText('nearly-gold/115-1-14.txt'));
    await page.click('#open-text');
    expect(await verdict(page)).toBe('115-1-14');
  });

  it('downloads the official levels on a click, checks them, keeps them, and asks for nothing else', async () => {
    site.requests.length = 0;
    const page = await visit(site.url);
    await paste(page, headed(exampleText('pinch-of-salt/155-1-10.txt'), 'Under the Ice,Waldo,155-1-10'));
    expect(site.requests).toEqual(['/']);
    site.catalog = CATALOG.replace('levels', 'forged');
    await page.click('#notice >> text=Get the official levels');
    await noticed(page, 'SHA-256 is wrong');
    site.catalog = CATALOG;
    await page.click('#get-levels');
    expect([await verdict(page), await page.textContent('h1')]).toEqual(['155-1-10', 'Under the Ice']);

    await reload(page);
    await page.context().setOffline(true);
    await page.click('#home');
    await page.selectOption('#official', 'Journal Salt (2-8-3)');
    expect([await verdict(page), await page.isVisible('#palette')]).toEqual(['No solution yet', true]);
    expect(site.requests).toEqual(['/', '/levels.py', '/levels.py', '/']);
  });

  it('lists the levels of a save, and writes a new save that the command accepts', async () => {
    const page = await visit(READY_MADE.href);
    await drop(page, { '000.user': SAVE });
    await page.waitForSelector('.urgent #get-levels');
    await drop(page, { 'levels.py': CATALOG });
    await page.waitForSelector('#official');
    expect(await table(page)).toEqual([
      ['Under the Ice', '266-1-23', '266-1-23', 'Works'],
      ['Crossover', '129-1-11', '129-1-11', expect.stringMatching(/^Runs only with legacy bugs: rotation-smash/)],
      ['Journal Salt', '', '', expect.stringMatching(/^Fails: /)],
      ['<b>Mine', '155-1-10', '', 'Works'],
    ]);
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.$eval('#start-screen', (main) => main.scrollWidth <= innerWidth)).toBe(true);
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.click('#save >> text=Crossover');
    expect(await verdict(page)).toBe('129-1-11');

    for (const [level, file] of [
      ['Under the Ice', '79-1-20'],
      ['Journal Salt', '155-1-10'],
      ['<b>Mine', '266-1-23'],
    ]) {
      await paste(page, headed(exampleText(`pinch-of-salt/${file}.txt`), `${level},Waldo,0-0-0`));
      await page.click('#put-in-save');
      await page.waitForSelector('#new-save');
    }
    await stored(page);
    await reopen(page);
    await page.evaluate(() => {
      const tomorrow = Date.now() + 24 * 3600_000;
      Date.now = () => tomorrow;
    });
    await page.click('#download-save');
    await noticed(page, 'If you have played since, drop it here again');
    const { name, bytes } = await downloaded(page, '#notice >> text=I have not played since');
    expect([name, ...(await texts(page, '#new-save small'))]).toEqual([
      '000-new.user',
      expect.stringContaining('the old one stays as an extra solution'),
      expect.stringContaining("It is the level's drawing"),
      expect.stringContaining('old drawing stays'),
    ]);
    const cwd = folderWith({ [name]: bytes, 'levels.py': CATALOG });
    const verdicts = (await waldo(['verify', name, '--json', '--levels', join(cwd, 'levels.py')], { cwd })).lines();
    expect(Object.fromEntries(verdicts.map(({ saveId, score }) => [saveId, score?.cycles]))).toMatchObject({
      'fusion-2': 79,
      'fusion-2!1': 266,
      'published-20-3': 155,
      'custom-1': 155,
      'custom-1!1': 266,
    });
  });

  it("keeps a tab's save, and what was put in it, when another tab closes it, but no save that was replaced", async () => {
    const page = await visit(READY_MADE.href);
    await drop(page, { 'older.user': saveWith([{ id: 'fusion-2', text: exampleText(SALT) }]) });
    await page.waitForSelector('#save');
    await drop(page, { '000.user': SAVE });
    await page.click('#save >> text=<b>Mine');
    await page.click('#put-in-save');
    await page.waitForSelector('#new-save');
    await stored(page);
    const other = await openTab();
    await other.click('#close-save');
    await stored(other);
    await expect.poll(async () => texts(await reload(other), '#new-save b'), SEARCH).toEqual(['<b>Mine']);
    await other.close();
    await page.click('#close-save');
    await stored(page);
    expect(await texts(await reload(page), '#save')).toEqual([]);
  });

  it('says what is wrong with a damaged or foreign file, and changes nothing', async () => {
    const page = await visit(READY_MADE.href);
    await drop(page, { '000.user': SAVE });
    const before = await table(page);
    await drop(page, {
      'cut.user': SAVE.slice(0, -100),
      'notes.user': 'milk',
      'other.db': database('CREATE TABLE Songs (title text)'),
      'levels.py': CATALOG.slice(0, CATALOG.lastIndexOf('H4sI') + 50),
    });
    await noticed(page, 'Cannot read');
    expect((await page.textContent('#notice')).split('\n')).toEqual([
      expect.stringMatching(/^Cannot read cut.user: the save is cut short/),
      expect.stringMatching(/^Cannot read notes.user: it is not a SpaceChem save/),
      expect.stringMatching(/^Cannot read other.db: .* has no table Level/),
      'Cannot read levels.py: it is cut short.',
    ]);
    expect(await table(await reload(page))).toEqual(before);
  });

  it('opens an edit list with its parent, and several level codes at once', async () => {
    const [parent, child] = [RESEARCH, 'changing-partners/222-1-33.txt'].map(example);
    const header = { parent: 'mine.txt', level: parent.level.name, standing: null, author: 'Waldo', name: null };
    const page = await visit(READY_MADE.href);
    await drop(page, { 'a.edits': writeEditList({ ...header, edits: diffDesigns(parent, child) }) });
    await noticed(page, 'Open that export too');
    // The worker that decoded the first file must still answer after this.
    await page.requestGC();
    await drop(page, { 'mine.txt': writeSolution(parent.solution) });
    await noticed(page, 'Opened the first of 2');
    await paste(
      page,
      [PRODUCTION, 'nearly-gold/115-1-14.txt'].map((path) => writeLevel(example(path).level)).join('\n'),
    );
    await page.waitForSelector('#solution option >> nth=3', { state: 'attached' });
    expect((await menu(page)).map((title) => title.split(' · ')[0]).sort()).toEqual([
      '187-1-31',
      '222-1-33',
      'Empty',
      'Empty',
    ]);
  });
});
