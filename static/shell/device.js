// What only the browser can do: download, copy and share. Safari allows the last two only within the tap itself.

import { notifyText } from "./page.js";

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Over plain HTTP there is no clipboard, so the text is left selected. @param {HTMLInputElement} field */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    notifyText("Copied.");
  } catch {
    field.focus();
    field.select();
    notifyText("This browser would not copy it. It is selected: copy it from there.");
  }
}

/** @param {HTMLInputElement} field */
export async function share(field) {
  try {
    await navigator.share({ url: field.value });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(field);
  }
}

document.documentElement.toggleAttribute("data-can-share", "share" in navigator);
