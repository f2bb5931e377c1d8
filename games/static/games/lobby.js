// The new game's form. A format brings its own prices, so the house rules are drawn again when it changes.

import { load, save } from "../rummy_site/storage.js";

const LAST_TABLE = "last-table";

const form = document.getElementById("new-game");
const rules = document.getElementById("table-rules");
let latestAsked = 0;
let formatChanged = false;

function draw(fresh) {
  if (formatChanged) rules.replaceChildren(...fresh.querySelectorAll("#prices, [data-house-rules]"));
  else document.getElementById("prices").textContent = fresh.getElementById("prices").textContent;
  formatChanged = false;
}

async function showPrices({ target }) {
  if (!target.matches("[name=format], [name=out_at], [data-house-rules] *")) return;
  formatChanged ||= !rules.contains(target);
  const asked = ++latestAsked;
  const query = new URLSearchParams(new FormData(form));
  for (const secret of ["csrfmiddlewaretoken", "idempotency_key"]) query.delete(secret);
  try {
    const page = await (await fetch(`${form.dataset.defaults}?${query}`)).text();
    if (asked !== latestAsked) return;
    const fresh = new DOMParser().parseFromString(page, "text/html");
    // The mark of rules that were changed here, and so are to be remembered.
    fresh.querySelector("[name=rules_shown]").value = form.elements.rules_shown.value;
    fresh.querySelector("details").open ||= rules.querySelector("details").open;
    draw(fresh);
  } catch {
    if (asked === latestAsked) document.getElementById("prices").textContent = "";
  }
}

const choices = [...form.querySelectorAll(".one-of input")];
const nameOf = ({ name, value }) => `${name}=${value}`;

// With the offline pack, the last game is on the phone, and a page from the server can't know it.
function offerLastTable() {
  const last = String(load(LAST_TABLE, "")).split("&");
  for (const choice of choices) if (!choice.checked && last.includes(nameOf(choice))) choice.click();
}

form.addEventListener("input", showPrices);
form.addEventListener("submit", () => save(LAST_TABLE, choices.filter(({ checked }) => checked).map(nameOf).join("&")));
if (navigator.serviceWorker?.controller) offerLastTable();
