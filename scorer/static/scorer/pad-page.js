// Starts the keypad. A new hand goes through the outbox; a correction is a plain POST.

import { ready } from "./drafts.js";
import { sendMyCount } from "./my-count.js";
import { enterNewHands } from "./new-hand.js";
import { Pad } from "./pad.js";

function start() {
  const root = document.querySelector("[data-pad]");
  const pad = new Pad(root);
  const form = root.closest("form");
  if ("newHand" in form.dataset) enterNewHands(form, pad);
  else if ("myCount" in form.dataset) sendMyCount(form, pad);
  else correctHand(form, pad);
  takeEarlyTaps(pad);
}

function correctHand(form, pad) {
  pad.preview();
  form.addEventListener("submit", (event) => {
    if (event.submitter?.matches("[data-save]") && !pad.mayLeaveCardsUnused()) event.preventDefault();
  });
}

// An early Save must not send scores that were restored just now, which nobody has seen.
function takeEarlyTaps(pad) {
  document.dispatchEvent(new CustomEvent("pad-ready", { detail: { maySave: pad.isEmpty } }));
}

ready.then(start);
