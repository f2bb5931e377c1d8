// The player's seed is made only here, on a page that already holds the server's commitment.

import "../rummy_site/in-place.js";
import { seedFor } from "./kept-seeds.js";

// Even where storage is blocked, a form that is sent again must say the same.
const seeds = new Map();

// On the document, since the table adds its form when a hand ends.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target.id !== "deal") return;
  const { game, hand, commitment } = target.dataset;
  if (!seeds.has(commitment)) seeds.set(commitment, seedFor(game, hand, commitment));
  formData.set("seed", seeds.get(commitment));
});

document.querySelector("#deal[data-at-once]")?.requestSubmit();
