import { signal } from '@preact/signals';
import { capitalised } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { isBlank } from '../../replay/blank.js';
import { panel } from '../panels/index.js';
import { Icon } from '../parts/art.js';
import { Button } from '../parts/widgets.js';
import { goHome, putInSave, takeFiles } from '../state/intake.js';
import { save } from '../state/save.js';
import { signedSolution } from '../state/sharing.js';
import { atHome, design, opened } from '../state/sight.js';
import { command, TABS } from './commands.js';

/** On a phone: whether the menus and tools are unfolded. */
export const isUnfolded = signal(false);

export function chooseFiles(): void {
  document.getElementById('file')?.click();
}

function Tabs(): VNode {
  return (
    <nav class="group" id="panels" aria-label="What to do">
      {TABS.map(({ panel: each, keys, act }) => (
        <Button
          key={each.name}
          id={`to-${each.name}`}
          title={`${each.about} (${keys[0]})`}
          class={each.isBusy?.() ? 'busy' : undefined}
          aria-current={each === panel.value}
          onClick={act}
        >
          {capitalised(each.name)}
        </Button>
      ))}
    </nav>
  );
}

function Tools(): VNode {
  return (
    <div class="tools">
      <Button id="home" title="Open a save, an export or a level. You can also paste or drop one." onClick={goHome}>
        Open…
      </Button>
      {save.value && !isBlank(design.value) && (
        <Button
          id="put-in-save"
          title={`Put this solution into a copy of ${save.value.name}`}
          onClick={() => signedSolution().then(putInSave)}
        >
          Put in save
        </Button>
      )}
      <Button {...command('copy')}>Copy export</Button>
      <Button {...command('download')}>Download</Button>
      <Button {...command('link')}>Copy link</Button>
      <span class="group">
        <Button {...command('save-gif')}>GIF</Button>
        <Button {...command('save-png')}>PNG</Button>
        <Button {...command('save-svg')}>SVG</Button>
      </span>
      <Button {...command('help')}>Help</Button>
    </div>
  );
}

export function Header(): VNode {
  const pick = ({ currentTarget }: Event): void => {
    const picker = currentTarget as HTMLInputElement;
    void takeFiles([...(picker.files ?? [])]);
    picker.value = '';
  };
  const toggle = (flag: typeof atHome) => (): void => {
    flag.value = !flag.value;
  };
  return (
    <header>
      <svg class="logo" viewBox="0 0 36 36" aria-hidden="true">
        <rect x="12" y="12" width="21" height="21" rx="5" stroke="#55aaff" />
        <circle cx="14" cy="14" r="11" stroke="#ff6459" />
      </svg>
      <h1>{atHome.value ? 'Waldo' : design.value.level.name}</h1>
      {atHome.value ? (
        opened.value && (
          <Button id="resume" onClick={toggle(atHome)}>
            <span>Back to {design.value.level.name}</span>
          </Button>
        )
      ) : (
        <>
          <Tabs />
          <Button id="more" aria-label="Menu" aria-expanded={isUnfolded.value} onClick={toggle(isUnfolded)}>
            <Icon path="M1 2h14v2H1zM1 7h14v2H1zM1 12h14v2H1z" />
          </Button>
          <Tools />
        </>
      )}
      <input type="file" id="file" multiple hidden onChange={pick} />
    </header>
  );
}
