// The route on screen, and its copy in the address bar.

// Safari throws after 100 history calls in 30 seconds. The first 50 go at once, and the rest at most every 700 ms.
const WINDOW_MS = 30_000;
const FREE_CALLS = 50;
const SLOW_MS = 700;

let route = location.hash;
let arrivals = 0;
let timer = 0;
/** @type {number[]} */
let calls = [];

export const current = () => route;

/** Changes whenever the player goes Back or Forward, so a reply to an older request can tell that it is late. */
export const visit = () => arrivals;

export function arrived() {
  clearTimeout(timer);
  timer = 0;
  route = location.hash;
  arrivals++;
}

function replace() {
  clearTimeout(timer);
  timer = 0;
  if (location.hash === route) return;
  calls.push(performance.now());
  history.replaceState(null, "", route);
}

/** @param {string} next @param {boolean} push whether it is a new entry in the browser's history */
export function show(next, push) {
  if (next === route) return;
  const moved = next.split("?")[0] !== route.split("?")[0];
  if (push) {
    replace();
    calls.push(performance.now());
    history.pushState(null, "", next);
  }
  route = next;
  calls = calls.filter((at) => at > performance.now() - WINDOW_MS);
  if (moved || calls.length < FREE_CALLS) replace();
  else timer ||= setTimeout(replace, SLOW_MS);
}

addEventListener("beforeunload", replace);
document.addEventListener("visibilitychange", replace);
