import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusStage } from './stage.js';

export function Button(props: ComponentProps<'button'>): VNode {
  return <button type="button" {...props} />;
}

interface MenuProps<Value> {
  readonly label: ComponentChildren;
  readonly id?: string;
  readonly name?: string;
  readonly choices: readonly (readonly [Value, string])[];
  readonly value: Value;
  choose(value: Value): void;
}

export function Menu<Value>({ label, choices, value, choose, ...rest }: MenuProps<Value>): VNode {
  return (
    <label>
      {label}
      <select
        {...rest}
        value={String(value)}
        onChange={({ currentTarget }) => choose(choices[currentTarget.selectedIndex][0])}
      >
        {choices.map(([each, text]) => (
          <option key={String(each)} value={String(each)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface DialogProps {
  readonly id: string;
  readonly children: ComponentChildren;
  /** Puts it at a place in the window, and not in the middle. */
  readonly at?: { readonly x: number; readonly y: number };
  close(): void;
}

/** Open for as long as it is drawn. Afterwards the keys steer the picture again. */
export function Dialog({ id, at, close, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    focusStage();
    dialog.showModal();
    if (at) {
      dialog.style.left = `${Math.max(0, Math.min(at.x, innerWidth - dialog.offsetWidth))}px`;
      dialog.style.top = `${Math.max(0, Math.min(at.y, innerHeight - dialog.offsetHeight))}px`;
    }
    return () => dialog.close();
  }, [at]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself.
    <dialog id={id} ref={ref} onCancel={close} onClick={({ target }) => at && target === ref.current && close()}>
      {children}
    </dialog>
  );
}
