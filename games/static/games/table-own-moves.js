// The reader's own card on its way: dragged from a pile, arriving in the hand, or thrown.

import { Drag } from "./drag.js";
import { arrive, homeOf, isStill, launch, nextFrame, placeOf, wait } from "./table-motion.js";
import { pileFor } from "./table-playback.js";
import { cardSound } from "./table-sound.js";
import { table } from "./table-view.js";

const FLIGHT = 200;

/** `onDraw(act, { from, to })` hears where the card was let go, and its place in the hand. */
export function wirePileDrags(hand, onDraw) {
  const isOverHand = ({ y }) => y > table.querySelector(".table-talk").getBoundingClientRect().top;
  for (const pile of table.querySelectorAll(".pile[data-act]")) {
    new Drag(pile, {
      grab: () => (pile.ariaDisabled === "false" ? [pile.querySelector(".card.back, #open-card > *")] : []),
      aim: (point) => hand.aimAt(point),
      // A tap that slipped ends on the pile.
      drop: (point, from) => (isOverHand(point) || pile.contains(document.elementFromPoint(point.x, point.y))) && onDraw(pile.dataset.act, { from, to: hand.placeAt(point) }),
    });
  }
}

export async function bringIn(card, act, from) {
  card.parentElement.classList.add("elsewhere");
  await nextFrame();
  if (!isStill()) arrive(homeOf(card), from ?? placeOf(pileFor(act)), FLIGHT);
  card.parentElement.classList.remove("elsewhere");
  cardSound("slide");
}

/** Throws the card while the server is asked. It stays over the pile until the function given is called. */
export async function throwCard(card, from) {
  await nextFrame();
  const flier = isStill() ? null : launch(card.outerHTML, from ?? card.getBoundingClientRect(), placeOf(pileFor("discard")), FLIGHT, { easing: "ease-out" });
  flier?.firstElementChild.classList.remove("selected");
  card.parentElement.classList.toggle("elsewhere", Boolean(flier));
  if (flier) await wait(FLIGHT);
  cardSound("snap");
  return () => {
    card.parentElement.classList.remove("elsewhere");
    flier?.remove();
  };
}
