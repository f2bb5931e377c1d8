// How much of this hand the browser has shown, so that a reload plays nothing twice.

import { forget, load, save } from "../rummy_site/storage.js";
import { isOwn, showStep, table } from "./table-view.js";

const { game, handNumber } = table.dataset;
const STORE = `table-seen:${game}`;
let shown = 0;

const kept = () => [load(STORE)].find((seen) => seen?.hand === handNumber);
const lastOwn = (steps) => steps.findLast(({ seat }) => isOwn(seat))?.number ?? 0;

export const stepsShown = () => shown;
export const hasSeenTheDeal = (steps) => Boolean(kept() || lastOwn(steps));
export const forgetSeen = () => forget(STORE);

export function markSeen(number) {
  shown = number;
  save(STORE, { hand: handNumber, steps: number });
}

/** Puts on the table at once what this browser, or the person anywhere, has seen. Returns the rest. */
export function showSeen(steps) {
  const upTo = Math.max(lastOwn(steps), kept()?.steps ?? 0);
  for (const step of steps.filter(({ number }) => number <= upTo)) {
    showStep(step);
    shown = step.number;
  }
  return steps.filter(({ number }) => number > shown);
}
