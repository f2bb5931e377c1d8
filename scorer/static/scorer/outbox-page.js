// On any page that includes the outbox: show the waiting hands, and send them when possible.

import "./drafts.js";
import { drawOutbox } from "./outbox-view.js";
import * as outbox from "./outbox.js";
import { keepPadReady } from "./standby.js";

// A tab that was asleep may have missed the hands of another.
const send = () => outbox.sync().then(outbox.send);

outbox.events.addEventListener("change", drawOutbox);
window.addEventListener("online", send);
window.addEventListener("pageshow", ({ persisted }) => persisted && send());
document.addEventListener("visibilitychange", () => document.hidden || send());
window.addEventListener("beforeunload", (event) => {
  if (!outbox.isStored() && outbox.waiting().length > 0) event.preventDefault();
});

outbox.ready.then(drawOutbox).then(outbox.send);

const { entryUrl } = document.querySelector("[data-outbox]").dataset;
if (entryUrl && !document.querySelector("[data-pad]")) keepPadReady(entryUrl);
