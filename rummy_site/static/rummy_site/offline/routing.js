// Who answers each request once the pack is saved: the device, the pack or the network.

import { fromDevice, isFromOwnPage } from "./device-pages.js";
import { chooseLanguage } from "./jar.js";
import { fromNetwork } from "./network.js";
import { fromPack, isSaved } from "./pack-cache.js";
import { routeOf } from "./routes.js";
import { serverOnly, serverRecord } from "./server-records.js";
import { refreshAll } from "./sheet-copies.js";

// A form that the server did get would be carried out twice, so it is given longer.
const FORM_PATIENCE_MS = 8000;

const ANSWERS = { fromDevice, playAgain, switchLanguage, staticFile, addSlash, networkOrDevice, serverRecord, serverOnly };

export function route(event) {
  const { request } = event;
  const answer = new URL(request.url).origin === location.origin && ANSWERS[routeOf(request).answer];
  if (answer) event.respondWith(isSaved().then((saved) => (saved ? answer(event) : fetch(request))));
}

async function staticFile({ request }) {
  return (await fromPack(request.url)) ?? fetch(request);
}

// As the server would, for an address that was typed.
function addSlash({ request }) {
  const { pathname, search } = new URL(request.url);
  return Response.redirect(`${pathname}/${search}`);
}

async function networkOrDevice(event) {
  const { request } = event;
  const asking = request.method === "POST" ? fromNetwork(request.clone(), FORM_PATIENCE_MS) : fromNetwork(request);
  const response = await asking;
  if (response && request.mode === "navigate" && routeOf(request).listsSheets) event.waitUntil(refreshAll());
  return response ?? fromDevice(event);
}

// The device has never heard of a game on the server, so the form describes its table as a new one.
async function playAgain(event) {
  const { headers } = event.request;
  return fromDevice(event, new Request("/play/", { method: "POST", headers, body: await event.request.arrayBuffer() }));
}

// The next page may come from the device before any page could pass on the server's cookie.
async function switchLanguage(event) {
  const { request } = event;
  const response = await fromNetwork(request.clone());
  if (!response) return fromDevice(event);
  const code = isFromOwnPage(request) && new URLSearchParams(await request.text()).get("language");
  if (code && /^[a-z]{2}$/.test(code)) await chooseLanguage(code);
  return response;
}
