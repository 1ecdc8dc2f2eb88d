// The start screen: ways to open something, the save that is open, and the work that this browser keeps.
import { useSignal } from '@preact/signals';
import type { Design, Level, Result } from '@waldo/sim';
import { parseDesign } from '@waldo/sim/model';
import { counted } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { blankDesign } from '../../replay/blank.js';
import { designOf } from '../../shelf/entry.js';
import { Button } from '../parts/widgets.js';
import { getOfficialLevels, isDownloading, openDesign, takeText } from '../state/intake.js';
import { catalog, examples, levelsOf } from '../state/levels.js';
import { notify } from '../state/notice.js';
import { open } from '../state/player.js';
import { rows, save } from '../state/save.js';
import { shelf } from '../state/shelf.js';
import { titleOf } from '../state/titles.js';
import { chooseFiles } from './header.js';
import { SaveTable } from './save-table.js';

function openLoaded(design: Result<Design>): void {
  if (design.ok) openDesign(design.value);
  else notify(design.problem.message, 'problem');
}

function Files(): VNode {
  return (
    <section class="card">
      <h2>Open a save</h2>
      <p>See which of your solutions work, improve them, and download a new save. Your own file is never changed.</p>
      <Button id="open" class="primary" onClick={chooseFiles}>
        Choose files…
      </Button>
      <p class="hint">
        Or drop them anywhere. Close the game first. A save is a file such as <code>000.user</code>, in{' '}
        <code>Zachtronics Industries/SpaceChem/save</code> under <code>%LOCALAPPDATA%</code> or{' '}
        <code>~/.local/share</code>.
      </p>
    </section>
  );
}

function Paste(): VNode {
  const text = useSignal('');
  return (
    <section class="card">
      <h2>Paste an export or a level</h2>
      <textarea
        id="paste"
        rows={4}
        aria-label="Exports, level codes, an edit list or a link"
        placeholder="Exports, level codes, an edit list or a link"
        spellcheck={false}
        value={text.value}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
      <Button id="open-text" disabled={text.value.trim() === ''} onClick={() => takeText(text.value)}>
        Open
      </Button>
    </section>
  );
}

function OfficialLevels({ isNeeded }: { isNeeded?: boolean }): VNode {
  const levels = catalog.value.toSorted((a, b) => a.name.localeCompare(b.name));
  const openLevel = ([level]: Level[]): void => level && openLoaded(blankDesign(level));
  return (
    <section class={isNeeded ? 'card wide urgent' : 'card'}>
      <h2>The official levels</h2>
      {levels.length === 0 ? (
        <>
          <p>
            Saves and exports name their levels, but do not hold them. The community keeps a catalog of them on GitHub.
          </p>
          <Button id="get-levels" class="primary" disabled={isDownloading.value} onClick={getOfficialLevels}>
            {isDownloading.value ? 'Downloading…' : 'Get the official levels'}
          </Button>
          <p class="hint">
            This is the only request that the page ever makes. You can also drop a copy of SChem's{' '}
            <code>levels.py</code>.
          </p>
        </>
      ) : (
        <>
          <p>This browser keeps {counted(levels.length, 'level')}.</p>
          <select
            id="official"
            aria-label="Open an official level"
            value=""
            onChange={({ currentTarget }) => openLevel(levelsOf(levels[currentTarget.selectedIndex - 1]))}
          >
            <option value="">Open one, empty…</option>
            {levels.map(({ id, name, researchNet }) => (
              <option key={id}>{researchNet ? `${name} (${researchNet})` : name}</option>
            ))}
          </select>
        </>
      )}
    </section>
  );
}

function Examples(): VNode {
  return (
    <section class="card wide" id="examples">
      <h2>Try an example</h2>
      <div class="row">
        {examples.value.map(({ level, text }) => (
          <Button key={level.name} onClick={() => openLoaded(parseDesign(text, level))}>
            {level.name} <small>{level.kind}</small>
          </Button>
        ))}
      </div>
    </section>
  );
}

function Work(): VNode {
  return (
    <section class="card wide" id="work">
      <h2>Your solutions</h2>
      <ol class="list">
        {shelf.value
          .toSorted((a, b) => b.time - a.time)
          .map((entry) => (
            <li key={entry.id}>
              <Button onClick={() => open({ solution: entry, versus: null, panel: entry.history ? 'edit' : 'watch' })}>
                <b>{designOf(entry).level.name}</b> {titleOf(entry)}
              </Button>
            </li>
          ))}
      </ol>
    </section>
  );
}

export function Home(): VNode {
  const needsLevels = catalog.value.length === 0 && rows.value.some(({ lacksLevel }) => lacksLevel);
  return (
    <main id="start-screen">
      {!save.value && (
        <p class="wide lead">Watch, edit and improve SpaceChem solutions. Everything runs in this browser.</p>
      )}
      {needsLevels && <OfficialLevels isNeeded />}
      {save.value && <SaveTable save={save.value} />}
      <Files />
      <Paste />
      {!needsLevels && <OfficialLevels />}
      <Examples />
      {shelf.value.length > 0 && <Work />}
    </main>
  );
}
