// Sheets and games that live on the server: the network first, else a sheet's last known state.

import * as copies from "./sheet-copies.js";

const PATIENCE_MS = 2000;
// With nothing to show in its place, a slow page is better than none.
const LONG_PATIENCE_MS = 10000;
const DOWN = [502, 503, 504];
const STOP_POLLING = 286;
// No other page is ever kept. The sharing page, above all, shows the scorer's key.
const KEPT_PAGES = new Map([["", "sheet"], ["hands/new/", "entry"]]);

/** Answers a request for /sheets/ID/… or /play/ID/…. */
export async function serverRecord(event) {
  const { request } = event;
  const url = new URL(request.url);
  const [, kind, id, ...rest] = url.pathname.split("/");
  const asked = { request, url, kind, id, page: rest.join("/") };
  const answer = fetch(request);
  if (kind === "sheets") event.waitUntil(answer.then((reply) => keepUp(asked, reply)).catch(() => {}));
  if (request.mode !== "navigate") return answer;

  const live = answer.then((reply) => (DOWN.includes(reply.status) ? null : reply), () => null);
  const copy = kind === "sheets" ? await copies.copyOf(id) : null;
  const kept = await keptPage(asked, copy);
  return (await within(kept ? PATIENCE_MS : LONG_PATIENCE_MS, live)) ?? kept ?? (await notice(asked, copy)) ?? answer;
}

function keepUp({ request, url, id, page }, { status }) {
  if (!/^[0-9a-f]+$/.test(id) || status >= 500) return;
  if (status === STOP_POLLING) return copies.forget(id);
  if (page === "poll/" && status === 204) return copies.confirmVersion(id, url.searchParams.get("version"));
  if (page === "poll/" || request.method === "POST" || request.mode === "navigate") return copies.refresh(id);
}

async function keptPage({ request, url, page }, copy) {
  if (!copy || request.method !== "GET" || url.searchParams.has("before")) return null;
  const html = (await inLanguage(copy))[KEPT_PAGES.get(page)];
  const time = new Date(copy.checked).toISOString();
  return html ? asPage(html.replace('datetime=""', `datetime="${time}"`), copy) : null;
}

async function notice({ request, kind, id }, copy) {
  const notices = await copies.notices();
  if (!notices) return null;
  const sheetNotice = request.method === "POST" ? "change" : copy ? "page" : "sheet";
  const html = (await inLanguage(notices))[kind === "sheets" ? sheetNotice : "game"];
  return asPage(html.replace('href="#record"', `href="/${kind}/${encodeURIComponent(id)}/"`), notices);
}

async function inLanguage({ pages }) {
  return pages[await language()] ?? pages.en;
}

async function language() {
  return "en";
}

function asPage(html, { policy }) {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy, "Referrer-Policy": "same-origin" };
  return new Response(html, { headers });
}

function within(milliseconds, promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, milliseconds, null))]);
}
