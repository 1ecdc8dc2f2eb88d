export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join('-');
}

/**
 * Returns the text that this tab's last page left under a name, and leaves the next page what `current` then gives.
 * A duplicated tab gets a copy of session storage, so the text lies there only while no page is using it.
 */
export function handOn(name: string, current: () => string): string | null {
  const key = `waldo/2/${name}`;
  const take = (): string | null => {
    const text = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return text;
  };
  try {
    const text = take();
    addEventListener('pageshow', take);
    addEventListener('pagehide', () => sessionStorage.setItem(key, current()));
    return text;
  } catch {
    return null;
  }
}
