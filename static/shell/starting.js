// The page while Python starts: progress, the taps that wait, controls that are not ready, and a start that failed.

import { element, warnUnsaved } from "./page.js";
import { forgetRefusals } from "./release.js";
import * as storage from "./storage.js";
import * as waiting from "./waiting.js";

const CONTROLS = "#app :is(button, input, select, textarea)";

export const isStarting = () => "starting" in document.body.dataset;

/** Disables what needs Python, and counts the waiting taps on the buttons that made them. */
export function hold() {
  const taps = waiting.all();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const { early, do: action, args } = /** @type {HTMLElement} */ (control).dataset;
    const count = taps.filter((tap) => tap.action === action && JSON.stringify(tap.args) === args).length;
    if (early === undefined) control.setAttribute("disabled", "");
    else if (count) control.setAttribute("data-waiting", String(count));
  }
  element("start").hidden = false;
  element("start-waiting").textContent = taps.length ? `${taps.length} ${taps.length > 1 ? "taps" : "tap"} waiting` : "";
  warnUnsaved(storage.hasUnsaved() || storage.isBlocked());
}

/** Hands the page over to Python, whose HTML is about to be drawn. */
export function finish() {
  for (const control of document.querySelectorAll(CONTROLS)) {
    control.removeAttribute("disabled");
    control.removeAttribute("data-waiting");
  }
  delete document.body.dataset.starting;
  element("start").hidden = true;
}

/** @param {number} fraction @param {string} label */
export function progress(fraction, label) {
  /** @type {HTMLProgressElement} */ (element("start-progress")).value = fraction;
  if (element("start-text").textContent !== label) element("start-text").textContent = label;
}

/** @param {unknown} error @param {() => void} downloadSaves */
export function fail(error, downloadSaves) {
  element("start").classList.add("failed");
  element("start-text").textContent = `Overexert could not start. ${error instanceof Error ? error.message : error}`;
  element("start-progress").hidden = true;
  element("start-failed").hidden = false;
  element("start-saves").hidden = storage.records().size === 0;
  element("start-saves").onclick = downloadSaves;
  element("start-again").onclick = () => forgetRefusals().then(() => location.reload());
}
