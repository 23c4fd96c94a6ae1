// Stands in for pyodide.mjs inside PyScript's worker: fetches the interpreter and then the rest, and tells the page how it goes.
//
// Left alone, Pyodide asks for each file only when it reaches it, reports no progress, and waits for ever if its
// WebAssembly does not arrive.

/** @typedef {"download" | "old" | "start"} Failure */
/** @typedef {{ loaded: number } | { stage: string } | { failed: Failure } | { wants: MessagePort } | { nearly: true }} Report */

/** @type {{ version: string, sizes: Record<string, number>, lock: object }} */
// @ts-expect-error The build defines RUNTIME.
const runtime = RUNTIME;

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** @param {Report} report @param {Transferable[]} transfer */
const tell = (report, transfer = []) => postMessage({ startup: report }, { transfer });

/**
 * @param {Failure} failed
 * @returns {(error: unknown) => never}
 */
const fail = (failed) => (error) => {
  tell({ failed });
  throw error;
};

/** Code that arrived, but that this browser cannot read, is too new for it. @param {unknown} error */
function unread(error) {
  const tooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  return fail(tooNew ? "old" : error instanceof TypeError ? "download" : "start")(error);
}

const fromPage = new URLSearchParams(new URL(import.meta.url).hash.slice(1));

// Pyodide keeps wasm-gc, which crashes iOS 18, off an iPad by knowing it as a Mac with a touch screen. Only a page is
// told those two things, so they are passed on before its scripts run.
Object.defineProperties(navigator, {
  platform: { value: fromPage.get("platform") },
  maxTouchPoints: { value: Number(fromPage.get("touches")) },
});

const scripts = Promise.all([import(beside("pyodide.js")), import(beside("pyodide.asm.js"))]).catch(unread);

/** @type {Promise<Uint8Array>} what Python imports as it starts, which the page fetched while this worker was on its way */
const boot = new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  tell({ wants: port2 }, [port2]);
});

// Files that are fetched together share the connection, and all arrive last. So the packages are asked for when the
// interpreter has only this many bytes to come, and arrive while it starts: all at once, since this thread is then busy.
const LEAD = 500_000;
// The app is asked for in turn, and arrives while they are installed. The lead is as long: these bytes are not gzipped.
const APP_LEAD = 200_000;
const WASM = "pyodide.asm.wasm";
const INTERPRETER = [WASM, "python_stdlib.zip"];

const total = Object.values(runtime.sizes).reduce((sum, size) => sum + size);
let received = 0;
let fetchRest = () => {};
const rest = new Promise((go) => (fetchRest = () => go(undefined)));

/** @param {number} bytes */
function arrived(bytes) {
  tell({ loaded: (received += bytes) / total });
  if (received > runtime.sizes[WASM] - LEAD) fetchRest();
  if (received > total - APP_LEAD) tell({ nearly: true });
}

/** @param {Response} response */
async function count(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) arrived(part.value.length);
}

// The page says so when the release is on the device. Whole files are counted then, which spares reading each twice.
const onDevice = fromPage.has("on-device");

const network = fetch;

/** @param {string} name */
async function download(name) {
  const response = await network(beside(name));
  if (!response.ok) throw new Error(`${response.status} for ${name}`);
  if (onDevice) arrived(runtime.sizes[name]);
  // A copy is counted, because the browser keeps compiled WebAssembly only for a response that it made itself.
  else count(response.clone()).catch(() => tell({ failed: "download" }));
  return response;
}

/** @type {Record<string, Promise<Response>>} */
const responses = {};
for (const name of Object.keys(runtime.sizes)) {
  const due = onDevice || INTERPRETER.includes(name) ? Promise.resolve() : rest;
  responses[name] = due.then(() => download(name)).catch(fail("download"));
}

/** @type {any} Pyodide, once it has started */
let python;

/** Python reads Zstandard by itself. @param {string} name @returns {Promise<any>} its `bytes` */
async function unpacked(name) {
  const packed = await (await responses[`${name}.zst`]).arrayBuffer().catch(fail("download"));
  python.FS.writeFile(`/${name}.zst`, new Uint8Array(packed), { canOwn: true });
  return python.pyimport("sitecustomize").unpacked(`/${name}.zst`);
}

self.fetch = async (address) => {
  const name = String(address).slice(beside(".").length);
  if (!name.endsWith(".whl")) return responses[name];
  const wheel = await unpacked(name);
  const response = new Response(wheel.toJs());
  wheel.destroy();
  return response;
};

// Compiled in the background from the start, while this thread is still busy reading scripts. Pyodide's own request
// for the file gets an empty answer, which the stand-in below never reads.
const compiled = WebAssembly.compileStreaming(responses[WASM]).catch(unread);
responses[WASM] = Promise.resolve(new Response());

WebAssembly.instantiateStreaming = async (_response, imports) => {
  const module = await compiled;
  return { module, instance: await WebAssembly.instantiate(module, imports).catch(fail("start")) };
};

// To link, Emscripten compiles a tiny module for each of some 260 functions, and those of one signature are the same.
/** @type {Record<string, WebAssembly.Module>} */
const tiny = {};
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [bytes]) => (bytes.length < 100 ? (tiny[bytes.join()] ??= new Module(bytes)) : new Module(bytes)),
});

// PyScript opens a database for its package cache even when that is off, and gives up where storage is blocked.
// This one is always empty, and is all of IndexedDB that it uses.
/** @param {unknown} result */
function answer(result) {
  const request = { onsuccess: (/** @type {unknown} */ _event) => {} };
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => answer([]), clear: () => answer(undefined) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(self, "indexedDB", { value: { open: () => answer(database) } });

addEventListener("py:progress", (event) => tell({ stage: /** @type {CustomEvent<string>} */ (event).detail }));

export const version = runtime.version;

/** @param {object} options what PyScript asks of Pyodide */
export async function loadPyodide(options) {
  const [pyodide, emscripten] = await scripts;
  python = await pyodide.loadPyodide({
    ...options,
    createPyodideModule: emscripten.default,
    lockFileContents: runtime.lock,
    packageBaseUrl: beside("."),
    fsInit: async (/** @type {any} */ files) => files.writeFile("/boot.zip.zst", await boot, { canOwn: true }),
  });
  python.pyimport("sitecustomize").archives.add("/libraries.zip", await unpacked("libraries.zip"));
  python.pyimport("shutil").COPY_BUFSIZE = 2 ** 23; // a file in memory is copied whole each time that it has to grow
  return python;
}
