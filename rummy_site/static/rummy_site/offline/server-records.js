// Sheets and games that live on the server: the network first, else a sheet's last known state.

import { language } from "./jar.js";
import { fromNetwork, hasNoServer, noteAnswer, within } from "./network.js";
import { openPack } from "./pack-cache.js";
import { routeOf } from "./routes.js";
import * as copies from "./sheet-copies.js";

// With nothing to show in its place, a slow page is better than none.
const LONG_PATIENCE_MS = 8000;
const STOP_POLLING = 286;
const STATIC_ADDRESSES = /"(\/static\/[^"<\s]+)"/g;

/** Answers a request for /sheets/ID/… or /play/ID/…. */
export async function serverRecord(event) {
  const { request } = event;
  const url = new URL(request.url);
  const [, kind, id] = url.pathname.split("/");
  const asked = { request, url, kind, id, route: routeOf(request) };
  const copy = kind === "sheets" && request.mode === "navigate" ? await copies.copyOf(id) : null;
  const html = await keptHtml(asked, copy);
  const answer = html ? fromNetwork(request) : fetch(request);
  event.waitUntil(answer.then((reply) => reply && keepUp(asked, reply)).catch(() => {}));
  if (html) return (await answer) ?? asPage(html, copy);
  const sheetNotice = request.method === "POST" ? "change" : copy ? "page" : "sheet";
  return orNotice(request, answer, kind === "sheets" ? sheetNotice : "game", `/${kind}/${encodeURIComponent(id)}/`);
}

/** Answers a request for a club's page, or for a spreadsheet's. An import may be slow, so a form is left to wait. */
export const serverOnly = ({ request }) => (request.method === "POST" ? fetch(request) : orNotice(request, fetch(request), "club"));

async function orNotice(request, answer, about, record) {
  if (request.mode !== "navigate") return answer;
  const live = answer.then((reply) => (hasNoServer(reply) ? null : reply), () => null);
  return (await within(LONG_PATIENCE_MS, live)) ?? (await notice(about, record)) ?? answer;
}

function keepUp({ request, url, kind, id, route }, { status }) {
  if (status >= 500) return;
  noteAnswer();
  if (kind !== "sheets" || !/^[0-9a-f]+$/.test(id)) return;
  if (status === STOP_POLLING) return copies.forget(id);
  if (route.isPoll && status === 204) return copies.confirmVersion(id, url.searchParams.get("version"));
  if (route.isPoll || request.method === "POST" || request.mode === "navigate") return copies.refresh(id);
}

async function keptHtml({ url, route }, copy) {
  if (!copy || !route.keptAs || url.searchParams.has("before")) return null;
  const html = (await inLanguage(copy))[route.keptAs];
  const time = new Date(copy.checked).toISOString();
  return html?.replace('datetime=""', `datetime="${time}"`);
}

async function notice(about, record) {
  const notices = await copies.notices();
  const html = notices && (await inLanguage(notices))[about];
  return html && asPage(html.replace('href="#record"', `href="${record}"`), notices);
}

async function inLanguage({ pages }) {
  return pages[await language()] ?? pages.en;
}

async function asPage(html, { policy }) {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy, "Referrer-Policy": "same-origin" };
  return new Response(await withPackedFiles(html), { headers });
}

// A copy and the pack can be of different releases, and only the pack's files are on the phone.
async function withPackedFiles(html) {
  const plain = (address) => address.replace(/\.[0-9a-f]{12}(?=\.\w+$)/, "");
  const addresses = (await (await openPack()).keys()).map(({ url }) => new URL(url).pathname);
  const packed = new Map(addresses.map((address) => [plain(address), address]));
  return html.replace(STATIC_ADDRESSES, (_, address) => `"${packed.get(plain(address)) ?? address}"`);
}
