// Starts Python in a PyScript worker, with progress on the way and a reason if it cannot.

import { release } from "./release.js";

/**
 * @typedef {{exchange: (request: string, files: Uint8Array[]) => Promise<string>, warm: () => Promise<boolean>}} Python
 * @typedef {(fraction: number, label: string) => void} OnProgress
 * @typedef {{ loaded: number } | { stage: string } | { failed: "download" | "old" | "start" }} Report from static/loader.js
 */

const FAILURES = {
  unsupported: "This browser has no WebAssembly, or has it turned off (as Lockdown Mode does), and the app needs it.",
  old: "This browser is too old. Update it, or on an iPhone update iOS: it takes Safari 16.4, Chrome 112 or Firefox 121.",
  download: "Part of the app did not download. Check your connection and try again.",
  stalled: "The app stopped loading. Check your connection and try again.",
  start: "Python could not start in this browser. Close some tabs or update the browser, and try again.",
};

/** The download fills this much of the bar, and Python's stages, which begin before it ends, fill the rest. */
const DOWNLOAD_SHARE = 0.6;

/** @type {Record<string, [share: number, label: string] | undefined>} by PyScript's name for the stage just ended */
const STAGES = {
  "Loaded interpreter": [0.15, "Unpacking"],
  "Loaded Pyodide": [0.25, "Opening the app"],
};

const PATIENCE_SECONDS = 60;

/**
 * @param {OnProgress} onProgress
 * @returns {Promise<Python>} rejects with an Error whose message is meant for the player
 */
export function startPython(onProgress) {
  if (typeof WebAssembly === "undefined") return Promise.reject(new Error(FAILURES.unsupported));

  return new Promise((resolve, reject) => {
    let over = false;
    let shown = -1;
    let silentSeconds = 0;
    let loaded = 0;
    let stage = /** @type {[share: number, label: string]} */ ([0, "Starting Python"]);

    // Seconds are counted, not timed, so that a phone's time asleep is not taken for a stall.
    const watch = setInterval(() => {
      if (!document.hidden && ++silentSeconds >= PATIENCE_SECONDS) fail("stalled");
    }, 1000);

    /** @param {keyof typeof FAILURES} failure */
    function fail(failure) {
      over = true;
      clearInterval(watch);
      reject(new Error(FAILURES[failure]));
    }

    /** @type {OnProgress} */
    function show(fraction, label) {
      const percent = Math.floor(fraction * 100);
      if (over || percent <= shown) return;
      shown = percent;
      onProgress(fraction, label);
    }

    /** @param {Report} report */
    function hear(report) {
      silentSeconds = 0;
      if ("failed" in report) return fail(report.failed);
      if ("loaded" in report) loaded = report.loaded;
      else stage = STAGES[report.stage] ?? stage;
      show(loaded * DOWNLOAD_SHARE + stage[0], loaded < 1 ? "Loading" : stage[1]);
    }

    show(0, "Loading");
    startWorker(hear).then(
      (python) => {
        show(1, "Ready");
        clearInterval(watch);
        resolve(python);
      },
      // A fetch or an import that fails does so with a TypeError, in every browser.
      (error) => fail(error instanceof SyntaxError ? "old" : error instanceof TypeError ? "download" : "start"),
    );
  });
}

/**
 * @param {(report: Report) => void} hear
 * @returns {Promise<Python>}
 */
async function startWorker(hear) {
  /** @param {string} path */
  const address = (path) => new URL(path, location.href).href;

  const boot = download(`${release.runtime}/boot.zip.zst`);
  let fetchApp = () => {};
  const app = new Promise((go) => (fetchApp = () => go(undefined))).then(() => download(`${release.app}/app.zip.zst`));
  Promise.all([boot, app]).catch(() => hear({ failed: "download" }));

  // PyScript would wait for ever on a part of itself, or on the script, if one did not arrive. So they are asked for here.
  const script = address(`${release.app}/worker.py`);
  const [[{ PyWorker, hooks }]] = await Promise.all([
    Promise.all(release.pyscript.map((path) => import(address(path)))),
    download(script),
  ]);

  hooks.worker.onBeforeRunAsync.clear(); // PyScript's own hook needs eval, which the page's policy forbids
  hooks.main.onWorker.add((/** @type {unknown} */ _interpreter, /** @type {Worker} */ worker) => {
    worker.addEventListener("message", ({ data }) => {
      const report = data?.startup;
      if (report?.wants) boot.then((bytes) => report.wants.postMessage(bytes, [bytes.buffer]), () => {});
      else if (report?.nearly) fetchApp();
      else if (report) hear(report);
    });
    worker.addEventListener("error", () => hear({ failed: "start" }));
  });
  await customElements.whenDefined("py-script"); // before that, the worker would get no `pyscript` module

  const forLoader = new URLSearchParams({ platform: navigator.platform, touches: String(navigator.maxTouchPoints) });
  if (navigator.serviceWorker?.controller) forLoader.set("on-device", "");
  const { sync } = await PyWorker(script, {
    version: address(`${release.runtime}/loader.js#${forLoader}`),
    config: {
      sync_main_only: true, // static hosts cannot send the headers that shared memory needs
      packages: ["pydantic"],
      packages_cache: "never",
    },
  });
  // PyScript reports success even if worker.py raised, but then there is no `start` to call.
  await sync.start(await app).catch((/** @type {unknown} */ cause) => {
    console.error(String(cause));
    hear({ failed: "start" });
    throw cause;
  });
  return { exchange: (request, files) => sync.exchange(request, files), warm: () => sync.warm() };
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new TypeError(`${response.status} for ${url}`);
  return new Uint8Array(await response.arrayBuffer());
}
