// Whoever has sat at a table before need not type their name again.

import { load, save } from "../rummy_site/storage.js";

const STORE = "own-name";
const field = document.getElementById("own-name");

field.value ||= load(STORE, "");
field.form.addEventListener("submit", () => save(STORE, field.value));
