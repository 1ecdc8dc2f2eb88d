// Settings that belong to one tab, and that its address keeps through a reload.
import { computed, signal } from '@preact/signals';

export const memory = signal<Readonly<Record<string, unknown>>>({});

export function remembered<Value>(name: string, initial: Value): { value: Value } {
  const current = computed(() => (memory.value[name] ?? initial) as Value);
  return {
    get value(): Value {
      return current.value;
    },
    set value(value: Value) {
      memory.value = { ...memory.peek(), [name]: value };
    },
  };
}
