// A first game: a few words before the first move, then what to do next. The server chooses the moves.

import { stepsShown } from "./table-seen.js";
import { byId, say, showPrompt, speak, table } from "./table-view.js";

const { content, dataset: words } = byId("lesson");
const introduction = [...content.children];
const next = byId("lesson-next");
let latest;

function step({ state, hand }) {
  const { phase } = table.dataset;
  const { act, card, prompt } = state.lesson ?? {};
  if (stepsShown()) introduction.length = 0;
  if (phase === "playback") return { prompt: state.over ? "" : words.wait };
  if (phase !== "turn") return {};
  if (introduction.length) return { prompt: introduction[0].textContent, at: introduction[0].dataset.pointsAt, hasNext: true };
  if (act === "declare") return hand.isValidShow ? { prompt: words.declare, at: "[data-act=declare]" } : { prompt, at: "#lay-out" };
  if (act !== "discard") return { prompt, at: `[data-act=${act}]` };
  if (!hand.selected.length) return { prompt, card };
  if (hand.selected.join() === card) return { prompt: words.discard, at: "[data-act=discard]" };
  return { prompt: words.putBack, at: `.hand-card[aria-pressed=true]:not([data-code="${card}"])` };
}

function show() {
  const { prompt, at, card, hasNext } = step(latest);
  const pointed = card ? [latest.hand.spareButton(card)] : at ? table.querySelectorAll(at) : [];
  for (const element of table.querySelectorAll(".pointed-at")) element.classList.remove("pointed-at");
  for (const element of pointed) element.classList.add("pointed-at");
  if (prompt !== undefined) showPrompt(prompt);
  if (table.dataset.phase === "showdown") say(words.end);
  if (!hasNext && document.activeElement === next) byId("closed-pile").focus();
  next.hidden = !hasNext;
}

table.addEventListener("actions", ({ detail }) => {
  latest = detail;
  show();
});
next.addEventListener("click", () => {
  introduction.shift();
  show();
  speak(byId("prompt").textContent);
});
