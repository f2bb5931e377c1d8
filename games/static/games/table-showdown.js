// The end of a hand: each hand turns over, and its points fly to whoever gets them.

import { animate, fly, isStill, layFaceDown, turnOver, wait } from "./table-motion.js";
import { cardSound, chime } from "./table-sound.js";
import { byId, faceOf, isOwn, seatOf } from "./table-view.js";

const [LOOK, POINTS_FLIGHT, POINTS_GAP, CHEER] = [140, 650, 130, 900];
const PETALS = 12;

/** The buttons work from the start. */
export async function playShowdown(markup) {
  const panel = byId("showdown");
  panel.innerHTML = markup;
  panel.hidden = false;
  const hands = [...panel.querySelectorAll("[data-of]")];
  if (!isStill()) await turnHandsOver(hands);
  if (!isStill()) await Promise.all(hands.filter((hand) => hand.dataset.pays).map(flyPoints));
  for (const { dataset } of hands) showTotal(dataset.of, dataset.total);
  const winner = hands.find((hand) => hand.dataset.result === "won")?.dataset.of;
  if (isOwn(winner)) cheer(faceOf(winner).getBoundingClientRect());
}

async function turnHandsOver(hands) {
  for (const hand of hands) {
    hand.classList.add("unturned");
    layFaceDown(hand);
  }
  for (const hand of hands) {
    await wait(LOOK);
    if (!isStill()) cardSound("snap");
    await turnOver(hand.querySelector(".shown-groups"));
    hand.classList.remove("unturned");
  }
}

function flyPoints(hand, place) {
  const points = hand.querySelector(".points");
  const from = points.getBoundingClientRect();
  const seat = faceOf(hand.dataset.pays).getBoundingClientRect();
  const to = new DOMRect(seat.x + (seat.width - from.width) / 2, seat.y, from.width, seat.height);
  return fly(`<span class="points">${points.firstElementChild.outerHTML}</span>`, from, to, POINTS_FLIGHT, { delay: place * POINTS_GAP });
}

function showTotal(seat, total) {
  const figure = seatOf(seat).querySelector(".total b");
  if (figure.textContent !== total) animate(figure.parentElement, { scale: [1, 1.4, 1] }, POINTS_FLIGHT / 2);
  figure.textContent = total;
}

function cheer(face) {
  chime("win");
  for (let petal = 0; petal < PETALS; petal++) {
    const [angle, reach] = [(2 * Math.PI * petal) / PETALS, face.width * (petal % 2 ? 1.3 : 1.9)];
    const to = new DOMRect(face.x + reach * Math.cos(angle), face.y + reach * Math.sin(angle), face.width, face.height);
    fly('<span class="petal"></span>', face, to, CHEER, { turn: 60 * petal, fades: true, easing: "ease-out" });
  }
}
