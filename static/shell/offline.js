// Installs the service worker that keeps the app on the device, and has it look for new releases.

/** Call it once the app is ready, so that the copy it makes does not compete with start-up. */
export function keepOffline() {
  if (!("serviceWorker" in navigator)) return; // a page on plain HTTP has none

  async function look() {
    if (document.hidden || !navigator.onLine) return;
    try {
      const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
      if (!registration.installing) await registration.update();
    } catch {
      // With no network or no storage, the release in hand carries on, and the next look tries again.
    }
  }

  look();
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}
