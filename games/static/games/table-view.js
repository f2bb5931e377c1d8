// Draws what the server sends. Only card faces arrive as markup; every sentence stays text.

import { write } from "../rummy_site/text.js";

export const byId = (id) => document.getElementById(id);
export const table = byId("table");

const SPOKEN_LINES = 24;
const CARDS_SEEN_UNDER = 2;
const NEWS_MS = 6000;

const moves = []; // a sentence and a face for each, the latest first
let openPile = []; // faces, bottom first
let newsTimer;

export const seatOf = (seat) => table.querySelector(`[data-seat="${seat}"]`);
export const faceOf = (seat) => seatOf(seat).querySelector(".seat-face");
export const isOwn = (seat) => String(seat) === table.dataset.ownSeat;

export function showScene({ open, under, closed, turn, results }) {
  showOpenPile([...openPile.slice(0, under), ...open]);
  write(byId("closed-count"), String(closed));
  showTurn(turn, results);
}

function showOpenPile(faces) {
  if (faces.length === openPile.length && faces.at(-1) === openPile.at(-1)) return;
  openPile = faces;
  byId("open-card").innerHTML = faces.at(-1) ?? "";
  byId("open-pile").dataset.under = Math.min(faces.length - 1, CARDS_SEEN_UNDER);
}

/** While the open card is on its way to a hand. */
export const liftOpenCard = () => showOpenPile(openPile.slice(0, -1));

/** Only for the open dialog, since every card drawn costs a slow phone time. */
export function showDiscards() {
  byId("pile-spread").innerHTML = [...openPile].reverse().join("");
  byId("moves").replaceChildren(...moves.map((move) => cardLine(...move)));
}

export function showTurn(turn, results = {}) {
  table.classList.toggle("laid-down", table.dataset.ownSeat in results);
  for (const seat of table.querySelectorAll("[data-seat]")) {
    const result = results[seat.dataset.seat];
    const hasTurn = Number(seat.dataset.seat) === turn;
    const state = seat.querySelector(".state");
    const hasLeft = Boolean(result) && !["won", "lost"].includes(result.code);
    seat.classList.toggle("has-turn", hasTurn);
    seat.classList.toggle("won", result?.code === "won");
    seat.classList.toggle("sits-out", hasLeft);
    seat.setAttribute("aria-current", hasTurn);
    state.classList.toggle("bad", result?.code === "wrong_show");
    write(state, hasLeft ? result.name : "");
  }
}

export function showStep({ scene, sentence, outcome, face }) {
  showScene(scene);
  write(byId("last-move"), outcome || sentence);
  moves.unshift([`${sentence} ${outcome}`.trim(), face]);
  if (byId("log").open) showDiscards();
}

/** Something that has happened, other than a move. */
export function say(sentence) {
  write(byId("last-move"), sentence);
  speak(sentence);
}

export function showPrompt(sentence) {
  write(byId("prompt"), sentence);
}

export function speak(sentence) {
  const spoken = byId("spoken");
  spoken.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (spoken.children.length > SPOKEN_LINES) spoken.firstElementChild.remove();
}

/** One sentence over the table's talk, or none. With `retry`, { name, face }, a button offers that move again. */
export function showNotice(sentence = "", retry = null) {
  clearTimeout(newsTimer);
  byId("notice").hidden = !sentence;
  write(byId("notice").firstElementChild, sentence);
  byId("retry").hidden = !retry;
  if (!retry) return;
  byId("retry-move").innerHTML = retry.face ?? "";
  byId("retry-move").prepend(`${retry.name} `);
  byId("retry").focus();
}

/** A notice that asks for nothing, so it makes way for the talk again. */
export function showNews(sentence) {
  showNotice(sentence);
  newsTimer = setTimeout(showNotice, NEWS_MS);
}

/** What is special about this hand, if anything is. */
export function showNote(isShown) {
  if (byId("note")) byId("note").hidden = !isShown;
  if (byId("note") && isShown) speak(byId("note").textContent);
}

export function showHint({ act, move, reason, spoken }) {
  byId("hint-move").textContent = move;
  byId("hint-reason").textContent = reason;
  byId("hint-text").hidden = false;
  table.querySelector(`[data-act="${act}"]`).classList.add("hinted");
  speak(spoken);
}

export function clearHint() {
  byId("hint-text").hidden = true;
  table.querySelector(".hinted")?.classList.remove("hinted");
}

export function cardLine(sentence, faces) {
  const line = document.createElement("li");
  line.innerHTML = faces ?? "";
  line.prepend(Object.assign(document.createElement("span"), { textContent: sentence }));
  return line;
}
