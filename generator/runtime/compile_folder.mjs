// node compile_folder.mjs PYODIDE FOLDER OPTIMIZE: run compile_folder.py in the browser's own Python.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.runPython(`import sys; sys.argv = ["", "/folder", "${optimize}"]`);
pyodide.runPython(readFileSync(new URL("compile_folder.py", import.meta.url), "utf8"));
