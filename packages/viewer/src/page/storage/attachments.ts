// What the build puts into the page beside its script, compressed until it is needed.
import { gunzipSync, strToU8 } from 'fflate';

export function unzipBase64(text: string): Uint8Array {
  return gunzipSync(strToU8(atob(text), true));
}

export function attachment(id: 'examples' | 'sqlite'): Uint8Array {
  return unzipBase64(document.getElementById(`attached-${id}`)?.textContent ?? '');
}
