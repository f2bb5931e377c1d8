// Messages from the worker to the open pages, where companion.js reads them.

export async function tellPages(message) {
  for (const page of await self.clients.matchAll()) page.postMessage(message);
}
