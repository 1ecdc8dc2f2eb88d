// Makes the viewer's page: one file, with its script and styles inside it and a slot for the solutions.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { CONSTANT_LAYOUT } from './constant-layout.js';
import { LEAN_DETECTOR } from './lean-detector.js';

const source = (file) => fileURLToPath(new URL(`../packages/viewer/src/page/${file}`, import.meta.url));

async function bundled(file, format = 'iife') {
  const { outputFiles } = await build({
    entryPoints: [source(file)],
    bundle: true,
    minify: true,
    format,
    platform: 'browser',
    target: 'es2022',
    write: false,
    plugins: [CONSTANT_LAYOUT, LEAN_DETECTOR],
    logLevel: 'warning',
  });
  return outputFiles[0].text;
}

const digest = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Each example level with its slowest solution, which leaves the most to improve. */
function examples() {
  const root = new URL('../solutions/examples/', import.meta.url);
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => {
    const read = (file) => readFileSync(new URL(`${name}/${file}`, root), 'utf8');
    const exports = readdirSync(new URL(name, root)).filter((file) => file.endsWith('.txt'));
    const [slowest] = exports.sort((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10));
    return { code: read(`${name}.puzzle`), text: read(slowest) };
  });
}

/** Data that the browser neither runs nor unpacks until the page asks for it. */
function attached(id, content) {
  return `<script type="application/gzip" id="attached-${id}">${gzipSync(content, { level: 9 }).toString('base64')}</script>\n`;
}

/** The ready-made page. `fillPage` puts another session into it. */
export async function buildPage() {
  const [script, styles, sessions] = await Promise.all([
    bundled('main.ts'),
    bundled('page.css'),
    bundled('../session.ts', 'esm'),
  ]);
  const { fillPage, readySession } = await import(`data:text/javascript,${encodeURIComponent(sessions)}`);
  // The browser runs this one script and fetches only the catalog, whatever is pasted into the page.
  const policy = [
    "default-src 'none'",
    "connect-src 'none'",
    `script-src ${digest(script)} 'wasm-unsafe-eval'`,
    'worker-src blob:',
    'img-src blob: data:',
    `style-src ${digest(styles)}`,
  ];
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">\n<style>${styles}</style>`;
  const sqlite = readFileSync(createRequire(import.meta.url).resolve('sql.js/dist/sql-wasm-browser.wasm'));
  const attachments = attached('examples', JSON.stringify(examples())) + attached('sqlite', sqlite);
  const page = readFileSync(source('index.html'), 'utf8')
    .replace('<!-- policy and styles -->', () => head)
    .replace('<!-- attachments and script -->', () => `${attachments}<script>${script}</script>`);
  return fillPage(page, readySession());
}
