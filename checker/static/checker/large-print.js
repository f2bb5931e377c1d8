// The picker in large print: a row of suits, and the keys of one suit at a time. picker-display.js loads it.

import { isChosen } from "../rummy_site/display.js";
import { setTabStop } from "./arrows.js";

const offered = new WeakSet();

export function offerLargePrint(root) {
  if (offered.has(root)) return;
  offered.add(root);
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
  draw();
  // The picker's height has just changed, perhaps above an answer that was in view.
  if (document.activeElement !== document.body) document.activeElement.scrollIntoView({ block: "nearest", behavior: "instant" });
}
