// How this browser's owner likes cards shown. Each choice is a checkbox with `data-display`, anywhere on a page.
// Four-colour suits hold on every page, as a class of <html>. The picker asks about the others.

import { load, save } from "./storage.js";

const STORE = "display";
let chosen = load(STORE, {});

export const isChosen = (name) => chosen[name] === true;

/** Brings the page in line with the choices. It fires "display" on the document. */
export function showChoices() {
  document.documentElement.classList.toggle("four-colours", isChosen("fourColours"));
  for (const box of document.querySelectorAll("[data-display]")) box.checked = isChosen(box.dataset.display);
  document.dispatchEvent(new Event("display"));
}

function choose({ target }) {
  if (!target.matches("[data-display]")) return;
  chosen = { ...chosen, [target.dataset.display]: target.checked };
  save(STORE, chosen);
  showChoices();
}

// Another tab may have chosen since, or a later page that Back has left.
function catchUp() {
  chosen = load(STORE, chosen);
  showChoices();
}

document.addEventListener("change", choose);
addEventListener("pageshow", catchUp);
addEventListener("storage", ({ key }) => key === STORE && catchUp());
showChoices();
