// The player's seed is made only here, on a page that already holds the server's commitment.

import { seedFor } from "./kept-seeds.js";

const form = document.getElementById("deal");

if (form) {
  const { game, hand, commitment } = form.dataset;
  let seed;
  form.addEventListener("formdata", ({ formData }) => {
    seed ??= seedFor(game, hand, commitment);
    formData.set("seed", seed);
  });
  if ("atOnce" in form.dataset) form.submit();
}
