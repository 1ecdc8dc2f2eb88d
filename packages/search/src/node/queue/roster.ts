import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import * as v from 'valibot';
import { KEY_SECONDS, PREFIX } from './protocol.js';
import type { RedisSession } from './session.js';

const MOST_THREADS = 1024;
/** One who has missed this many beats is gone. A coordinator misses some whenever it replays a long run. */
export const LIFETIME = 15;

const WORDS = v.pipe(v.string(), v.maxLength(300));
const MEMBER = { id: WORDS, name: WORDS, version: WORDS };
const ROLES = {
  workers: v.object({ ...MEMBER, threads: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_THREADS)) }),
  coordinators: v.object({ ...MEMBER, script: WORDS, dismissed: v.array(WORDS) }),
};

type Side = keyof typeof ROLES;
export type Member<Of extends Side> = v.InferOutput<(typeof ROLES)[Of]>;

export function identity(version: string): { id: string; name: string; version: string } {
  return { id: randomUUID(), name: `${hostname()}/${process.pid}`, version };
}

/** Every version reads the same rosters, so that each can say whom it refuses. */
function rosterKey(role: Side): string {
  return `${PREFIX}:${role}`;
}

function readEntry(text: string): { until?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Renews one's own entry, and returns the living members of the other role. Only Redis's clock counts. */
export async function checkIn<Own extends Side, Other extends Side>(
  session: RedisSession,
  role: Own,
  self: Member<Own>,
  other: Other,
): Promise<Member<Other>[]> {
  const { redis, beat } = session;
  const [[seconds, microseconds], entries] = await Promise.all([redis.time(), redis.hgetall(rosterKey(other))]);
  const now = 1000 * Number(seconds) + Number(microseconds) / 1000;
  const living: Member<Other>[] = [];
  const gone: string[] = [];
  for (const [id, text] of Object.entries(entries)) {
    const entry = readEntry(text);
    if (Number(entry?.until) >= now) {
      if (v.is(ROLES[other], entry)) living.push(entry as Member<Other>);
    } else gone.push(id);
  }
  await Promise.all([
    redis.hset(rosterKey(role), self.id, JSON.stringify({ ...self, until: now + LIFETIME * beat })),
    redis.expire(rosterKey(role), KEY_SECONDS),
    session.renewQueue(),
    gone.length > 0 && redis.hdel(rosterKey(other), ...gone),
  ]);
  return living;
}

export function checkOut(session: RedisSession, role: Side, id: string): Promise<unknown> {
  return Promise.all([session.redis.hdel(rosterKey(role), id), session.renewQueue()]);
}
