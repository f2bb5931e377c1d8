// Usage: node in_pyodide.mjs FOLDER CODE. Runs the code on the pack in that folder.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: folder });
const bundle = new Uint8Array(readFileSync(join(folder, "bundle.zip")));
pyodide.unpackArchive(bundle, "zip", { extractDir: "/app" });
pyodide.FS.writeFile("/app/evening.py", readFileSync(new URL("evening.py", import.meta.url)));
try {
  pyodide.runPython(`import sys; sys.path.insert(0, "/app")\n${code}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
