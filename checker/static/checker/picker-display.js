// The fold of picker_display.html. Large print and speech are each loaded once they are chosen.

import { isChosen, showChoices } from "../rummy_site/display.js";
import { loadFilesOf } from "./on-demand.js";

const fold = () => document.querySelector("[data-picker-display]");

export function offerDisplayChoices(root) {
  const loadChosen = async () => {
    (await load("largePrint"))?.offerLargePrint(root);
    load("speech");
  };
  document.addEventListener("display", loadChosen);
  addEventListener("online", loadChosen);
  window.speechSynthesis?.addEventListener?.("voiceschanged", offerSpeech);
  offerSpeech();
  // A keypad can bring the fold into a page whose own boxes were ticked long before.
  showChoices();
  fold().hidden = false;
}

/** Aloud, for whoever chose that. It cuts short what is being said, which a quick hand would leave behind. */
export async function speak(lines, { waitsItsTurn = false } = {}) {
  const code = await load("speech");
  if (!code?.voice()) return;
  if (!waitsItsTurn) code.speech.cancel();
  code.speak(lines);
}

async function load(choice) {
  const failure = fold().querySelector(`[data-not-loaded="${choice}"]`);
  const code = isChosen(choice) ? await loadFilesOf(failure) : null;
  failure.hidden = Boolean(code) || !isChosen(choice);
  if (!failure.hidden) fold().open = true;
  return code;
}

// Not by voice.js, which a first visit is spared.
function offerSpeech() {
  const isOurs = ({ lang }) => lang.split(/[-_]/)[0] === document.documentElement.lang;
  fold().querySelector("[data-voice-choice]").hidden = !window.speechSynthesis?.getVoices().some(isOurs);
}
