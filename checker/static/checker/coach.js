// Has htmx load the coach's advice into a fold under a counted hand, once that is opened.
// If that fails, the plain link to it shows.

import { onHtmxFailure } from "../rummy_site/request.js";

const VERDICT = "[data-coach-verdict]";

const fold = document.querySelector("[data-coach]");
const [link, advice, tooFast] = ["[data-coach-link]", "[data-coach-advice]", "[data-coach-waiting]"].map((part) => fold.querySelector(part));
const table = {}; // its size and the turn, which outlast the hand
let handQuery;
let retryTimer;

export function advise(query) {
  handQuery = query;
  if (!advice.firstElementChild) ask();
}

export function clear() {
  clearTimeout(retryTimer);
  htmx.trigger(advice, "htmx:abort");
  tooFast.hidden = true;
  advice.replaceChildren();
}

const ask = () => htmx.trigger(advice, "ask");

fold.addEventListener("change", ({ target }) => (table[target.name] = target.value), { capture: true });
advice.addEventListener("htmx:configRequest", ({ detail }) => {
  clearTimeout(retryTimer);
  link.search = `${handQuery}&${new URLSearchParams(table)}`;
  detail.path += link.search;
});
// Only the verdict is replaced, so that the control keeps the focus.
advice.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const verdict = advice.querySelector(VERDICT);
  if (verdict) Object.assign(detail, { target: verdict, selectOverride: `${VERDICT} > *` });
});
advice.addEventListener("htmx:afterSwap", () => (link.hidden = tooFast.hidden = true));
onHtmxFailure(advice, (wait) => {
  tooFast.hidden = !wait;
  link.hidden = Boolean(wait);
  if (wait) retryTimer = setTimeout(ask, wait);
  else advice.replaceChildren();
});
