// Loads a part of a page that most visits never use.

import { request } from "../rummy_site/request.js";

export const TIMEOUT_MS = 30000;
const loads = new Map();

/**
 * The element's `data-files` names a module, then all that it imports and its stylesheet.
 * Resolves to the module, or to null, after which the next call tries again.
 */
export function loadFilesOf({ dataset: { files } }) {
  const forget = () => {
    loads.delete(files);
    return null;
  };
  if (!loads.has(files)) loads.set(files, load(files.split(/\s+/)).catch(forget));
  return loads.get(files);
}

async function load(urls) {
  // A browser remembers a failed import until the page is left, so nothing is imported until all is in its cache.
  const replies = await Promise.all(urls.map((url) => request(url, { timeout: TIMEOUT_MS })));
  if (!replies.every(({ ok }) => ok)) throw new Error("A file is missing.");
  await Promise.all(urls.filter((url) => url.endsWith(".css")).map(addStylesheet));
  return import(urls[0]);
}

const addStylesheet = (href) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
