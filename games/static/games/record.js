// Has the record's reviews worked out, a few hands a request. On a phone it adds the server's games.

import { request } from "../rummy_site/request.js";
import { showLocalTimes } from "../scorer/local-time.js";

const record = document.getElementById("record");
const { url, csrf } = record.dataset;
const lists = "onPhone" in record.dataset ? await import("../rummy_site/offline/lists.js") : null;

const post = (address, fields) => request(address, { fields: { csrfmiddlewaretoken: csrf, ...fields } });

/** Resolves to how much is still waiting, or to 0 if the request failed. */
async function update(fields) {
  const { ok, json } = await post(url, { server: lists?.serverRecord() ?? "", ...fields });
  if (ok && json?.html) show(json.html);
  return json?.waiting ?? 0;
}

// Only what has changed is replaced, so that a fold stays open and a tap or the focus is not lost.
function show(html) {
  const fresh = document.createRange().createContextualFragment(html);
  showLocalTimes(fresh);
  fresh.querySelector("#figures")?.toggleAttribute("open", Boolean(record.querySelector("#figures[open]")));
  patch(record, fresh);
}

function patch(shown, fresh) {
  if (shown.childNodes.length !== fresh.childNodes.length) return shown.replaceChildren(...fresh.childNodes);
  const parts = [...fresh.childNodes];
  [...shown.childNodes].forEach((part, at) => {
    if (part.cloneNode().isEqualNode(parts[at].cloneNode())) patch(part, parts[at]);
    else part.replaceWith(parts[at]);
  });
}

async function catchUpOnServer() {
  for (let waiting = true; waiting; ) {
    const { ok, json } = await post(url.replace(/^\/device/, ""), { work: 1 });
    if (!ok) return;
    waiting = json?.waiting;
  }
}

let waiting = Number(record.dataset.waiting);
if (lists?.serverRecord()) await update();
while (waiting) waiting = await update({ work: 1 });
if (lists) {
  const before = lists.serverRecord();
  if (before) await catchUpOnServer();
  await lists.renewServerLists();
  if (lists.serverRecord() !== before) await update();
}
