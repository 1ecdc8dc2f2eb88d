// A solution and its level as one word, for an address, the browser's storage or a worker. It is packed like a level
// code, and so has that format's checksum and limit.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Design, writeLevel } from '@waldo/sim';
import { decodeLevelCode, exportText, levelFromJson, parseDesign } from '@waldo/sim/model';

const VERSION = 1;
const MOST_REMEMBERED = 2000;
const packed = new WeakMap<Design, string>();
const unpacked = new Map<string, Design>();

function remember(parcel: string, design: Design): void {
  if (unpacked.size >= MOST_REMEMBERED) unpacked.clear();
  unpacked.set(parcel, design);
}

export function packParcel(design: Design): string {
  let parcel = packed.get(design);
  if (parcel === undefined) {
    const json = { version: VERSION, level: design.level.json, solution: exportText(design) };
    parcel = writeLevel({ json }).replace(/[\n=]/g, '').replaceAll('+', '-').replaceAll('/', '_');
    packed.set(design, parcel);
    remember(parcel, design);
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

/** The same, but each parcel is unpacked only once. */
export function openParcel(parcel: string): Design | null {
  const design = unpacked.get(parcel) ?? unpackParcel(parcel);
  if (design) remember(parcel, design);
  return design;
}

/** For a parcel that is known to be sound. */
export function designIn(parcel: string): Design {
  const design = openParcel(parcel);
  if (!design) throw new Error('the solution is too large to pass on');
  return design;
}

/** The SHA-256, in hexadecimal. */
export function digestOf(content: string | Uint8Array): string {
  return bytesToHex(sha256(typeof content === 'string' ? new TextEncoder().encode(content) : content));
}
