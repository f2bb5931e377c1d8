// Shows a hint: its sentences, and the move pointed at on the table.

import { byId, speak, table } from "./table-view.js";

export function showHint({ act, card, groups, move, reason, spoken }, hand) {
  if (card) hand.pointAt(card, groups);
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
