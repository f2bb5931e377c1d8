// The Send and Copy buttons beside a link.

import { copy, share } from "../rummy_site/share.js";

const status = document.getElementById("link-status");
const SHOWN_FOR_MS = 3000;
let fading;

function say(outcome) {
  status.textContent = status.dataset[outcome] ?? "";
  clearTimeout(fading);
  fading = setTimeout(() => (status.textContent = ""), SHOWN_FOR_MS);
}

document.addEventListener("click", async ({ target }) => {
  const wanted = target.closest("[data-share], [data-copy]")?.dataset;
  if (wanted?.share) say(await share({ url: wanted.share }));
  else if (wanted) say((await copy(wanted.copy)) ? "copied" : "failed");
  else if (target.matches("input[readonly]")) target.select();
});
