// The checker's page: keeps the picker, the typed form, the address and the result in step.
// Only a tap that asks for it scrolls the page, since a finger may be on its way to one more card.

import { loadFilesOf } from "./on-demand.js";
import { Picker } from "./picker.js";
import { ResultPanel } from "./result.js";
import { TypedForm } from "./typed-form.js";

const page = document.querySelector("[data-checker]");
const part = (name) => page.querySelector(`[data-${name}]`);
const picker = new Picker(part("picker"), new URLSearchParams(location.search));
const panel = new ResultPanel(part("result-panel"));
const typed = new TypedForm(part("typed"), picker, { onEdit: onTyping, onRead: updateAddress });
const handQuery = () => `${typed.query}${picker.complete && !typed.holdsCards ? "" : "&draft=1"}`;
let coach;

function onChange() {
  if (picker.complete || typed.holdsCards) panel.load(`${handQuery()}&${page.dataset.rules}`);
  else panel.clear();
  hideCoach();
  part("after").hidden = true;
  part("outcome").inert = false;
  typed.fill();
  showMode(picker.state.mode);
  updateAddress();
}

// The result stays where it is, faded, so that the field doesn't move while it is typed in.
function onTyping() {
  part("outcome").inert = true;
  picker.showAnswer();
  updateAddress();
}

function updateAddress() {
  history.replaceState(null, "", `?${handQuery()}&${page.dataset.rules}${part("borrowed") ? "&linked=1" : ""}`);
  if (part("borrowed")) part("borrowed").querySelector("a").search = handQuery();
}

function showMode(mode) {
  for (const tab of page.querySelectorAll("[data-switch]")) {
    if (tab.dataset.switch === mode) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  part("finish").hidden = mode !== "show" && !part("typed").elements.finish.value;
}

// Changing the house rules half-way through a hand must not be answered with "too few cards".
function describeHand({ formData }) {
  if (!typed.holdsCards) for (const [name, value] of picker.layout) formData.set(name, value);
  if (formData.has("use_rules") || part("house-rules").contains(document.activeElement)) formData.set("draft", "1");
  // "Check these cards", under their text, confirms a photo's cards as well.
  else ["photo", "doubts"].forEach((name) => formData.delete(name));
}

function onAnswer() {
  part("after").hidden = !part("link");
  // Ahead of the tap, since a browser shares only within one.
  if (part("link")) loadFilesOf(part("share"));
  if (part("link") && picker.state.mode === "count") offerCoach();
  if (!panel.isEmpty) picker.showAnswer(panel.shortAnswer, "why");
  if (!part("lacks-groups")) return;
  typed.keepThrough(() => picker.askForGroups());
  updateAddress();
}

function offerCoach() {
  hideCoach();
  Object.assign(part("coach-link"), { search: part("link").search, hidden: true });
  part("coach").hidden = false;
}

function hideCoach() {
  coach?.clear();
  Object.assign(part("coach"), { hidden: true, open: false });
}

async function askCoach({ target: fold }) {
  if (!fold.open) return;
  coach = await loadFilesOf(fold);
  if (!coach) part("coach-link").hidden = false;
  else if (fold.open && part("link")) coach.advise(part("link").search);
}

function returnToPicker() {
  part("keys").querySelector('[tabindex="0"]').focus({ preventScroll: true });
  window.scrollTo({ top: 0, behavior: "instant" });
}

function startAfresh() {
  typed.drop();
  onChange();
}

// The fold's label names the rules in force, so a choice can't be left behind in it unused.
function applyOnClosing({ target }) {
  if (!target.open && "pending" in target.dataset) part("typed").requestSubmit(part("use-rules"));
}

async function shareResult() {
  const text = part("headline").innerText.trim().replace(/\s*\n\s*/g, " · ");
  const url = part("link").href;
  const code = await loadFilesOf(part("share"));
  if (code) return code.showOutcome(part("toast"), await code.share({ text, url }));
  part("toast").textContent = part("toast").dataset.failed;
  setTimeout(() => part("toast").replaceChildren(), 3000);
}

part("picker").addEventListener("change", onChange);
page.addEventListener("result", onAnswer);
page.addEventListener("unreachable", onAnswer);
part("typed").addEventListener("formdata", describeHand);
part("house-rules").addEventListener("toggle", applyOnClosing);
part("short-answer").addEventListener("click", () => panel.reveal());
part("coach").addEventListener("toggle", askCoach);
part("share").addEventListener("click", shareResult);
part("edit").addEventListener("click", returnToPicker);
part("again").addEventListener("click", () => {
  picker.nextHand();
  startAfresh();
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
if (!panel.isEmpty) {
  history.scrollRestoration = "manual";
  onAnswer();
  if (part("headline")) panel.reveal();
}
