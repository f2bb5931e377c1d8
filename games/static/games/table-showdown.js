// The end of a hand: each hand turns over, and its points fly to whoever gets them.

import { write } from "../rummy_site/text.js";
import { animate, fly, isStill, layFaceDown, turnOver, wait } from "./table-motion.js";
import { cardSound, chime } from "./table-sound.js";
import { byId, faceOf, isOwn, seatOf, showPrompt, speak } from "./table-view.js";

const [LOOK, POINTS_FLIGHT, POINTS_GAP, CHEER] = [140, 650, 130, 1300];
const PETALS = 18;

/** The buttons work from the start. `headline` is the hand's, and gives way to the match's at the end. */
export async function playShowdown(markup, headline) {
  showPrompt(headline);
  speak(headline);
  const panel = byId("showdown");
  panel.innerHTML = markup;
  panel.hidden = false;
  const hands = [...panel.querySelectorAll("[data-of]")];
  if (!isStill()) await turnHandsOver(hands);
  if (!isStill()) await Promise.all(hands.filter((hand) => hand.dataset.pays).map(flyPoints));
  for (const { dataset } of hands) showTotal(dataset);
  const winner = hands.find((hand) => hand.dataset.result === "won")?.dataset.of;
  if (isOwn(winner)) cheer(faceOf(winner).getBoundingClientRect().width);
  const { match } = panel.firstElementChild.dataset;
  if (!match) return;
  write(byId("last-move"), headline);
  showPrompt(match);
  speak(match);
}

async function turnHandsOver(hands) {
  for (const hand of hands) {
    hand.classList.add("unturned");
    layFaceDown(hand);
  }
  for (const hand of hands) {
    if (!isStill()) hand.scrollIntoView({ block: "nearest", behavior: "smooth" });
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

function showTotal({ of: seat, total, out }) {
  if (out) seatOf(seat).querySelector(".state").textContent = out;
  const figure = seatOf(seat).querySelector(".total b");
  if (figure.textContent !== total) animate(figure.parentElement, { scale: [1, 1.4, 1] }, POINTS_FLIGHT / 2);
  figure.textContent = total;
}

function cheer(size) {
  const { x, y, width, height } = byId("prompt").getBoundingClientRect();
  const around = (across, down) => new DOMRect(x + (width - size) / 2 + across, y + (height - size) / 2 + down, size, size);
  chime("win");
  for (let petal = 0; petal < PETALS; petal++) {
    const [angle, reach] = [(2 * Math.PI * petal) / PETALS, size * (petal % 2 ? 2.4 : 3.8)];
    fly('<span class="petal"></span>', around(0, 0), around(reach * Math.cos(angle), reach * Math.sin(angle)), CHEER, { turn: 60 * petal, fades: true, easing: "ease-out" });
  }
}
