// The checker's page: keeps the picker, the typed form, the address and the result in step.

import { share } from "../rummy_site/share.js";
import { Coach } from "./coach.js";
import { Picker } from "./picker.js";
import { ResultPanel } from "./result.js";

// Long enough that the page doesn't move under a finger that is about to tap one more card.
const PAUSE_BEFORE_SCROLL_MS = 700;
const TOAST_MS = 3000;

const page = document.querySelector("[data-checker]");
const part = (name) => page.querySelector(`[data-${name}]`);
const picker = new Picker(part("picker"));
const panel = new ResultPanel(part("result-panel"));
const coach = new Coach(part("coach"));
let lastChange = -Infinity;
let scrollTimer;

function onChange() {
  const query = `${picker.query}&${page.dataset.rules}`;
  lastChange = performance.now();
  clearTimeout(scrollTimer);
  if (picker.complete) panel.load(query);
  else panel.clear();
  coach.clear();
  part("after").hidden = true;
  showMode(picker.state.mode);
  fillTypedForm();
  history.replaceState(null, "", `?${query}${picker.complete ? "" : "&draft=1"}`);
}

function showMode(mode) {
  for (const tab of page.querySelectorAll("[data-switch]")) {
    if (tab.dataset.switch === mode) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  part("finish").hidden = mode !== "show";
}

function fillTypedForm() {
  for (const name of ["mode", "wild", "cards", "finish"]) {
    part("typed").elements[name].value = picker.query.get(name) ?? "";
  }
}

// Changing the house rules half-way through a hand must not be answered with "too few cards".
function markDraft({ formData }) {
  const untouched = ["wild", "cards"].every((name) => formData.get(name) === (picker.query.get(name) ?? ""));
  if (untouched && !picker.complete && location.search.includes("draft=")) formData.set("draft", "1");
}

function onAnswer() {
  part("after").hidden = !part("link");
  if (part("link") && picker.state.mode === "count") coach.load(part("link").search);
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(revealAnswer, lastChange + PAUSE_BEFORE_SCROLL_MS - performance.now());
}

function revealAnswer() {
  const headline = part("headline");
  headline?.focus({ preventScroll: true });
  const besidePicker = part("result-panel").offsetLeft > part("picker").offsetLeft;
  // A complaint about typed cards is brought to the top too, so that the form shows beneath it.
  const block = !besidePicker && (headline || part("typing").open) ? "start" : "nearest";
  part("result-panel").scrollIntoView({ block });
}

function returnToPicker() {
  part("keys").querySelector('[tabindex="0"]').focus({ preventScroll: true });
  window.scrollTo({ top: 0, behavior: "instant" });
}

async function shareResult() {
  const text = part("headline").innerText.trim().replace(/\s*\n\s*/g, " · ");
  const outcome = await share({ text, url: part("link").href });
  part("toast").textContent = part("share").dataset[outcome] ?? "";
  setTimeout(() => part("toast").replaceChildren(), TOAST_MS);
}

part("picker").addEventListener("change", onChange);
page.addEventListener("result", onAnswer);
page.addEventListener("unreachable", onAnswer);
part("typed").addEventListener("formdata", markDraft);
part("share").addEventListener("click", shareResult);
part("edit").addEventListener("click", returnToPicker);
part("again").addEventListener("click", () => {
  picker.nextHand();
  returnToPicker();
});
for (const tab of page.querySelectorAll("[data-switch]")) {
  tab.addEventListener("click", (event) => {
    event.preventDefault();
    picker.switchTo(tab.dataset.switch);
  });
}

// The fold arrives open for browsers without JavaScript.
part("typing").open = "keepOpen" in part("typing").dataset;
if (part("answer").firstElementChild) {
  history.scrollRestoration = "manual";
  onAnswer();
}
