// A solution and its level as one word, for an address, the browser's storage or a worker. It is packed like a level
// code, and so has that format's checksum and limit.
import { type Design, writeLevel } from '@waldo/sim';
import { decodeLevelCode, exportText, levelFromJson, parseDesign } from '@waldo/sim/model';

const VERSION = 1;
const packed = new WeakMap<Design, string>();

export function packParcel(design: Design): string {
  let parcel = packed.get(design);
  if (parcel === undefined) {
    const json = { version: VERSION, level: design.level.json, solution: exportText(design) };
    parcel = writeLevel({ json }).replace(/[\n=]/g, '').replaceAll('+', '-').replaceAll('/', '_');
    packed.set(design, parcel);
  }
  return parcel;
}

/** Null if it is damaged, or of another version. */
export function unpackParcel(parcel: string): Design | null {
  const decoded = decodeLevelCode(parcel.replaceAll('-', '+').replaceAll('_', '/'));
  if (!decoded.ok) return null;
  const { version, level: json, solution: text } = decoded.value.json;
  if (version !== VERSION || typeof text !== 'string') return null;
  const level = levelFromJson(json);
  const design = level.ok ? parseDesign(text, level.value) : level;
  return design.ok ? design.value : null;
}
