// Playwright drives only its own build of Firefox, so these checks go through Puppeteer.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { rowsOf } from '../../cli/test/support/saves.js';
import { spawnWaldo } from '../../cli/test/support/waldo.js';
import { FIREFOX } from './browser.js';
import { SEARCH } from './player.js';
import { CATALOG, READY_MADE, SAVE, useSite } from './site.js';
import { EXAMPLES, SALT } from './support.js';

/** The page needs no network, so the browser is given none. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** Starting a process for each tab, and spare ones, costs more than the tests do. */
const FRUGAL = {
  'fission.autostart': false,
  'dom.ipc.processCount': 1,
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.ipc.keepProcessesAlive.web': 1,
  'dom.ipc.keepProcessesAlive.file': 1,
  'browser.newtab.preload': false,
  'browser.download.alwaysOpenPanel': false,
  'layout.frame_rate': 10,
  'ui.prefersReducedMotion': 1,
};

const STORAGE_KIB = 8192;

describe.skipIf(FIREFOX === undefined)('the page, in Firefox', () => {
  const site = useSite();
  const errors: unknown[] = [];
  const tabs: Page[] = [];
  let browser: Browser;
  let folder: string;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'waldo-firefox-'));
    writeFileSync(join(folder, '000.user'), SAVE);
    writeFileSync(join(folder, 'levels.py'), CATALOG);
    const { launch } = await import('puppeteer-core');
    const extraPrefsFirefox = {
      ...OFFLINE,
      ...FRUGAL,
      'dom.quotaManager.temporaryStorage.fixedLimit': STORAGE_KIB,
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
    };
    browser = await launch({ browser: 'firefox', executablePath: FIREFOX, extraPrefsFirefox, timeout: 90_000 });
  });
  afterEach(async () => {
    for (const tab of tabs.splice(0)) await tab.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  const texts = (page: Page, selector: string) =>
    page.$$eval(selector, (found) => found.map((each) => each.textContent));
  const shows = (page: Page, selector: string, text: string) =>
    expect.poll(() => texts(page, selector).then(String, String), { timeout: 90_000 }).toContain(text);

  async function openTab(address: string): Promise<Page> {
    const page = await browser.newPage();
    tabs.push(page);
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(address);
    await page.waitForSelector('#app');
    return page;
  }

  async function reload(page: Page) {
    await page.bringToFront();
    await page.reload();
    await page.waitForSelector('#app');
  }

  /** Puts a red Sync in the bottom row, where no waldo reaches it. */
  async function addSync(page: Page, column: number) {
    await page.click('#to-edit');
    const { x, y, width, height } = await page.$eval('.stage rect', (floor) => floor.getBoundingClientRect().toJSON());
    await page.mouse.move(x + (width * (column + 0.5)) / 10, y + 0.93 * height);
    await page.keyboard.press('y');
  }

  it('replays and improves, and keeps the work of two pages that the command opened', async () => {
    const env = { HOME: folder, TMPDIR: folder, BROWSER: join(folder, 'none') };
    const view = async (...options) =>
      pathToFileURL((await spawnWaldo(['view', join(EXAMPLES, SALT), ...options], { env })).stdout.trim()).href;
    const page = await openTab(await view());
    await page.keyboard.press('End');
    await shows(page, '.story .success', 'Complete: 266-1-23');
    await addSync(page, 9);

    const other = await openTab(await view('--tick', '5'));
    await shows(other, '#solution', '266-1-24');
    await other.select('#solution', '1');
    await addSync(other, 8);
    await reload(other);
    await reload(page);
    await shows(page, '.caption strong', '266-1-24');
    await shows(other, '.caption strong', '266-1-25');
    await page.click('#undo');
    await shows(page, '.caption strong', '266-1-23');

    await page.click('#to-improve');
    await page.select('#seconds', '600');
    await page.click('#start');
    await page.waitForSelector('#finds button', { timeout: 90_000 });
    await page.click('#start');
    await page.waitForSelector('#start:not(.stop)');
    await page.click('#finds button');
    await expect
      .poll(() => texts(page, '.caption strong'), SEARCH)
      .toEqual(['266-1-23', expect.stringMatching(/^\d+-1-\d+$/)]);
  });

  it.each(['file', 'http'])(
    'reads a save, keeps it and an edit through a reload, and writes a new one, on %s',
    async (protocol) => {
      const page = await openTab(protocol === 'file' ? READY_MADE.href : site.url);
      const files = protocol === 'file' ? ['000.user', 'levels.py'] : ['000.user'];
      await (await page.$('#file')).uploadFile(...files.map((file) => join(folder, file)));
      if (protocol === 'http') await (await page.waitForSelector('.urgent #get-levels')).click();
      await shows(page, '#save', 'Runs only with legacy bugs');
      await page.click('[data-level="fusion-2"] button');
      await addSync(page, 9);
      await reload(page);
      await page.click('#put-in-save');
      await (await page.waitForSelector('#replace')).click();
      await page.click('#download-save');
      const file = join(folder, '000-new.user');
      await expect
        .poll(() => existsSync(file) && readFileSync(file).length >= SAVE.length, { timeout: 60_000 })
        .toBe(true);
      const syncs = (bytes) =>
        rowsOf(
          bytes,
          "SELECT 1 FROM Member JOIN Component ON Component.rowid = component_id WHERE level_id = 'fusion-2' AND Member.type = 'instr-sync'",
        ).length;
      expect(syncs(readFileSync(file))).toBe(syncs(SAVE) + 1);
      rmSync(file);
    },
  );

  it('warns when storage is full, and keeps the edit in sight', async () => {
    const page = await openTab(site.url);
    await page.evaluate(async () => {
      const folder = await navigator.storage.getDirectory();
      for (let size = 2 ** 22, count = 0; size >= 512; count++) {
        try {
          const file = await (await folder.getFileHandle(String(count), { create: true })).createWritable();
          await file.write(new Uint8Array(size));
          await file.close();
        } catch {
          size /= 2;
        }
      }
    });
    await page.click('#examples button:nth-child(2)');
    await addSync(page, 9);
    await shows(page, '#unsaved', 'storage is full');
    expect(await texts(page, '.caption em')).toEqual(['Edited']);
  });
});
