// The new game's form offers the table that was last chosen.

import { load, save } from "../rummy_site/storage.js";

const LAST_TABLE = "last-table";

const form = document.getElementById("new-game");
const choices = [...form.querySelectorAll(".one-of input")];
const nameOf = ({ name, value }) => `${name}=${value}`;

// With the offline pack, the last game is on the phone, and a page from the server can't know it.
function offerLastTable() {
  const last = String(load(LAST_TABLE, "")).split("&");
  for (const choice of choices) if (!choice.checked && last.includes(nameOf(choice))) choice.click();
}

form.addEventListener("submit", () => save(LAST_TABLE, choices.filter(({ checked }) => checked).map(nameOf).join("&")));
if (navigator.serviceWorker?.controller) offerLastTable();
