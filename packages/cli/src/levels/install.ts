import { renameSync } from 'node:fs';
import { unescape as percentDecode } from 'node:querystring';
import { setTimeout } from 'node:timers/promises';
import { decodeText, sameLevel } from '@waldo/sim';
import { isCatalog, OFFICIAL_CATALOG } from '@waldo/sim/model';
import { hashOf } from '../files/hash.js';
import { gather, isFolder, readBounded } from '../files/read.js';
import { writeAtomically } from '../files/write.js';
import { causeOf, UsageError } from '../status.js';
import { log } from '../terminal/log.js';
import { warn } from '../terminal/terminal.js';
import { catalogText, installedCatalog, installedCatalogPath, MAX_CATALOG_BYTES, scanCatalog } from './catalog.js';
import { type LevelEntry, levelFromCode, loadLevel } from './entry.js';
import { pathShelf } from './sources.js';

export const DEFAULT_TIMEOUT_SECONDS = 30;

const BUSY_STATUSES = [429, 503];
const RETRIES = 3;
const FIRST_PAUSE_MILLISECONDS = 250;

export interface InstallOptions {
  /** What the catalog must hash to. For a download, the official catalog's hash unless given. */
  readonly sha256?: string;
  readonly timeout?: number;
}

/** `WALDO_CATALOG_URL` names a mirror. */
export function catalogAddress(): string {
  return process.env.WALDO_CATALOG_URL || OFFICIAL_CATALOG.url;
}

function checkHash(bytes: Uint8Array, sha256: string, source: string): void {
  if (hashOf(bytes) === sha256.toLowerCase()) return;
  throw new UsageError(`${source} has the wrong hash: its SHA-256 is ${hashOf(bytes)}, and should be ${sha256}`);
}

/** An address without its user, password and query, any of which may be a secret. It need not be well formed. */
function publicPart(address: string): string {
  return address.replace(/(?<=:\/\/).*@/s, '***@').replace(/\?.*/s, '?***');
}

/** `fetch` takes a user and password only as a header. */
function requestFor(address: string): { url: URL; headers: Record<string, string> } {
  if (!URL.canParse(address)) throw new Error('the address is not valid; in a password, write / ? # as %2F %3F %23');
  const url = new URL(address);
  const login = Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString('base64');
  const headers: Record<string, string> = url.username || url.password ? { authorization: `Basic ${login}` } : {};
  url.username = '';
  url.password = '';
  return { url, headers };
}

/** Goes by `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, and asks a busy server again, after its `Retry-After`. */
async function download(address: string, seconds: number): Promise<Buffer> {
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const { url, headers } = requestFor(address);
  const dispatcher = new EnvHttpProxyAgent({ proxyTunnel: false });
  const signal = AbortSignal.timeout(seconds * 1000);
  // undici's own retries wait on a timer that the signal does not end.
  for (let retry = 0; ; retry++) {
    const response = await fetch(url, { dispatcher, headers, signal });
    if (response.ok) return gather(response.body ?? [], MAX_CATALOG_BYTES);
    await response.body?.cancel();
    const answer = `the server answered HTTP ${response.status} ${response.statusText}`.trim();
    if (retry === RETRIES || !BUSY_STATUSES.includes(response.status)) throw new Error(answer);
    const after = response.headers.get('retry-after') ?? '';
    const asked = /^\d+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - Date.now();
    if (asked > seconds * 1000)
      throw new Error(`${answer}, and asks for a wait that is longer than the timeout of ${seconds} s`);
    await setTimeout(asked > 0 ? asked : FIRST_PAUSE_MILLISECONDS * 2 ** retry, undefined, { signal });
  }
}

async function downloadedLevels(address: string, options: InstallOptions): Promise<LevelEntry[]> {
  const { sha256 = OFFICIAL_CATALOG.sha256, timeout = DEFAULT_TIMEOUT_SECONDS } = options;
  const url = publicPart(address);
  log.info({ url }, 'downloading the catalog');
  const bytes = await download(address, timeout).catch((error: Error) => {
    const cause = ['TimeoutError', 'AbortError'].includes(error.name)
      ? `timed out after ${timeout} s`
      : causeOf(error.cause ?? error);
    throw new UsageError(`cannot download ${url}: ${cause}. With no network, use --from with a copy of that file`);
  });
  checkHash(bytes, sha256, url);
  return scanCatalog(decodeText(bytes), url);
}

/** A local catalog may be newer than the one that we know, so without `sha256` a different hash is only a warning. */
function localLevels(path: string, { sha256 }: InstallOptions): readonly LevelEntry[] {
  const bytes = isFolder(path) && sha256 === undefined ? null : readBounded(path, MAX_CATALOG_BYTES);
  if (bytes && sha256 !== undefined) checkHash(bytes, sha256, path);
  const { entries, problems } = pathShelf(path, false);
  if (problems.length > 0) throw new UsageError(problems[0]);
  if (bytes && sha256 === undefined && isCatalog(decodeText(bytes)) && hashOf(bytes) !== OFFICIAL_CATALOG.sha256) {
    warn(`${path} is not the catalog that Waldo knows: its SHA-256 differs`);
  }
  return entries;
}

/** Installing is how a catalog that cannot be read is mended. A later release may have written it, so it is put aside. */
function soundLevels(): LevelEntry[] {
  try {
    return installedCatalog();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const aside = `${installedCatalogPath()}.${Date.now()}.old`;
    renameSync(installedCatalogPath(), aside);
    warn(`the installed catalog could not be read, and is kept as ${aside}`);
    return [];
  }
}

function isCopy(a: LevelEntry, b: LevelEntry): boolean {
  const [first, second] = [a, b].map((entry) => levelFromCode(entry.code()));
  return first.ok && second.ok && sameLevel(first.value, second.value);
}

export interface Installed {
  /** How many the source held. */
  readonly levels: number;
  /** The names of the installed levels that a different version has replaced. */
  readonly replaced: readonly string[];
  /** How many are installed now. */
  readonly total: number;
}

/** A level takes the place of an installed one with its name and id. A mere copy never costs a level its id. */
function addToCatalog(entries: readonly LevelEntry[]): Installed {
  const replaced: string[] = [];
  const copies = new Set<LevelEntry>();
  const kept = soundLevels().filter((old) => {
    const namesakes = entries.filter(({ name }) => name === old.name);
    const copy = namesakes.find((entry) => isCopy(entry, old));
    if (copy?.id === null) copies.add(copy);
    if (copy) return copy.id === null;
    const isReplaced = namesakes.some(({ id }) => id === old.id);
    if (isReplaced) replaced.push(old.name);
    return !isReplaced;
  });
  const all = [...kept, ...entries.filter((entry) => !copies.has(entry))];
  const text = catalogText(all);
  if (Buffer.byteLength(text) > MAX_CATALOG_BYTES)
    throw new UsageError(`the catalog would be over the limit of ${MAX_CATALOG_BYTES} bytes`);
  writeAtomically(installedCatalogPath(), text);
  return { levels: entries.length, replaced, total: all.length };
}

/** Adds the levels at an address or a path to the installed catalog, if all of them load. */
export async function installFrom(source: string, options: InstallOptions = {}): Promise<Installed> {
  try {
    const isAddress = /^[a-z]{2,}:\/\//i.test(source);
    const entries = isAddress ? await downloadedLevels(source, options) : localLevels(source, options);
    if (entries.length === 0) throw new UsageError(`there are no levels in ${isAddress ? publicPart(source) : source}`);
    for (const entry of entries) loadLevel(entry);
    return addToCatalog(entries);
  } catch (error) {
    if (error instanceof UsageError) error.message += '. Nothing was changed.';
    throw error;
  }
}
