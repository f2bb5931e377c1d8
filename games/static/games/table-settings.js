// The settings form is the one list of settings and their defaults. This browser remembers it.

import { load, save } from "../rummy_site/storage.js";

const STORE = "table-settings";
const form = document.getElementById("settings-form");
const { pace, clock, warn, shortcuts } = form.elements;

export const settings = () => ({
  pace: Number(pace.value),
  clock: Number(clock.value),
  warn: warn.checked,
  shortcuts: shortcuts.checked,
});

export const onSettingsChange = (listener) => form.addEventListener("change", listener);

const kept = load(STORE, {});
for (const radios of [pace, clock]) radios.value = kept[radios[0].name];
for (const box of [warn, shortcuts]) box.checked = kept[box.name] ?? box.checked;
onSettingsChange(() => save(STORE, settings()));
