// "Check the shuffle": reads the server's account of a hand from the page, and says what the check finds.

import { fill } from "../rummy_site/text.js";
import { keptBefore } from "./kept-seeds.js";
import { findingsIn, joined } from "./shuffle-check.js";

const panel = document.getElementById("fairness");
const place = panel.querySelector(".findings");
const all = (selector) => [...panel.querySelectorAll(selector)];
const textOf = (name) => panel.querySelector(`[data-${name}]`).textContent;
const cardsIn = (selector) => all(`${selector} [data-card]`).map((card) => card.dataset.card);

// Whatever a person can see is read from where they see it.
function account() {
  const { decks, printedJokers, handSize } = panel.dataset;
  const seats = all("[data-dealt]").map((hand) => hand.dataset.dealt);
  const play = JSON.parse(panel.querySelector("#play").textContent);
  return {
    ...play,
    commitment: textOf("commitment"),
    seeds: { server: textOf("server-seed"), player: play.given ? joined(play.given) : textOf("player-seed") },
    decks: Number(decks),
    printedJokers: Number(printedJokers),
    handSize: Number(handSize),
    starter: Number(panel.querySelector("[data-starter]").dataset.starter),
    dealt: Object.fromEntries(seats.map((seat) => [seat, cardsIn(`[data-dealt="${seat}"]`)])),
    cut: cardsIn("[data-cut]")[0],
    open: cardsIn("[data-open]")[0],
    drawn: cardsIn("[data-drawn]"),
  };
}

function sentenceFor(finding) {
  const sentence = panel.querySelector("template").content.querySelector(`[data-finding=${finding.name}]`).cloneNode(true);
  sentence.textContent = fill(sentence.textContent, finding);
  return sentence;
}

function check() {
  const findings = findingsIn(account(), keptBefore(panel.dataset.game, panel.dataset.hand));
  place.replaceChildren(...findings.map(sentenceFor));
}

panel.querySelector("button").addEventListener("click", () => {
  check();
  place.scrollIntoView({ block: "nearest" });
});
if ("atOnce" in panel.dataset) check();
