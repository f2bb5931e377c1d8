// Steps through a hand. Each turn is fetched once, and the next one before it is wanted.

import "../rummy_site/in-place.js";
import { request } from "../rummy_site/request.js";

const TIMEOUT_MS = 10000;

const byId = (id) => document.getElementById(id);
const [replay, position, slider] = ["replay", "position", "slider"].map(byId);
const last = Number(slider.max);
const jumps = [...document.querySelectorAll("[data-turn]")];
const marked = jumps.map((jump) => Number(jump.dataset.turn));
const fetched = new Map();
let shown = slider.valueAsNumber;
let wanted = shown;
let loading = false;

/** Resolves to the turn's HTML, or to null if it could not be had. */
async function turnHtml(turn) {
  if (!fetched.has(turn)) fetched.set(turn, request(`${replay.dataset.url}?turn=${turn}`, { timeout: TIMEOUT_MS }));
  const { ok, text } = await fetched.get(turn);
  if (!ok) fetched.delete(turn);
  return ok ? text : null;
}

function draw(turn, html) {
  shown = turn;
  position.innerHTML = html;
  byId("spoken").textContent = position.querySelector(".told").textContent;
  history.replaceState(history.state, "", `?turn=${turn}#replay`);
}

function settle() {
  slider.value = shown;
  byId("earlier").setAttribute("aria-disabled", shown === 0);
  byId("later").setAttribute("aria-disabled", shown === last);
  if (shown < last) turnHtml(shown + 1);
}

/** One request at a time, so dragging the slider skips the turns that it passes. */
async function catchUp() {
  loading = true;
  while (shown !== wanted) {
    const turn = wanted;
    const html = await turnHtml(turn);
    byId("unreachable").hidden = html !== null;
    if (html === null) wanted = shown;
    else draw(turn, html);
  }
  loading = false;
  settle();
}

function go(turn) {
  wanted = Math.min(Math.max(turn, 0), last);
  if (!loading) catchUp();
}

/** The first step brings the table into view; later ones leave the reader where they are. */
function step(turn) {
  if (replay.getBoundingClientRect().top > innerHeight / 4) replay.scrollIntoView();
  go(turn);
}

function jumpTo(turn) {
  replay.scrollIntoView();
  go(turn);
}

byId("earlier").addEventListener("click", () => step(wanted - 1));
byId("later").addEventListener("click", () => step(wanted + 1));
byId("next-mark")?.addEventListener("click", () => {
  jumpTo(marked.find((turn) => turn > wanted) ?? marked[0]);
});
slider.addEventListener("input", () => step(slider.valueAsNumber));

for (const jump of jumps) {
  jump.addEventListener("click", (event) => {
    event.preventDefault();
    byId("later").focus({ preventScroll: true });
    jumpTo(Number(jump.dataset.turn));
  });
}

document.addEventListener("keydown", (event) => {
  const turn = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: last }[event.key];
  if (turn === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(turn);
});

settle();
