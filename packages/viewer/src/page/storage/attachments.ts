// What the build puts into the page beside its script, compressed until it is needed.
import { gunzipSync } from 'fflate';

export function unzipBase64(text: string): Uint8Array {
  return gunzipSync(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
}

export function attachment(id: 'examples' | 'sqlite'): Uint8Array {
  return unzipBase64(document.getElementById(`attached-${id}`)?.textContent ?? '');
}
