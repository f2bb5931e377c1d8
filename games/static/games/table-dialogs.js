// The table's dialogs: opening and closing them, and those that ask before a costly move.

import { byId, cardLine, showDiscards } from "./table-view.js";

export const openDialog = () => document.querySelector("dialog[open]");

export function wireDialogs() {
  for (const button of document.querySelectorAll("[data-opens]")) {
    const dialog = byId(button.dataset.opens);
    button.addEventListener("click", () => {
      openDialog()?.close();
      dialog.showModal();
    });
    dialog.addEventListener("click", (event) => isOnBackdrop(event, dialog) && dialog.close());
  }
  byId("open-log").addEventListener("click", showDiscards);
}

function isOnBackdrop({ target, clientX: x, clientY: y }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

export function confirmDrop({ cost, out }) {
  byId("drop-cost").textContent = cost;
  Object.assign(byId("drop-out"), { textContent: out, hidden: !out });
  return ask(byId("drop"));
}

export function confirmWrongShow({ message, out, faults }) {
  byId("wrong-show-cost").textContent = `${message} ${out}`.trim();
  byId("faults").replaceChildren(...faults.map(({ sentence, faces }) => cardLine(sentence, faces)));
  return ask(byId("wrong-show"));
}

/** "declare", "discard", or nothing if it was only closed. */
export const askAboutWin = () => ask(byId("can-win"));

/** A question about a turn that has run out gets no answer. */
export function withdrawQuestion() {
  if (openDialog()?.matches("#drop, #wrong-show, #can-win")) openDialog().close();
}

function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}
