// Plays moves out one after another, with a card travelling between a seat and a pile.

import { BACK, fly, isHurried, isStill, placeOf, wait } from "./table-motion.js";
import { cardSound, riffle } from "./table-sound.js";
import { byId, faceOf, isOwn, liftOpenCard, showStep, speak } from "./table-view.js";

const [THINKING, FLIGHT] = [360, 440];
const RESHUFFLE = { cards: 5, gap: 70 };

export const pileFor = (act) => byId(act === "draw_closed" ? "closed-pile" : "open-pile");
export const isDraw = ({ act }) => act.startsWith("draw");

/** `onStep` hears of each step once it is on the table. */
export async function playSteps(steps, onStep) {
  for (const step of steps) {
    if (step.byComputer) await wait(THINKING);
    // The reader's own draw or discard travelled when it was chosen.
    if (!isOwn(step.seat) || !(isDraw(step) || step.act === "discard")) await travel(step);
    if (step.reshuffled) await reshuffle();
    showStep(step);
    speak(`${step.sentence} ${step.outcome}`.trim());
    onStep(step);
  }
}

async function travel(step) {
  if (isHurried()) return;
  const [pile, seat] = [pileFor(step.act), faceOf(step.seat)].map(placeOf);
  if (step.act === "draw_open") liftOpenCard();
  if (isDraw(step)) {
    cardSound("slide");
    await fly(step.face ?? BACK, pile, seat, FLIGHT);
  } else if (step.face) {
    await fly(step.face, seat, pile, FLIGHT, { turn: -25, easing: "ease-out" });
    cardSound("snap");
  }
}

async function reshuffle() {
  if (isStill()) return;
  const [open, closed] = ["open-pile", "closed-pile"].map((id) => placeOf(byId(id)));
  riffle();
  await Promise.all(Array.from({ length: RESHUFFLE.cards }, (_, card) => fly(BACK, open, closed, FLIGHT, { delay: card * RESHUFFLE.gap })));
}
