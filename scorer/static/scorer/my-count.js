// A viewer's own count, on a keypad of one row. It is a draft until the server has it.

import { follow } from "../rummy_site/live.js";
import { request } from "../rummy_site/request.js";
import { forgetDraft, keepDraft, loadDraft } from "./drafts.js";
import { SentCounts } from "./sent-counts.js";

const TIMEOUT_MS = 8000;

export function sendMyCount(form, pad) {
  const { sheet, me, token, sheetUrl, failed, late } = form.dataset;
  const draftName = `${sheet}:count`;
  const counts = new SentCounts(form.querySelector("[data-sent-in]"), show);
  const hand = { player: me, break: counts.first.break };
  let isTouched = false;
  let isSending = false;

  function show({ wild, progress, isOpen }) {
    if (isSending) return;
    if (counts.isSameHand && isOpen) pad.takeIn({ wild, progress });
    else if (isTouched) pad.showSentIn({ notice: late });
    else leave();
  }

  function leave() {
    isSending = true;
    location.replace(sheetUrl);
  }

  async function send(fields) {
    if (isSending) return;
    isSending = pad.busy = true;
    const { json } = await request(form.getAttribute("action"), { fields: { ...fields, ...hand, csrfmiddlewaretoken: token }, timeout: TIMEOUT_MS });
    const problems = json?.problems ?? { hand: failed };
    if (Object.keys(problems).length === 0) {
      forgetDraft(draftName);
      return leave();
    }
    isSending = pad.busy = false;
    pad.showProblems(problems);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (pad.checkComplete()) send(pad.draft.typed);
  });
  form.querySelector("[data-withdraw]")?.addEventListener("click", () => send({ withdraw: 1 }));
  form.addEventListener("typed", () => {
    isTouched = true;
    keepDraft(draftName, { ...pad.draft, ...hand });
  });

  const draft = loadDraft(draftName);
  if (draft?.break === hand.break && draft.player === me) pad.restore(draft);
  isTouched = !pad.isEmpty;
  pad.preview();
  show(counts.latest);
  follow(document.getElementById("connection").dataset.events, (stamp) => counts.hear(stamp));
}
