// The Send and Copy buttons beside a link.

import { copy, share, showOutcome } from "../rummy_site/share.js";

const say = (outcome) => showOutcome(document.getElementById("link-status"), outcome);

document.addEventListener("click", async ({ target }) => {
  const wanted = target.closest("[data-share], [data-copy]")?.dataset;
  if (wanted?.share) say(await share({ url: wanted.share }));
  else if (wanted) say((await copy(wanted.copy)) ? "copied" : "failed");
  else if (target.matches("input[readonly]")) target.select();
});
