// Usage: node compile.mjs RUNTIME FOLDER. Runs FOLDER/compiler.py in Pyodide, inside that folder.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  // A fixed hash seed keeps the bytes, and so the pack's version, the same on every build.
  const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.chdir("/job");
  pyodide.runPython(pyodide.FS.readFile("compiler.py", { encoding: "utf8" }));
} catch (error) {
  console.error(String(error.message).trim().split("\n").at(-1));
  process.exitCode = 1;
}
