// Draws the waiting hands in templates/scorer/outbox.html, and takes the scorer's decisions.

import { forgetDraft } from "./drafts.js";
import * as outbox from "./outbox.js";

// A hand that is only waiting may already have arrived, so it can't be changed or discarded.
const CHOICES = {
  conflict: ["save", "change", "discard"],
  refused: ["change", "discard"],
  barred: ["retry", "discard"],
};

let drawn;

export function drawOutbox() {
  const root = document.querySelector("[data-outbox]");
  if (!root) return;
  const sheets = new Set(outbox.waiting().map((hand) => hand.sheet));
  const hands = [...sheets].flatMap((sheet) => outbox.waiting(sheet)).filter((hand) => hand.key !== root.dataset.onPad);
  const picture = JSON.stringify([hands, outbox.isStored()]);
  // A retry that changes nothing must not take the focus, or be read out again.
  if (picture === drawn && root.hidden === (hands.length === 0)) return;
  drawn = picture;
  root.hidden = hands.length === 0;
  root.querySelector("[data-waiting]").replaceChildren(...hands.map((hand) => notice(root, hand, hands)));
}

function notice(root, hand, hands) {
  const part = (name) => root.querySelector("template").content.querySelector(`[data-part="${name}"]`);
  const article = part("hand").cloneNode(true);
  const choices = CHOICES[hand.state] ?? [];
  const alike = choices.length > 0 ? [hand] : hands.filter(({ sheet, state }) => sheet === hand.sheet && state === hand.state);
  Object.assign(article.dataset, { state: hand.state, hand: hand.key });
  article.classList.add(choices.length > 0 ? "bad" : "warn");
  article.classList.toggle("joined", alike.includes(hands[hands.indexOf(hand) - 1]));
  article.querySelector("[data-title]").textContent = part(title(hand, alike.length)).textContent.replace("#", alike.length);
  article.querySelector("[data-reasons]").append(...reasons(hand).map((text) => element("li", text)));
  article.querySelector("[data-typed]").append(...hand.summary.map(({ name, says }) => element("bdi", `${name} ${says}`)));
  for (const button of article.querySelectorAll("[data-do]")) {
    if (choices.includes(button.dataset.do)) button.addEventListener("click", () => decide(button, hand));
    else button.remove();
  }
  return article;
}

function title(hand, count) {
  if (hand.state in CHOICES) return hand.state;
  if (!outbox.isStored()) return "unstored";
  if (outbox.waiting(hand.sheet)[0].key !== hand.key) return "behind";
  if (hand.onDevice) return "saving";
  return count > 1 ? "several" : "waiting";
}

function reasons({ state, reply, summary }) {
  if (state === "conflict") return reply.changes;
  if (state !== "refused") return [];
  return Object.entries(reply.problems).map(([player, sentence]) => {
    const name = summary.find(({ id }) => id === player)?.name;
    return name && !sentence.includes(name) ? `${name}: ${sentence}` : sentence;
  });
}

async function decide(button, { key, sheet, entryUrl }) {
  const { do: choice, confirm: question } = button.dataset;
  if (!outbox.find(key) || (question && !confirm(question))) return;
  if (choice === "change") {
    const taken = !document.dispatchEvent(new CustomEvent("change-hand", { detail: key, cancelable: true }));
    if (!taken) location.assign(`${entryUrl}?change=${key}`);
    return;
  }
  forgetDraft(`${sheet}:${key}`);
  if (choice === "save") outbox.acceptChanges(key);
  if (choice === "discard") outbox.remove(key);
  await outbox.retry(key);
}

function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}
