// Draws what the server sends. Only card faces arrive as markup; every sentence stays text.

export const byId = (id) => document.getElementById(id);
export const table = byId("table");

const SPOKEN_LINES = 24;

export function showScene({ open, closed, turn, results }) {
  byId("open-cards").innerHTML = open.join("");
  byId("closed-count").textContent = closed;
  for (const seat of table.querySelectorAll("[data-seat]")) {
    const result = results[seat.dataset.seat];
    const hasTurn = Number(seat.dataset.seat) === turn;
    seat.classList.toggle("has-turn", hasTurn);
    seat.classList.toggle("won", result?.code === "won");
    seat.classList.toggle("sits-out", Boolean(result) && result.code !== "won");
    const state = seat.querySelector(":scope > .state");
    if (state) state.textContent = result?.name ?? (hasTurn ? state.dataset.turn : "");
  }
}

export function logStep({ sentence, face }) {
  byId("last-move").textContent = sentence;
  byId("moves").prepend(cardLine(sentence, face));
}

export function showPrompt(sentence) {
  byId("prompt").textContent = sentence;
}

export function speak(sentence) {
  const spoken = byId("spoken");
  spoken.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (spoken.children.length > SPOKEN_LINES) spoken.firstElementChild.remove();
}

/** One sentence over the table's talk, or none. */
export function showNotice(sentence = "", { canRetry = false } = {}) {
  byId("notice").hidden = !sentence;
  byId("notice").firstElementChild.textContent = sentence;
  byId("retry").hidden = !canRetry;
  if (canRetry) byId("retry").focus();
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

export function confirmDrop({ cost }) {
  byId("drop-cost").textContent = cost;
  return ask(byId("drop"));
}

export function confirmWrongShow({ message, faults }) {
  byId("wrong-show-cost").textContent = message;
  byId("faults").replaceChildren(...faults.map(({ sentence, faces }) => cardLine(sentence, faces)));
  return ask(byId("wrong-show"));
}

export const openDialog = () => document.querySelector("dialog[open]");

function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

function cardLine(sentence, faces) {
  const line = document.createElement("li");
  line.innerHTML = faces ?? "";
  line.prepend(Object.assign(document.createElement("span"), { textContent: sentence }));
  return line;
}
