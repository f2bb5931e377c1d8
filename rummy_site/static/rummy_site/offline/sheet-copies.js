// The last known state of this browser's server sheets, as rummy_site/offline/copies.py renders it.
//
// A copy is { stamp, version, policy, pages, checked }: `pages` is by language and then by name,
// and `checked` is when the server last said that the copy was current.

const CACHE = "server-sheets";
const INDEX = "/offline/sheets/";
const TIMEOUT_MS = 15000;
// Polls may come every two seconds, and the time is shown to the minute.
const RECHECK_MS = 20000;

const addressOf = (id) => `${INDEX}${id}/`;
const queues = new Map();

export const copyOf = (id) => read(addressOf(id));

/** The pages that say "this needs the network", shaped like a copy. */
export const notices = () => read(INDEX);

export const refresh = (id) => inTurn(id, () => download(id));

export const forget = (id) => inTurn(id, async () => (await caches.open(CACHE)).delete(addressOf(id)));

export const forgetAll = () => caches.delete(CACHE);

/** The server has just said that this is the sheet's version. */
export const confirmVersion = (id, version) => confirm(id, (copy) => String(copy.version) === version);

/** Brings every sheet that this browser has opened up to date, and forgets the deleted ones. */
export function refreshAll() {
  return inTurn(INDEX, async () => {
    const cache = await caches.open(CACHE);
    const kept = (await cache.keys()).map(({ url }) => new URL(url).pathname.split("/")[3]).filter(Boolean);
    const reply = await ask(INDEX);
    if (!reply.ok) return;
    const { stamps, ...pages } = await reply.json();
    await write(INDEX, pages);
    for (const id of new Set([...Object.keys(stamps), ...kept])) await confirm(id, (copy) => copy.stamp === stamps[id]);
  });
}

function confirm(id, isCurrent) {
  return inTurn(id, async () => {
    const copy = await copyOf(id);
    if (!copy || !isCurrent(copy)) await download(id);
    else if (Math.abs(Date.now() - copy.checked) > RECHECK_MS) await write(addressOf(id), copy);
  });
}

async function download(id) {
  const reply = await ask(addressOf(id));
  if (reply.ok) await write(addressOf(id), await reply.json());
  else if (reply.status === 404) await (await caches.open(CACHE)).delete(addressOf(id));
}

const ask = (address) => fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });

async function read(address) {
  const kept = await caches.match(address, { cacheName: CACHE });
  return kept ? kept.json() : null;
}

async function write(address, value) {
  await (await caches.open(CACHE)).put(address, Response.json({ ...value, checked: Date.now() }));
}

// In turn, so that a slow reply never overwrites a later one. A failure leaves the older copy,
// which still bears its own time.
function inTurn(name, job) {
  const done = (queues.get(name) ?? Promise.resolve()).then(job).catch(() => {});
  queues.set(name, done);
  return done;
}
