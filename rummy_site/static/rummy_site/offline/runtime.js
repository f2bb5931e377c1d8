// Django under Pyodide, and the SQLite file in its memory.

import { fromPack } from "./pack-cache.js";

const DATABASE = "/tmp/device.sqlite3";

const GLUE = `
import json, sys
sys.path.insert(0, "/app")
from django.db import connections
from rummy_site.offline import bridge

def handle(method, address, headers, body):
    status, headers, body, wrote = bridge.handle(method, address, json.loads(headers), body.to_bytes())
    return [status, [list(pair) for pair in headers], body, wrote]
`;

export async function startRuntime({ indexURL, bundle, loadPyodide, createPyodideModule }) {
  const base = new URL(indexURL, location).href;
  readFromPack(base);
  const [python, zip] = await Promise.all([
    loadPyodide({ indexURL: base, packageBaseUrl: base, createPyodideModule }),
    fromPack(bundle).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(zip, "zip", { extractDir: "/app" });
  python.runPython(GLUE);
  return new Runtime(python);
}

// A worker's own requests don't pass through its routing, and Pyodide calls `fetch` itself.
function readFromPack(base) {
  const fromNetwork = self.fetch;
  self.fetch = async (resource, options) => {
    const url = String(resource.url ?? resource);
    return (url.startsWith(base) && (await fromPack(url))) || fromNetwork(resource, options);
  };
}

class Runtime {
  #python;
  #handle;
  #started = false;

  constructor(python) {
    this.#python = python;
    this.#handle = python.globals.get("handle");
  }

  get database() {
    return this.#python.FS.readFile(DATABASE);
  }

  /** Puts `database`, or a new one, in place of the file in memory. True if it had to be migrated. */
  load(database) {
    if (this.#started) this.#python.runPython("connections.close_all()");
    this.#python.FS.writeFile(DATABASE, database ?? new Uint8Array());
    const migrated = this.#python.runPython(`bridge.start("${DATABASE}")`);
    this.#started = true;
    return migrated;
  }

  handle({ method, address, headers, body }) {
    const result = this.#handle(method, address, JSON.stringify(headers), body);
    try {
      const [status, pairs, content, wrote] = result.toJs();
      return { status, headers: pairs, body: content, wrote };
    } finally {
      result.destroy();
    }
  }
}
