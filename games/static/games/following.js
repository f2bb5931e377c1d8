// Keeps the waiting room, or the bar under a result, up to date, and goes to the table once it has moved on.

import { goTo } from "../rummy_site/detours.js";
import { follow } from "../rummy_site/live.js";
import { request } from "../rummy_site/request.js";
import { write } from "../rummy_site/text.js";
import { afterDeadline, TICK_MS } from "./table-clock.js";

const MOVED_ON = [286, 404];
const TIMEOUT_MS = 10000;

const part = () => document.getElementById("following");
let heard = null;
let endsAt;
let deadline;
let hasFailed = false;

const refresh = () => part().dispatchEvent(new Event("wake"));
const isBehind = () => heard?.version > Number(part().dataset.version);

function tick() {
  const timer = part().querySelector("[role=timer]");
  if (timer && part().dataset.left) write(timer, String(Math.max(Math.ceil((endsAt - performance.now()) / 1000), 0)));
}

// A guest's seed needs no tap: sitting down has said that they are ready.
async function sendSeed() {
  const holder = part().querySelector("[data-sends-itself]:not([data-sent])");
  if (!holder) return;
  holder.toggleAttribute("data-sent");
  const form = holder.querySelector("form");
  const { mayPass } = await request(form.action, { fields: new FormData(form), redirect: "manual", timeout: TIMEOUT_MS });
  hasFailed ||= mayPass;
}

function settle() {
  const { left } = part().dataset;
  clearTimeout(deadline);
  endsAt = performance.now() + 1000 * left;
  if (left) deadline = afterDeadline(left, refresh);
  tick();
  sendSeed();
  if (isBehind()) refresh();
}

const stop = follow(part().dataset.events, (stamp) => {
  heard = stamp;
  if (!stamp || hasFailed || isBehind()) refresh();
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!MOVED_ON.includes(detail.xhr.status)) return;
  detail.shouldSwap = detail.isError = false;
  stop();
  goTo(part().dataset.gameUrl);
});
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  hasFailed = !detail.successful;
  if (hasFailed) write(part().querySelector("[role=status]"), part().dataset.lost);
});
document.addEventListener("htmx:afterSettle", settle);
document.addEventListener("DOMContentLoaded", settle);
setInterval(tick, TICK_MS);
