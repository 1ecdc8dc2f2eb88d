import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Design, type View, writeLevel, writeSolution } from '@waldo/sim';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { waldo as runCommand } from '../../cli/test/support/waldo.js';

const LOCAL = /^(file:|blob:|http:\/\/127\.0\.0\.1:)/;
const DESKTOP = { width: 1280, height: 800 };
/** The first five cost a third of each page's load. The rest reach out, or are what Playwright would have disabled. */
const DISABLED = [
  'InitialWebUI',
  'RenderDocument',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];
export const QUIET = [
  `--disable-features=${DISABLED}`,
  '--process-per-site',
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Throws unless the command succeeds. */
export async function waldo(args: string[], input = ''): Promise<string> {
  const { status, stdout, stderr } = await runCommand(args, { input });
  expect(status, stderr).toBe(0);
  return stdout;
}

function onPath(...names: string[]): string | undefined {
  return names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The headless shell is the quickest. */
export const CHROMIUM =
  process.env.CHROMIUM ?? onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
export const FIREFOX = process.env.FIREFOX ?? onPath('firefox-esr');

/** Shows as skipped where there is no Chromium on the PATH or in `CHROMIUM`. */
export const describeInBrowser = describe.skipIf(CHROMIUM === undefined);

/**
 * Starts Chromium for a suite. A test fails if its page throws, logs an error or asks for anything but its own file.
 * A new window costs more than most tests, so all of them use one tab.
 */
export function useBrowser() {
  let browser: Browser;
  let page: Page;
  let folder: string;
  const files = new Map<string, string>();
  const complaints: string[] = [];

  async function newTab(): Promise<void> {
    await page?.context().close();
    const permissions = ['clipboard-read', 'clipboard-write'];
    // The layout is the same with a quarter of the pixels to paint.
    const context = await browser.newContext({ viewport: DESKTOP, deviceScaleFactor: 0.5, permissions });
    context.setDefaultTimeout(90_000);
    context.on('weberror', (error) => complaints.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    context.on('request', (request) => LOCAL.test(request.url()) || complaints.push(request.url()));
    context.on('dialog', (dialog) => dialog.accept());
    // A search would otherwise take every core from the other tests. Firefox's test has a whole crew.
    await context.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }));
    page = await context.newPage();
  }

  /** Leaves the page, and forgets what it stored. */
  async function leave(): Promise<void> {
    const blank = pathToFileURL(join(folder, 'blank.html')).href;
    if (page.url() === blank) return;
    // Only a new profile is rid of what a server's page has stored.
    if (page.url().startsWith('http')) await newTab();
    for (const other of page.context().pages()) if (other !== page) await other.close();
    await page.goto(blank);
    await page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
      return new Promise((resolve) =>
        Object.assign(indexedDB.deleteDatabase('waldo'), { onsuccess: () => resolve(0) }),
      );
    });
  }

  beforeAll(async () => {
    const { chromium } = await import('playwright-core');
    browser = await chromium.launch({ executablePath: CHROMIUM, args: QUIET });
    folder = mkdtempSync(join(tmpdir(), 'waldo-page-'));
    writeFileSync(join(folder, 'blank.html'), '');
    await newTab();
  }, 120_000);
  afterEach(async () => {
    await leave();
    if (page.viewportSize().width !== DESKTOP.width) await page.setViewportSize(DESKTOP);
    expect(complaints.splice(0)).toEqual([]);
  }, 60_000);
  afterAll(async () => {
    await browser?.close();
    if (folder) rmSync(folder, { recursive: true });
  }, 60_000);

  /** Opens the address as someone would who has never been there. */
  async function visit(address: string): Promise<Page> {
    await leave();
    await page.goto(address);
    return address.endsWith('.svg') ? page : started(page);
  }

  /** Opens the address in a second tab, which shares the first one's storage. */
  async function openTab(address = page.url().replace(/#.*/, '')): Promise<Page> {
    const tab = await page.context().newPage();
    await tab.goto(address);
    return started(tab);
  }

  /** Opens the file that a command writes. Each is written once. */
  async function openOutput(args: string[], input = '', level = ''): Promise<Page> {
    const key = JSON.stringify([args, input, level]);
    if (!files.has(key)) {
      const stem = join(folder, String(files.size));
      const out = `${stem}.${args[0] === 'view' ? 'html' : 'svg'}`;
      if (level) writeFileSync(`${stem}.puzzle`, level);
      await waldo([...args, ...(level ? ['--level', `${stem}.puzzle`] : []), '--out', out], input);
      files.set(key, pathToFileURL(out).href);
    }
    return visit(files.get(key));
  }

  /** Opens the page of `waldo view`, or the picture of `waldo render`. */
  function open(designs: Design[], options: string[] = [], command = 'view'): Promise<Page> {
    const input = designs.map(({ solution }) => writeSolution(solution)).join('\n');
    return openOutput([command, '-', ...options], input, writeLevel(designs[0].level));
  }

  const openLevel = (name: string): Promise<Page> => openOutput(['view', '--level', name]);

  return { open, openLevel, openTab, visit, newTab };
}

/** The page draws nothing until it has read its storage. */
export async function started(page: Page): Promise<Page> {
  await page.waitForSelector('#app');
  return page;
}

/** Comes back to the page by its plain address, as on another day. */
export async function reopen(page: Page): Promise<Page> {
  await page.goto(page.url().replace(/#.*/, ''));
  return started(page);
}

export async function reload(page: Page): Promise<Page> {
  await page.reload();
  return started(page);
}

/** What is drawn in each pane, once nothing moves. */
export async function drawn(page: Page) {
  await page.waitForSelector('#panes[aria-busy="false"]');
  return page.$$eval('.stage', (stages) =>
    stages.map((stage) => {
      const all = (name: string) => [...stage.querySelectorAll(`[${name}]`)];
      const values = (name: string) => all(name).map((each) => each.getAttribute(name));
      const cellAt = (waldo) => {
        const { e: x, f: y } = waldo.transform.baseVal.consolidate().matrix;
        return `${waldo.dataset.waldo} ${x / 80 - 0.5},${y / 80 - 0.5}`;
      };
      return { waldos: all('data-waldo').map(cellAt).reverse(), molecules: values('data-molecule') };
    }),
  );
}

/** The same of the library's state. */
export function expected(view: View, reactorNumber = 1) {
  const { waldos, molecules } = view.buildings.flatMap(({ reactor }) => reactor ?? [])[reactorNumber - 1];
  return {
    waldos: waldos.map(({ colour, column, row }) => `${colour} ${column},${row}`),
    molecules: molecules.map(({ atoms }) =>
      atoms.map(({ column, row, element }) => `${column},${row},${element}`).join(' '),
    ),
  };
}

export function attributes(page: Page, name: string, within = ''): Promise<string[]> {
  return page.$$eval(`${within} [${name}]`, (found, name) => found.map((each) => each.getAttribute(name)), name);
}

/** On a busy machine even a short run takes the page more than one slice of work. */
export async function shownTick(page: Page): Promise<number> {
  return Number((await page.inputValue('body:not(:has(#waiting)) #tick')).replaceAll(',', ''));
}

export async function goToTick(page: Page, tick: number | string): Promise<void> {
  await page.keyboard.press('g');
  await page.keyboard.type(String(tick));
  await page.keyboard.press('Enter');
}
