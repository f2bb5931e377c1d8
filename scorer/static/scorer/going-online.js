// Carries a device's sheet to the server, by the steps in scorer/handover.py.

import { request } from "../rummy_site/request.js";
import { moveDrafts } from "./drafts.js";
import * as outbox from "./outbox.js";

const REACH_MS = 6000;
const UPLOAD_MS = 30000;

const { sheet, sheetUrl, handoverUrl, arrivalsUrl } = document.getElementById("going-online").dataset;
const button = document.getElementById("put-online");
const label = button.querySelector("[data-busy]");
const problem = document.getElementById("online-problem");

class Refusal extends Error {}

async function putOnline() {
  const { token } = await ask(arrivalsUrl, { timeout: REACH_MS });
  await outbox.sync();
  await outbox.sendFor(sheet);
  const { online, version, ...parcel } = await onDevice("leave");
  if (online) return online;
  await onServer("receive", parcel, token);
  await onDevice("hand_over", { version });
  const claimed = (await onServer("claim", parcel, token)).online;
  moveDrafts(sheet, claimed.id);
  await outbox.move(sheet, { sheet: claimed.id, url: claimed.save_hand, entryUrl: claimed.new_hand });
  await onDevice("arrive", { id: claimed.id });
  return claimed;
}

const onDevice = (step, fields) => ask(handoverUrl, { fields: { step, ...fields } });

function onServer(step, { key, file }, token) {
  const body = new FormData();
  body.set("step", step);
  body.set("key", key);
  body.set("file", new Blob([file]), "sheet.json");
  return ask(arrivalsUrl, { method: "POST", body, headers: { "X-CSRFToken": token }, timeout: UPLOAD_MS });
}

async function ask(url, options) {
  const { ok, status, json } = await request(url, options);
  if (status === 429) throw new Refusal(problem.dataset.tooFast);
  if (!ok || !json) throw new Error(`${url} answered ${status}`);
  if (json.problem) throw new Refusal(json.problem);
  return json;
}

async function recover(error) {
  const { online, stayed } = await onDevice("stay").catch(() => ({}));
  if (online) return location.replace(online.share);
  problem.textContent = error instanceof Refusal ? error.message : problem.dataset[stayed ? "stayed" : "unfinished"];
  problem.hidden = false;
}

async function onTap() {
  const words = label.textContent;
  label.textContent = label.dataset.busy;
  button.disabled = problem.hidden = true;
  try {
    location.replace((await putOnline()).share);
  } catch (error) {
    await recover(error);
    label.textContent = words;
    button.disabled = false;
    button.focus();
  }
}

button.addEventListener("click", onTap);
document.getElementById("keep-here")?.addEventListener("click", async () => {
  await onDevice("stay");
  location.replace(sheetUrl);
});
