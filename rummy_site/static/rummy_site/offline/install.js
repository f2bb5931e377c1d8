// On every page: an installed app saves the pack unasked, and a saved pack keeps the lists in step.

import { isInstalled } from "../browser-kind.js";

const workers = navigator.serviceWorker;
// Only a browser with a service worker needs it. Loading it also keeps that worker running.
const loadClient = () => import("./client.js");

async function saveUnasked() {
  if (document.getElementById("offline")) return (await import("./panel.js")).saveNow();
  // With no panel to report to, a failure waits for the app's next page to try again.
  await (await loadClient()).save().catch(() => {});
}

async function begin() {
  if (!isInstalled && !workers?.controller) {
    if (await workers?.getRegistration().catch(() => null)) loadClient();
    return;
  }
  const { state, wasRemoved } = await loadClient();
  const { status, persisted } = await state();
  // A browser that refused a mere tab may agree for an installed app.
  if (isInstalled && !persisted && location.pathname === "/") navigator.storage?.persist?.().catch(() => {});
  if (status === "ready") return (await import("./lists.js")).shareLists();
  if (isInstalled && ["absent", "saving"].includes(status) && !wasRemoved()) await saveUnasked();
}

addEventListener("appinstalled", saveUnasked);
begin();
