// What every form promises. A refusal is in view and has the focus. What was typed inside `data-keep`
// outlasts a reload, Back and the language switch. A form with `data-keep-place` comes back unmoved.

const STORE = `typed:${location.pathname}`;
// In order: the page's own choice, the field at fault, a sentence about the whole form.
const REFUSALS = ["[data-refusal]", "[aria-invalid=true]", ".errorlist, .error[role=alert], .notice[role=alert]"];

const keptFields = () => [...document.querySelectorAll("[data-keep] :is(input, select, textarea):not([type=hidden], [type=file])")];
const isTicked = (field) => ["radio", "checkbox"].includes(field.type);
const valueOf = (field) => (isTicked(field) ? field.checked : field.value);
const refusal = REFUSALS.map((kind) => [...document.querySelectorAll(kind)].find(isMeantToShow)).find(Boolean);
let submitter = null;
let edited = Boolean(refusal);

function isMeantToShow(element) {
  return !element.closest("[hidden]") && (element.matches("input, select, textarea") || element.textContent.trim());
}

function showRefusal() {
  for (let fold = refusal.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  if (!refusal.matches("input, select, textarea")) refusal.tabIndex = -1;
  refusal.focus({ preventScroll: true });
  refusal.scrollIntoView({ block: refusal.matches("[data-refusal]") ? "start" : "center", behavior: "instant" });
}

function leave() {
  const form = submitter?.form;
  const switching = form?.id === "language-switch";
  const fields = edited && (!form || switching) ? keptFields().map((field) => [field.name, valueOf(field)]) : [];
  const place = form && "keepPlace" in form.dataset ? scrollY : null;
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ fields, place, switching, search: location.search }));
  } catch {
    // Blocked storage keeps nothing.
  }
}

function takeStored() {
  try {
    const stored = JSON.parse(sessionStorage.getItem(STORE));
    sessionStorage.removeItem(STORE);
    return stored;
  } catch {
    return null;
  }
}

function refill(stored) {
  const fields = keptFields();
  if (String(fields.map(({ name }) => name)) !== String(stored.map(([name]) => name))) return;
  const changed = fields.filter((field, at) => valueOf(field) !== stored[at][1]);
  fields.forEach((field, at) => (field[isTicked(field) ? "checked" : "value"] = stored[at][1]));
  for (const field of changed) field.dispatchEvent(new Event("input", { bubbles: true }));
  edited = true;
}

// By now the page's own scripts are listening.
function arrive() {
  const stored = takeStored();
  const isReturn = stored?.switching || performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  if (stored && isReturn && stored.search === location.search) refill(stored.fields);
  if (refusal) showRefusal();
  else if (stored?.place) scrollTo({ top: stored.place, behavior: "instant" });
}

document.addEventListener("input", () => (edited = true));
document.addEventListener("submit", (event) => (submitter = event.submitter));
document.addEventListener("DOMContentLoaded", arrive);
addEventListener("pageshow", () => (submitter = null));
addEventListener("pagehide", leave);
