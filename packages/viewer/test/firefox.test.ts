// Playwright drives only its own build of Firefox, so this one check goes through Puppeteer.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { FIREFOX, waldo } from './browser.js';
import { EXAMPLES } from './support.js';

/** The page needs no network, so the browser is given none. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

it.skipIf(FIREFOX === undefined)('replays, edits, reloads and improves in Firefox, from a file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'waldo-firefox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'page.html');
  await waldo(['view', join(EXAMPLES, 'pinch-of-salt', '266-1-23.txt'), '--out', file]);
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    extraPrefsFirefox: OFFLINE,
    timeout: 90_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector('#app');
  const texts = (selector: string) => page.$$eval(selector, (found) => found.map((each) => each.textContent));

  await page.keyboard.press('End');
  expect(await texts('.story .success')).toEqual(['Complete: 266-1-23']);

  await page.click('#to-edit');
  await page.click('#palette [aria-label="Sync"]');
  const { x, y, width, height } = await page.$eval('.stage rect', (floor) => floor.getBoundingClientRect().toJSON());
  await page.mouse.click(x + 0.65 * width, y + 0.3 * height);
  expect(await texts('.caption strong')).toEqual(['266-1-24']);
  await page.reload();
  await page.waitForSelector('#app');
  expect(await texts('.caption strong')).toEqual(['266-1-24']);

  await page.click('#to-improve');
  await page.select('#seconds', '600');
  await page.click('#start');
  await page.waitForSelector('#finds button', { timeout: 90_000 });
  await page.click('#start');
  await page.waitForSelector('#start:not(.stop)');
  await page.click('#finds button');
  expect([await texts('.caption strong'), errors]).toEqual([['266-1-24', expect.stringMatching(/^\d+-1-\d+$/)], []]);
});
