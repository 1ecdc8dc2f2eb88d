import type { VNode } from 'preact';
import { Button } from '../parts/widgets.js';
import { locks, offeredLocks, toggleLock } from '../state/locks.js';

export function Locks({ disabled, changed }: { disabled?: boolean; changed?(): void }): VNode {
  const toggle = (part: string): void => {
    toggleLock(part);
    changed?.();
  };
  return (
    <fieldset id="locks" class="row" disabled={disabled} title="What the search must leave as it is">
      <span class="hint">Lock</span>
      {offeredLocks.value.map(({ part, label }) => (
        <Button key={part} aria-pressed={locks.value.includes(part)} onClick={() => toggle(part)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
