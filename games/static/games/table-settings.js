// The settings form is the one list of settings and their defaults. This browser remembers it.

import { load, save } from "../rummy_site/storage.js";

const STORE = "table-settings";
const form = document.getElementById("settings-form");
const inputs = [...form.querySelectorAll("input[name]")];
const isBox = ({ type }) => type === "checkbox";

const read = () => Object.fromEntries(inputs.map((input) => [input.name, isBox(input) ? input.checked : Number(form.elements[input.name].value)]));

/** By name: a checkbox's state, or the number on the chosen radio button. */
export const settings = () => chosen;

export const onSettingsChange = (listener) => form.addEventListener("change", listener);

// A first game fixes some settings, for itself alone.
const free = inputs.filter((input) => !input.matches(":disabled"));
const kept = load(STORE, {});
for (const input of free.filter(({ name }) => kept[name] !== undefined)) {
  if (isBox(input)) input.checked = kept[input.name];
  else form.elements[input.name].value = kept[input.name];
}
let chosen = read();

onSettingsChange(({ target: { name } }) => {
  chosen = read();
  save(STORE, { ...load(STORE, {}), [name]: chosen[name] });
});
