// The start of a hand: the toss, the deal, and the cut card turning.

import { animate, arrive, BACK, fly, homeOf, isStill, launch, layFaceDown, nextFrame, placeOf, turnOver, wait } from "./table-motion.js";
import { cardSound } from "./table-sound.js";
import { byId, faceOf, say, showTurn, speak, table } from "./table-view.js";

const COIN = '<span class="coin"></span>';
const SETTLING = 300; // A slow phone is still drawing the page.
const [SPIN, HOP] = [550, 350];
const [BETWEEN_CARDS, A_CARD] = [55, 240];

/** Stylesheets hide what has not been dealt yet, by `data-stage`. */
export async function playOpening({ tossed, start, cut }, starter) {
  if (!isStill()) await wait(SETTLING);
  if (tossed && !isStill()) await toss(faceOf(starter));
  showTurn(starter);
  say(start);
  if (!isStill()) await deal();
  if (!isStill()) await turnUp();
  delete table.dataset.stage;
  await nextFrame();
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
  const own = [...table.querySelectorAll(".hand-card .card")].map(homeOf);
  for (const [number, home] of own.entries()) {
    if (isStill()) return;
    home.card.parentElement.classList.add("dealt");
    arrive(home, pile, A_CARD);
    fly(BACK, pile, fans[number % fans.length], A_CARD, { turn: number % 2 ? 6 : -6 });
    cardSound("snap");
    await wait(BETWEEN_CARDS);
  }
  await wait(A_CARD);
}

async function turnUp() {
  const pile = placeOf(byId("closed-pile"));
  const heaps = [table.querySelector(".cut .heap"), byId("open-card")];
  const homes = heaps.map((heap) => homeOf(heap.firstElementChild));
  table.dataset.stage = "cut";
  for (const heap of heaps) layFaceDown(heap);
  for (const home of homes) arrive(home, pile, A_CARD);
  await wait(A_CARD);
  for (const heap of heaps) {
    if (!isStill()) cardSound("snap");
    await turnOver(heap);
  }
}
