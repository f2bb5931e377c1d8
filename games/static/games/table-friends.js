// A table of people: has the table ask for news when there is some, and sends what is no move.

import { follow } from "../rummy_site/live.js";
import { request } from "../rummy_site/request.js";
import { keptBefore } from "./kept-seeds.js";
import { findingsIn } from "./shuffle-check.js";
import { afterDeadline } from "./table-clock.js";
import { showPresence } from "./table-presence.js";
import { byId, say, showNews, showNotice, table } from "./table-view.js";

const TIMEOUT_MS = 10000;

const words = byId("friends").dataset;
const page = table.dataset;
let state;
let heard = null;
let isDue = false; // whatever the stream says
let deadline;
let isLost = false;

const own = () => state.presence.people[page.ownSeat];
const post = (url, fields) => request(url, { fields: { csrfmiddlewaretoken: page.csrf, ...fields }, timeout: TIMEOUT_MS, keepalive: true });

function askIfBehind() {
  if (isDue || heard?.version > state.version || heard?.touches > state.presence.touches) table.dispatchEvent(new Event("wake"));
}

function askNow() {
  isDue = true;
  askIfBehind();
}

async function tell(url, fields) {
  const { ok, mayPass } = await post(url, fields);
  if (!ok && mayPass) showNews(words.unsent);
  askNow();
}

function onState({ detail }) {
  const { presence } = (state = detail);
  isDue = false;
  clearTimeout(deadline);
  if (presence.clock.left !== null) deadline = afterDeadline(presence.clock.left, askNow);
  showPresence(presence);
  byId("for-the-host").hidden = !presence.mayHost;
  byId("end-between-hands").hidden = !state.over || presence.finished;
  byId("come-back").hidden = !own()?.away;
  // The last page's farewell may have arrived after this page was asked for.
  if (own()?.looking === false && !document.hidden) post(words.gestureUrl);
}

function onAsked({ detail: wasAnswered }) {
  // A move that waits to be sent again has its own notice.
  if (byId("retry").hidden && (isLost || !wasAnswered)) showNotice(wasAnswered ? "" : words.lost);
  isLost = !wasAnswered;
  if (!wasAnswered) return;
  // The clock is running, so the move is not left to wait for a tap.
  if (!byId("retry").hidden) byId("retry").click();
  askIfBehind();
}

function checkShuffle() {
  if (!own()) return;
  const [{ name }] = findingsIn(JSON.parse(byId("account").textContent), keptBefore(page.game, page.handNumber));
  if (name === "fair") say(words.fair);
  else if (name !== "nothing-kept") showNotice(name === "left-out" ? words.leftOut : words.unfair);
}

table.addEventListener("state", onState);
table.addEventListener("asked", onAsked);
table.addEventListener("unanswered", () => (isLost = true));
table.addEventListener("showdown", checkShuffle);
// Not at once: the table is in the middle of changing its phase.
table.addEventListener("actions", () => isLost || setTimeout(askIfBehind));
byId("come-back").addEventListener("click", () => tell(words.backUrl));
byId("reactions").addEventListener("submit", ({ submitter }) => submitter.value && tell(words.gestureUrl, { reaction: submitter.value }));
document.addEventListener("visibilitychange", () => document.hidden && own() && !state.over && post(words.gestureUrl, { hidden: "on" }));
table.addEventListener("state", () => follow(words.events, (stamp) => ((heard = stamp) && !isLost ? askIfBehind() : askNow())), { once: true });
