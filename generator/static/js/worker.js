// Pyodide and the core, off the main thread. Only runtime.js talks to this.

import { loadPyodide } from "../runtime/pyodide.mjs";
import total from "../runtime/size.js";

const RUNTIME = new URL("../runtime/", import.meta.url);
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting
const REPORT_MS = 100; // each report costs the page a repaint
const EXTRA_MS = 60_000; // the page watches for a stall only until the rules are ready

const fail = (reason) => postMessage({ state: "failed", reason: String(reason) });

/** The page ends this worker on hearing of a failure, so nothing need go on. */
function failing(error) {
  fail(error);
  return new Promise(() => {});
}

// Pyodide reports no progress, and waits for ever if its download or its WebAssembly fails. So we watch both.
const { fetch } = globalThis;
const { instantiateStreaming } = WebAssembly;
let received = 0;
let reportedAt = 0;
let isReady = false;

globalThis.fetch = async (address, options) => {
  const response = await fetch(address, options).catch(failing);
  if (!response.ok) return failing(`${address}: ${response.status}`);
  count(response.clone().body.getReader()).catch(fail);
  return response;
};
WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).catch(failing);

async function count(reader) {
  for (let chunk = await reader.read(); !chunk.done && !isReady; chunk = await reader.read()) {
    received += chunk.value.length;
    if (performance.now() - reportedAt < REPORT_MS) continue;
    reportedAt = performance.now();
    postMessage({ state: "loading", progress: DOWNLOAD_SHARE * Math.min(1, received / total) });
  }
}

const download = async (name, signal) => (await globalThis.fetch(new URL(name, RUNTIME), { signal })).arrayBuffer();

/** Python imports straight from an archive, which is quicker than unpacking all of it. */
function addToPath(pyodide, name, archive) {
  pyodide.FS.writeFile(`/${name}`, new Uint8Array(archive));
  pyodide.pyimport("sys").path.append(`/${name}`);
}

async function boot() {
  const settings = { indexURL: RUNTIME.href, stdLibURL: `${RUNTIME}library.zip` };
  const [pyodide, core] = await Promise.all([loadPyodide(settings), download("core.zip")]);
  addToPath(pyodide, "core.zip", core);
  const { call } = pyodide.pyimport("pokerrules.browser");
  isReady = true;
  postMessage({ state: "ready", progress: 1 });
  return { pyodide, call };
}

const booted = boot().catch(failing);
const extras = ["qr.zip", "python_stdlib.zip"];
let loadingExtra;

async function addExtra(pyodide, name) {
  addToPath(pyodide, name, await download(name, AbortSignal.timeout(EXTRA_MS)));
  loadingExtra = null;
}

/** What few calls need is fetched when an import misses it. Other calls are answered meanwhile. */
async function withExtras(pyodide, work) {
  try {
    return work();
  } catch (error) {
    if (error.type !== "ModuleNotFoundError" || !(loadingExtra || extras.length)) throw error;
    loadingExtra ??= addExtra(pyodide, extras.shift()).catch(failing);
    await loadingExtra;
    return withExtras(pyodide, work);
  }
}

self.onmessage = async ({ data: { id, name, args, warm } }) => {
  const { pyodide, call } = await booted;
  try {
    if (warm) await withExtras(pyodide, () => pyodide.pyimport(`pokerrules.browser.${warm}`).destroy());
    else postMessage({ id, reply: await withExtras(pyodide, () => call(name, args)) });
  } catch (error) {
    if (id) postMessage({ id, crash: String(error) });
    if (error.pyodide_fatal_error || !id) fail(error);
  }
};
