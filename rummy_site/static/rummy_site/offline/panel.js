// The "Save for offline" panel. Each part names the stages that show it in `data-when`.

import { withLocalDay } from "../../scorer/local-time.js";
import { remove, save, state } from "./client.js";
import { deviceLists, keepServerLists, shareLists, unshareLists } from "./lists.js";

const FAILURES = { network: "cut-off", full: "full", unsupported: "unsupported" };

const panel = document.getElementById("offline");
let saving;

export const saveNow = () => (saving ??= download().finally(() => (saving = null)));

async function download() {
  show("saving");
  showProgress({});
  keepServerLists();
  try {
    await showState(await save(showProgress));
    await shareLists();
  } catch ({ reason }) {
    show(FAILURES[reason] ?? "cut-off");
  }
}

async function removeNow() {
  await remove();
  document.getElementById("offline-removal").open = false;
  show("removed");
  unshareLists();
}

function show(...stages) {
  const hadFocus = panel.contains(document.activeElement);
  for (const part of panel.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").some((stage) => stages.includes(stage));
  }
  panel.hidden = false;
  // The button that was pressed has gone.
  if (hadFocus) panel.querySelector("h2").focus({ preventScroll: true });
}

function showProgress({ done, total }) {
  const share = total ? done / total : 0;
  panel.querySelector("progress").value = share;
  panel.querySelector("[data-percent]").textContent = `${Math.floor(share * 100)}%`;
}

async function showState({ status, persisted }) {
  if (status !== "ready" || persisted) return show(status);
  const sheets = [...((await deviceLists())?.querySelectorAll("li[data-export]") ?? [])];
  panel.querySelector("#offline-exports ul").replaceChildren(...sheets.map(exportRow));
  show(status, "evictable", sheets.length > 0 && "exports");
}

// No `download` attribute: with it, Chromium would go round the worker to the network.
function exportRow(sheet) {
  const textContent = ["strong", "time", ".names"].map((part) => sheet.querySelector(part).textContent).join(" · ");
  const row = document.createElement("li");
  row.append(Object.assign(document.createElement("a"), { href: withLocalDay(sheet.dataset.export), textContent }));
  return row;
}

document.getElementById("save-offline").addEventListener("click", saveNow);
document.getElementById("remove-offline")?.addEventListener("click", removeNow);
state().then((found) => saving ?? (found.status === "saving" ? saveNow() : showState(found)));
