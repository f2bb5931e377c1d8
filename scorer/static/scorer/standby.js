// Keeps a copy of the keypad on the sheet's page, to open in place when there is no network.

import { request } from "../rummy_site/request.js";

const PATIENCE_MS = 2500;

export function keepPadReady(entryUrl) {
  const link = `a[href="${entryUrl}"]`;
  let copy = null;
  let opening = false;

  async function refresh() {
    const page = document.querySelector(link) && (await fetchPage(entryUrl));
    if (page?.querySelector("[data-pad]")) copy = await withAssets(page);
  }

  async function open(event) {
    if (!copy || !event.target.closest(link) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (opening) return;
    opening = true;
    if (navigator.onLine && (await fetchPage(entryUrl))) location.assign(entryUrl);
    else openInPlace(copy);
    opening = false;
  }

  document.addEventListener("click", open);
  document.addEventListener("sheet-changed", refresh);
  refresh();
}

async function fetchPage(url) {
  const { status, text } = await request(url, { timeout: PATIENCE_MS });
  return status && status < 500 ? new DOMParser().parseFromString(text, "text/html") : null;
}

// With no pad on the page, its styles match nothing and its script only waits.
async function withAssets(page) {
  if (!document.querySelector("[data-for-pad]")) document.head.append(...page.querySelectorAll("link[data-for-pad]"));
  try {
    await import(new URL(page.querySelector("script[data-for-pad]").getAttribute("src"), location.href));
  } catch {
    return null;
  }
  document.body.dataset.padReady = "";
  return page;
}

function openInPlace(page) {
  const form = document.querySelector("[data-new-hand]") ?? insertPad(page);
  form.querySelector(".pad-list").prepend(document.querySelector("[data-outbox]"));
  form.hidden = false;
  document.body.classList.add("pad-page");
}

function insertPad(page) {
  const form = document.importNode(page.querySelector("[data-new-hand]"), true);
  // The outbox's stylesheet is already loaded, and could not be fetched again.
  form.querySelectorAll("link, script[src], noscript").forEach((each) => each.remove());
  document.querySelector("[data-outbox]").remove();
  document.querySelector("main").append(form);
  form.querySelector("[data-back]").addEventListener("click", (event) => {
    event.preventDefault();
    closeInPlace(form);
  });
  document.dispatchEvent(new Event("pad-arrived"));
  return form;
}

// Following the link back would need the network.
function closeInPlace(form) {
  document.querySelector("main").prepend(form.querySelector("[data-outbox]"));
  form.hidden = true;
  document.body.classList.remove("pad-page");
}
