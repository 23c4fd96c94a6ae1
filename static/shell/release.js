// The files of the release that this page belongs to.

import { element } from "./page.js";

/** @type {{ runtime: string, app: string, pyscript: string[], files: string[] }} `pyscript` has its entry first */
export const release = JSON.parse(element("release").textContent ?? "");

const PATIENCE_MS = 3000;

/** Asks the host again for each file that it refused: a browser may keep a 404, and a reload does not replace it. */
export function forgetRefusals() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return Promise.allSettled(
    release.files.map(async (path) => {
      const kept = await fetch(path, { cache: "only-if-cached", mode: "same-origin", signal });
      if (!kept.ok) await fetch(path, { cache: "reload", signal });
    }),
  );
}
