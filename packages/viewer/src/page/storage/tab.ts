const KEY = 'waldo/2/tab';

export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join('-');
}

/**
 * An id that this tab keeps through a reload. A duplicated tab gets a copy of session storage, so the id lies there only
 * while no page is using it.
 */
export function claimTab(): string {
  try {
    const id = sessionStorage.getItem(KEY) ?? randomId();
    sessionStorage.removeItem(KEY);
    addEventListener('pageshow', () => sessionStorage.removeItem(KEY));
    addEventListener('pagehide', () => sessionStorage.setItem(KEY, id));
    return id;
  } catch {
    return randomId();
  }
}
