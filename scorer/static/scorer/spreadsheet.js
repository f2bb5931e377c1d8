// A preview is the answer to a form, so a language switch comes back to an empty page. This refills it.

const STORE = `cells:${location.pathname}`;
const form = document.querySelector("[data-spreadsheet]");
const cells = form.elements.text;
let isImported = false;

cells.value ||= inSession((storage) => storage.getItem(STORE)) ?? "";
form.addEventListener("submit", ({ submitter }) => (isImported = submitter?.name === "confirm"));
addEventListener("pagehide", () => inSession((storage) => storage.setItem(STORE, isImported ? "" : cells.value)));
