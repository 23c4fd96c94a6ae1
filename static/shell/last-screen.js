// The last screen drawn, kept to be painted before Python starts. It is used only while the records are the same.

import * as storage from "./storage.js";

const KEY = `${storage.SHELL}screen`;

/** @typedef {import("./page.js").Screen & {route: string}} Saved */

/** @type {{screen: Saved, records: Map<string, string>} | null} */
let pending = null;

/** FNV-1a. @param {Map<string, string>} records */
function fingerprint(records) {
  let hash = 0x811c9dc5;
  for (const text of [...records.keys()].sort().flatMap((key) => [key, records.get(key) ?? ""])) {
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return hash;
}

function flush() {
  if (pending) storage.note(KEY, JSON.stringify({ ...pending.screen, from: fingerprint(pending.records) }));
  pending = null;
}

/** Saved just after the frame is drawn, off the tap's time. @param {Saved} screen @param {Map<string, string>} records */
export function remember({ route, path, title, html }, records) {
  if (storage.hasUnsaved()) return;
  if (!pending) requestAnimationFrame(() => setTimeout(flush));
  pending = { screen: { route, path, title, html }, records };
}

/** @returns {Saved | null} */
export function recall() {
  const saved = storage.readJson(KEY);
  return saved?.from === fingerprint(storage.records()) ? saved : null;
}

export function forget() {
  pending = null;
  storage.note(KEY, null);
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);
