// The picker in large print: a row of suits, and the keys of one suit at a time. picker_display.html offers it.

import { isChosen, showChoices } from "../rummy_site/display.js";
import { watchVoices } from "../rummy_site/voice.js";
import { setTabStop } from "./arrows.js";

export function offerLargePrint(root) {
  const keys = root.querySelector("[data-keys]");
  const tabs = [...root.querySelectorAll("[data-suit]")];
  const rows = [...keys.children];
  const joker = keys.querySelector(".face-joker").parentElement;
  let shown = 0;

  function draw() {
    const isLarge = isChosen("largePrint");
    root.classList.toggle("picker-large", isLarge);
    tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", at === shown));
    rows.forEach((row, at) => (row.hidden = isLarge && at !== shown));
    // The joker has no suit, so it comes with each.
    const row = rows[isLarge ? shown : 0];
    if (joker.parentElement !== row) row.append(joker);
    if (!keys.contains(document.activeElement)) setTabStop(keys);
  }

  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      shown = tabs.indexOf(tab);
      draw();
    });
  }
  document.addEventListener("display", draw);
  showFold();
}

// A keypad can bring the fold into a page whose own boxes were ticked long before.
function showFold() {
  const fold = document.querySelector("[data-picker-display]");
  watchVoices((hasVoice) => (fold.querySelector("[data-voice-choice]").hidden = !hasVoice));
  showChoices();
  fold.hidden = false;
}
