// Usage: node brotli.mjs FILE... Writes FILE.br beside each. Python has no Brotli of its own.

import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

// The two higher qualities take ten times as long.
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };

for (const file of process.argv.slice(2)) {
  writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file), { params }));
}
