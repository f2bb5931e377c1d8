// "Check the shuffle": holds the seeds and cards on the page against a shuffle done here.

import { keptBefore } from "./kept-seeds.js";
import { commitmentTo, newPack, shuffled } from "./shuffle.js";

const panel = document.getElementById("fairness");
const textOf = (name) => panel.querySelector(`[data-${name}]`).textContent;

async function dealMatches(serverSeed, playerSeed) {
  const { decks, printedJokers, handSize } = panel.dataset;
  const pack = await shuffled(newPack(Number(decks), Number(printedJokers)), serverSeed, playerSeed);
  // The page lists them as they came off the pack: each hand, the cut card, the open card.
  return [...panel.querySelectorAll("[data-dealt]")].every((part) => {
    const shown = [...part.querySelectorAll("[data-card]")].map((card) => card.dataset.card);
    const size = part.dataset.dealt === "hands" ? Number(handSize) : 1;
    return shown.join() === pack.splice(0, size).join();
  });
}

async function findings() {
  const [commitment, serverSeed, playerSeed] = ["commitment", "server-seed", "player-seed"].map(textOf);
  const kept = keptBefore(panel.dataset.game, panel.dataset.hand);
  const faults = [
    (await commitmentTo(serverSeed)) !== commitment && "broken-seal",
    kept && kept.commitment !== commitment && "other-commitment",
    kept && kept.seed !== playerSeed && "other-seed",
    !(await dealMatches(serverSeed, playerSeed)) && "other-cards",
  ].filter(Boolean);
  return faults.length ? faults : [kept ? "fair" : "nothing-kept"];
}

function report(names) {
  const sentences = panel.querySelector("template").content;
  const sentence = (name) => sentences.querySelector(`[data-finding=${name}]`).cloneNode(true);
  panel.querySelector(".findings").replaceChildren(...names.map(sentence));
}

if (panel && crypto.subtle) {
  const button = panel.querySelector("button");
  button.hidden = false;
  button.addEventListener("click", async () => report(await findings()));
} else if (panel) {
  report(["no-crypto"]);
}
