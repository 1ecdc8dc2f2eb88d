import { createHash } from 'node:crypto';
import { decodeText } from '@waldo/sim';
import { isCatalog, OFFICIAL_CATALOG } from '@waldo/sim/model';
import { gather, isFolder, readBounded } from '../input/files.js';
import { writeAtomically } from '../output/files.js';
import { causeOf, UsageError } from '../status.js';
import { log } from '../terminal/log.js';
import { warn } from '../terminal/terminal.js';
import { catalogText, installedCatalogPath, MAX_CATALOG_BYTES, scanCatalog } from './catalog.js';
import { type LevelEntry, loadLevel } from './entry.js';
import { pathShelf } from './sources.js';

export const DEFAULT_TIMEOUT_SECONDS = 30;

const RETRIES = {
  statusCodes: [429, 503],
  errorCodes: [],
  maxRetries: 3,
  minTimeout: 250,
  maxTimeout: 10_000,
  throwOnError: false,
};

export interface InstallOptions {
  /** What the catalog must hash to. For a download, the official catalog's hash unless given. */
  readonly sha256?: string;
  readonly timeout?: number;
}

/** `WALDO_CATALOG_URL` names a mirror. */
export function catalogAddress(): string {
  return process.env.WALDO_CATALOG_URL || OFFICIAL_CATALOG.url;
}

function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

function checkHash(bytes: Uint8Array, sha256: string, source: string): void {
  if (hashOf(bytes) === sha256.toLowerCase()) return;
  throw new UsageError(`${source} has the wrong hash: its SHA-256 is ${hashOf(bytes)}, and should be ${sha256}`);
}

/** Goes by `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, and asks a busy server again, after its `Retry-After`. */
async function download(url: string, seconds: number): Promise<Buffer> {
  const { EnvHttpProxyAgent, fetch, RetryAgent } = await import('undici');
  const dispatcher = new RetryAgent(new EnvHttpProxyAgent({ proxyTunnel: false }), RETRIES);
  const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(seconds * 1000) });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`the server answered HTTP ${response.status} ${response.statusText}`.trim());
  }
  return gather(response.body ?? [], MAX_CATALOG_BYTES);
}

async function downloadedLevels(url: string, options: InstallOptions): Promise<LevelEntry[]> {
  const { sha256 = OFFICIAL_CATALOG.sha256, timeout = DEFAULT_TIMEOUT_SECONDS } = options;
  log.info({ url }, 'downloading the catalog');
  const bytes = await download(url, timeout).catch((error: Error) => {
    const cause = error.name === 'TimeoutError' ? `timed out after ${timeout} s` : causeOf(error.cause ?? error);
    throw new UsageError(`cannot download ${url}: ${cause}. With no network, use --from with a copy of that file`);
  });
  checkHash(bytes, sha256, url);
  return scanCatalog(decodeText(bytes), url);
}

/** A local catalog is the user's own affair, and may be newer than the one that we know: by default it is only noted. */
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

/** Replaces the installed catalog with the levels at an address or a path, if all of them load. Returns how many. */
export async function installFrom(source: string, options: InstallOptions = {}): Promise<number> {
  try {
    const entries = /^https?:\/\//i.test(source)
      ? await downloadedLevels(source, options)
      : localLevels(source, options);
    if (entries.length === 0) throw new UsageError(`there are no levels in ${source}`);
    for (const entry of entries) loadLevel(entry);
    writeAtomically(installedCatalogPath(), catalogText(entries));
    return entries.length;
  } catch (error) {
    if (error instanceof UsageError) error.message += '. Nothing was changed.';
    throw error;
  }
}
