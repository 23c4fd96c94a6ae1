// Taps made before Python is ready. Each has a key of its own, removed in the same write that applies it.

import * as storage from "./storage.js";

/** @typedef {{key: string, action: string, args: Record<string, string>, at: number}} Waiting */

/** Oldest first. @returns {Waiting[]} */
export function all() {
  return storage.keys(storage.WAITING).flatMap((key) => {
    const tap = storage.readJson(key);
    return tap?.v === 1 ? [{ ...tap, key }] : [];
  });
}

/** @param {{action?: string, args?: Record<string, string>}} tap */
export function add({ action, args }) {
  const last = storage.keys(storage.WAITING).at(-1)?.slice(storage.WAITING.length);
  const place = Math.max(Date.now(), (Number.parseInt(last ?? "") || 0) + 1);
  const key = `${storage.WAITING}${String(place).padStart(15, "0")}-${crypto.getRandomValues(new Uint32Array(1))}`;
  const writes = { [key]: JSON.stringify({ v: 1, action, args, at: Date.now() }) };
  if (!storage.write(writes)) storage.holdBack(writes);
}
