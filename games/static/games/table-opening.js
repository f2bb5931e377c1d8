// The start of a hand: the toss, the deal, and the cut card turning.

import { animate, arrive, BACK, fly, isStill, launch, layFaceDown, placeOf, turnOver, wait } from "./table-motion.js";
import { cardSound, riffle } from "./table-sound.js";
import { byId, faceOf, say, showTurn, speak, table } from "./table-view.js";

const COIN = '<span class="coin"></span>';
const SETTLING = 300; // A slow phone is still drawing the page.
const [SPIN, HOP] = [550, 350];
const [DEALING, A_CARD] = [650, 280];
const CARDS_SEEN_DEALT = 3; // to each other seat. More would only blur.

/** Stylesheets hide what has not been dealt yet, by `data-stage`. */
export async function playOpening({ tossed, start, cut }, starter) {
  if (!isStill()) await wait(SETTLING);
  if (tossed && !isStill()) await toss(faceOf(starter));
  showTurn(starter);
  say(start);
  if (!isStill()) await deal();
  if (!isStill()) await turnUp();
  delete table.dataset.stage;
  speak(cut);
}

async function toss(winner) {
  const [pile, seat] = [placeOf(byId("closed-pile")), winner.getBoundingClientRect()];
  const coin = launch(COIN, pile, seat, HOP, { delay: SPIN });
  const inTheAir = (height, turns) => `translateY(${-height}em) rotateX(${turns}turn)`;
  animate(coin.firstElementChild, { transform: [inTheAir(0, 0), inTheAir(0.7, 1.5), inTheAir(0, 3)] }, SPIN, { easing: "linear" });
  await wait(SPIN + HOP);
  coin.remove();
}

async function deal() {
  const pile = placeOf(byId("closed-pile"));
  const fans = [...table.querySelectorAll(".fan")].map(placeOf);
  const own = [...table.querySelectorAll(".hand-card .card")].map((card) => [card, card.getBoundingClientRect()]);
  const backs = Array(CARDS_SEEN_DEALT).fill(fans).flat();
  table.dataset.stage = "deal";
  riffle();
  backs.forEach((fan, place) => fly(BACK, pile, fan, A_CARD, { delay: (DEALING * place) / backs.length, turn: place % 2 ? 6 : -6 }));
  own.forEach(([card, to], place) => arrive(card, pile, to, A_CARD, (DEALING * place) / own.length));
  await wait(DEALING + A_CARD);
}

async function turnUp() {
  const pile = placeOf(byId("closed-pile"));
  const heaps = [table.querySelector(".cut .heap"), byId("open-card")];
  const places = heaps.map(placeOf);
  table.dataset.stage = "cut";
  heaps.forEach((heap, number) => {
    layFaceDown(heap);
    arrive(heap.firstElementChild, pile, places[number], A_CARD);
  });
  await wait(A_CARD);
  for (const heap of heaps) {
    if (!isStill()) cardSound("snap");
    await turnOver(heap);
  }
}
