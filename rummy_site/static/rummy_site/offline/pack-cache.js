// Each release's pack has a cache of its own, which counts as saved only once it is whole.

const PREFIX = "pack-";
const WHOLE = "/offline/whole";

let cacheName;
let saved;

export function usePack({ version }) {
  cacheName = PREFIX + version;
}

export const openPack = () => caches.open(cacheName);

export const fromPack = (url) => caches.match(url, { cacheName, ignoreVary: true });

export const isSaved = () => (saved ??= fromPack(WHOLE).then(Boolean, () => false));

export async function markWhole(cache) {
  await cache.put(WHOLE, new Response());
  saved = undefined;
}

export async function hasOlderPack() {
  const marks = (await otherPacks()).map((name) => caches.match(WHOLE, { cacheName: name }));
  return (await Promise.all(marks)).some(Boolean);
}

export async function removeOlderPacks() {
  for (const name of await otherPacks()) await caches.delete(name);
}

export async function removePacks() {
  await caches.delete(cacheName);
  saved = undefined;
  await removeOlderPacks();
}

const otherPacks = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheName);
