// On any page that includes the outbox: show the waiting hands, and send them when possible.

import "./drafts.js";
import { drawOutbox } from "./outbox-view.js";
import * as outbox from "./outbox.js";
import { keepPadReady } from "./standby.js";

outbox.events.addEventListener("change", drawOutbox);
window.addEventListener("storage", drawOutbox);
document.addEventListener("htmx:afterSettle", drawOutbox);
window.addEventListener("online", outbox.send);
window.addEventListener("pageshow", ({ persisted }) => persisted && (drawOutbox(), outbox.send()));
document.addEventListener("visibilitychange", () => document.hidden || outbox.send());
window.addEventListener("beforeunload", (event) => {
  if (!outbox.isStored() && outbox.waiting().length > 0) event.preventDefault();
});

drawOutbox();
outbox.send();

const { entryUrl } = document.querySelector("[data-outbox]").dataset;
if (entryUrl && !document.querySelector("[data-pad]")) keepPadReady(entryUrl);
