// The result of a day's deal: sharing it, and trying again.

import { share, showOutcome } from "../rummy_site/share.js";
import { noteTry, ownDay } from "./own-day.js";

const form = document.getElementById("try-again");
const day = form.elements.date.value;

if (day === ownDay()) noteTry(day);
else form.querySelector("[data-again]").remove();

document.querySelector("[data-share]")?.addEventListener("click", async ({ currentTarget }) => {
  // The lobby's address, since this page would show the cards and opens only here.
  const outcome = await share({ text: currentTarget.dataset.share, url: "/play/" });
  showOutcome(document.getElementById("daily-status"), outcome);
});
