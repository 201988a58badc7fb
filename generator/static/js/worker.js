// Pyodide and the core, off the main thread. Only runtime.js talks to this.

import { loadPyodide } from "../../runtime/pyodide.mjs";
import sizes from "../../runtime/sizes.js";

const RUNTIME = new URL("../../runtime/", import.meta.url);
const HOME = "/core";
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting

const fail = (reason) => postMessage({ state: "failed", reason: String(reason) });

/** The page ends this worker on hearing of a failure, so nothing need go on. */
function failing(error) {
  fail(error);
  return new Promise(() => {});
}

// Pyodide reports no progress, and waits for ever if its download or its WebAssembly fails. So we watch both.
const { fetch } = globalThis;
const { instantiateStreaming } = WebAssembly;
const total = Object.values(sizes).reduce((sum, size) => sum + size);
let received = 0;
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
    postMessage({ state: "loading", progress: DOWNLOAD_SHARE * Math.min(1, received / total) });
  }
}

const download = async (name) => (await globalThis.fetch(new URL(name, RUNTIME))).arrayBuffer();

async function boot() {
  const [pyodide, core] = await Promise.all([
    loadPyodide({ indexURL: RUNTIME.href, env: { PYTHONPATH: HOME } }),
    download("core.zip"),
  ]);
  pyodide.unpackArchive(core, "zip", { extractDir: HOME });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  const { call } = pyodide.pyimport("pokerrules.browser");
  isReady = true;
  postMessage({ state: "ready", progress: 1 });
  return { pyodide, call };
}

const booted = boot().catch(failing);
let qrLoaded;

async function loadQr(pyodide) {
  pyodide.unpackArchive(await download("qr.zip"), "zip", { extractDir: HOME });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

self.onmessage = async ({ data: { id, name, args, warm } }) => {
  const { pyodide, call } = await booted;
  if ((warm ?? name.split(".")[0]) === "qr") {
    qrLoaded ??= loadQr(pyodide);
    await qrLoaded;
  }
  try {
    if (warm) pyodide.pyimport(`pokerrules.browser.${warm}`);
    else postMessage({ id, reply: call(name, args) });
  } catch (error) {
    if (id) postMessage({ id, crash: String(error) });
    if (error.pyodide_fatal_error || !id) fail(error);
  }
};
