// The ready-made page on a server of our own, with a catalog, and a save whose levels that catalog has.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeAll } from 'vitest';
import { saveWith } from '../../cli/test/support/saves.js';
import { example, levelCode } from '../../cli/test/support/waldo.js';
import { fillPage, readySession } from '../src/index.js';

export const READY_MADE = new URL('../../../dist/waldo.html', import.meta.url);

/** Our examples stand in for two story levels and a ResearchNet one. */
export const CATALOG = `levels = {
  "Under the Ice": '''${levelCode('pinch-of-salt', { name: 'Under the Ice', author: 'Zach' })}''',
  "Crossover": '''${levelCode('hammer-throw', { name: 'Crossover', author: 'Zach' })}''',
  "Journal Salt": '''${levelCode('pinch-of-salt', { name: 'Journal Salt' })}''',
}
resnet_ids = {
  "Journal Salt": (2, 8, 3),
}`;

export const SAVE = saveWith([
  { id: 'fusion-2', text: example('pinch-of-salt/266-1-23.txt'), stored: [266, 1, 23] },
  { id: 'research-tutorial-1point5', text: example('hammer-throw/129-1-11-B.txt'), stored: [129, 1, 11] },
  { id: 'published-20-3', text: example('pinch-of-salt/155-1-10.txt').replace('instr-bond', 'instr-sync') },
  {
    id: 'custom-1',
    text: example('pinch-of-salt/155-1-10.txt'),
    code: levelCode('pinch-of-salt', { name: '<b>Mine' }),
  },
]);

/** Serves the page at `/` and the catalog at `/levels.py`, on loopback. */
export function useSite() {
  const site = { url: '', page: '', catalog: CATALOG, requests: [] as string[] };
  const server = createServer(({ url }, response) => {
    site.requests.push(url);
    if (url === '/') response.writeHead(200, { 'content-type': 'text/html' }).end(site.page);
    else response.writeHead(200, { 'access-control-allow-origin': '*' }).end(site.catalog);
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${server.address().port}/`;
    const catalog = { url: `${site.url}levels.py`, sha256: createHash('sha256').update(CATALOG).digest('hex') };
    site.page = fillPage(readFileSync(READY_MADE, 'utf8'), { ...readySession(), catalog });
  });
  afterAll(() => {
    server.close().closeAllConnections();
  });
  return site;
}
