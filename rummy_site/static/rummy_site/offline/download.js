// Fetches the pack into its cache. A second try asks only for the files that the first didn't finish.

import { markWhole, openPack } from "./pack-cache.js";
import { SCREENS } from "./screens.js";

const AT_ONCE = 4;
const STALLED_MS = 30000;

let running = null;
let tally = { done: 0, total: 0, failure: null };

/** `done` and `total` are bytes as transferred. `failure` is null, "network" or "full". */
export const progress = () => ({ saving: running !== null, ...tally });

export function download(pack) {
  running ??= fetchAll(pack)
    .catch((error) => {
      tally.failure = error.name === "QuotaExceededError" ? "full" : "network";
      throw error;
    })
    .finally(() => (running = null));
  return running;
}

async function fetchAll({ version, files }) {
  tally = { done: 0, total: files.reduce((sum, file) => sum + file.bytes, 0), failure: null };
  const cache = await openPack();
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = [];
  for (const file of files) {
    if (held.has(new URL(file.url, location).href)) tally.done += file.bytes;
    else wanted.push(file);
  }
  const lane = async () => {
    while (wanted.length > 0) await keep(cache, wanted.shift());
  };
  const failed = (await Promise.allSettled(Array.from({ length: AT_ONCE }, lane))).find(({ reason }) => reason);
  if (failed) throw failed.reason;
  await keepScreens(cache, version);
  await markWhole(cache);
}

async function keep(cache, file) {
  const response = (await unchangedCopy(file.url)) ?? (await fetchWhole(file));
  await cache.put(file.url, response);
}

// The screens come last and name their release, which shows that it didn't change meanwhile.
async function keepScreens(cache, version) {
  const response = await fetchWhole({ url: SCREENS, bytes: 0 });
  if ((await response.clone().json()).version !== version) throw new Error("The server has another release.");
  await cache.put(SCREENS, response);
}

async function unchangedCopy(url) {
  const copy = await caches.match(url, { ignoreVary: true });
  return copy?.headers.get("Cache-Control")?.includes("immutable") ? copy : null;
}

async function fetchWhole({ url, bytes }) {
  const stopper = new AbortController();
  let timer;
  let counted = 0;
  const advance = (share) => {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), STALLED_MS);
    tally.done += Math.round(bytes * share) - counted;
    counted = Math.round(bytes * share);
  };
  try {
    advance(0);
    const response = await fetch(url, { signal: stopper.signal, redirect: "error" });
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    const chunks = await read(response, (size) => advance(shareOf(size, bytes, response)));
    advance(1);
    return new Response(new Blob(chunks), { headers: response.headers });
  } finally {
    clearTimeout(timer);
  }
}

async function read(response, onSize) {
  const reader = response.body.getReader();
  const chunks = [];
  for (let size = 0, part; !(part = await reader.read()).done; ) {
    chunks.push(part.value);
    onSize((size += part.value.length));
  }
  return chunks;
}

// A compressed file arrives unpacked, at about three times its size on the wire.
function shareOf(size, bytes, response) {
  const expected = ["br", "gzip"].includes(response.headers.get("Content-Encoding")) ? bytes * 3 : bytes;
  return Math.min(size / (expected || 1), 1);
}
