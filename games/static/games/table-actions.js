// Which moves are on offer, and which one stands out. The table fires "actions" once they are shown.

import { write } from "../rummy_site/text.js";
import { settings } from "./table-settings.js";
import { byId, showPrompt, table } from "./table-view.js";

const page = table.dataset;
const buttonFor = (act) => table.querySelector(`[data-act="${act}"]`);

export const moveButtons = [...table.querySelectorAll("[data-act]")];

/** Why the move can't be made in this turn, if it can't. */
export function obstacleTo(act, state, hand) {
  const raiseOne = { discard: page.raiseOne, declare: page.raiseFinish }[act];
  return state.objections[act] ?? (hand.selected.length === 1 ? undefined : raiseOne);
}

/** A move in its button's words, for a button that sends it again. */
export function describe({ act, card }, hand) {
  const button = buttonFor(act);
  const name = button ? (button.querySelector(".pile-name") ?? button.firstChild).textContent : page.missed;
  return { name, face: card && hand.faceOf(card) };
}

export function showActions(state, hand) {
  const focused = table.querySelector(".table-actions > :focus-visible");
  const isTurn = ["turn", "sending"].includes(page.phase);
  const mustThrow = isTurn && Boolean(state.drawn);
  const canDeclare = mustThrow && settings().offerShow && Boolean(state.hand.show);
  const isReady = canDeclare && hand.isValidShow;
  for (const button of moveButtons) {
    button.ariaDisabled = !isTurn || Boolean(obstacleTo(button.dataset.act, state, hand));
    button.dataset.purpose = isTurn;
  }
  show(buttonFor("drop"), isTurn && !mustThrow);
  show(buttonFor("declare"), mustThrow && (isReady || !canDeclare));
  show(byId("lay-out"), canDeclare && !isReady);
  show(buttonFor("discard"), isTurn);
  show(byId("skip"), !isTurn && page.phase !== "waiting");
  buttonFor("declare").classList.toggle("primary", isReady);
  buttonFor("discard").classList.toggle("primary", mustThrow && !canDeclare && hand.selected.length === 1);
  if (byId("drop-price") && state.drop) write(byId("drop-price"), String(state.drop.price));
  if (page.phase === "waiting") showPrompt(state.prompt);
  if (isTurn && !state.lesson) showPrompt(isReady ? page.ready : canDeclare ? page.canDeclare : state.prompt);
  table.dispatchEvent(new CustomEvent("actions", { detail: { state, hand } }));
  // A hidden button would leave the keyboard's focus nowhere.
  if (focused?.hidden) (mustThrow ? buttonFor("declare") : byId("skip").hidden ? buttonFor("draw_closed") : byId("skip")).focus();
}

function show(button, isShown) {
  if (button && button.hidden === isShown) button.hidden = !isShown;
}
