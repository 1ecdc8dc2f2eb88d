// What a player does on the page, and what they see.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { waldo } from './browser.js';

/** A limit for a busy machine. The first find takes about a second. */
export const SEARCH = { timeout: 90_000 };

const LANES = { red: 25, blue: 55, feature: 66, bare: 5 };

/** Where the corner of the reactor or the map is in the window, and how large it is drawn. */
function placing(page: Page) {
  return page.$eval('.overlay', (overlay: SVGGElement) => {
    const { a, e, f } = overlay.getScreenCTM();
    return { x: e, y: f, scale: a };
  });
}

/** Where the middle of a cell of the overworld is. */
export async function plotter(page: Page) {
  const { x, y, scale } = await placing(page);
  return ([column, row]): [number, number] => [x + scale * 36 * (column + 0.5), y + scale * 36 * (row + 0.5)];
}

/** Where a waldo's symbol stands in a cell, or a spot that only a feature or nothing covers. */
export async function spotter(page: Page) {
  const { x, y, scale } = await placing(page);
  return (column: number, row: number, lane: keyof typeof LANES = 'red'): [number, number] => [
    x + scale * (80 * column + LANES[lane]),
    y + scale * (80 * row + (lane === 'feature' ? 14 : LANES[lane])),
  ];
}

export async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

const KEYS = { '←': 'ArrowLeft', '→': 'ArrowRight', '↑': 'ArrowUp', '↓': 'ArrowDown' };

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key.replace(/[←→↑↓]/, (arrow) => KEYS[arrow]));
}

/** Of the left side, once it is known. */
export const verdict = (page: Page) => page.textContent('.pane:first-child .caption strong:not(:text-is("Running…"))');

/** Of both sides. */
export async function verdicts(page: Page): Promise<string[]> {
  await page.locator('#panes:has(.pane + .pane)', { hasNotText: 'Running…' }).waitFor();
  return texts(page, '.caption strong');
}

export async function copied(page: Page): Promise<string> {
  await page.waitForSelector('#notice:has-text("Copied")');
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function verified(text: string): Promise<string> {
  const { ok, score, claimed } = JSON.parse((await waldo(['verify', '-', '--json'], text)).split('\n')[0]);
  expect([ok, claimed]).toEqual([true, score]);
  return `${score.cycles}-${score.reactors}-${score.symbols}`;
}

export function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

export function drop(page: Page, files: Record<string, Uint8Array | string>) {
  return page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of files) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0))], name));
      }
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, bytes]) => ({ name, bytes: Buffer.from(bytes).toString('base64') })),
  );
}

export async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const noticed = (page: Page, text: string) => page.locator('#notice', { hasText: text }).waitFor();

export const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();

/** The Solution menu, once every entry has been run. */
export async function menu(page: Page): Promise<string[]> {
  await page.locator('#solution', { hasNotText: 'Running' }).waitFor();
  return texts(page, '#solution option');
}

/** Waits until the left side has this verdict. */
export const shows = (page: Page, verdict: string) =>
  page.locator('.pane:first-child .caption strong', { hasText: verdict }).waitFor();

/** What the entries of the Solution menu earn, in order of score. */
export const scores = async (page: Page) => (await menu(page)).map((title) => title.split(' · ')[0]).sort();

/** Adds Syncs that no waldo reaches, in the bottom row, so many cells from its right end. */
export async function addSyncs(page: Page, ...columns: number[]) {
  await press(page, 'Shift+E');
  await page.click('#colour-red');
  const spot = await spotter(page);
  for (const column of columns) {
    await page.mouse.move(...spot(9 - column, 7));
    await press(page, 'y');
  }
}

/** Waits for the writes that the page has begun: a later transaction is run only after them. */
export function stored(page: Page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('waldo').onsuccess = ({ target: { result } }) => {
          result.transaction('entries').objectStore('entries').count().onsuccess = () => resolve(result.close());
        };
      }),
  );
}
