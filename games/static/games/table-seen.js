// How much of this hand the browser has shown, so that a reload plays nothing twice.

import { forget, load, save } from "../rummy_site/storage.js";
import { isOwn, showStep, table } from "./table-view.js";

const { game, handNumber } = table.dataset;
const STORE = `table-seen:${game}`;
const LONGEST_ROUND = 11; // steps: a discard, and five other seats' turns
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
export const showSeen = (steps) => showUpTo(Math.max(lastOwn(steps), kept()?.steps ?? 0), steps);

/** The same for all but the last round, since a table of people doesn't wait for a playback. */
export const showBacklog = (steps) => showUpTo((steps.at(-1)?.number ?? 0) - LONGEST_ROUND, steps);

export const isLongPast = (steps) => steps.length > LONGEST_ROUND;

function showUpTo(upTo, steps) {
  for (const step of steps.filter(({ number }) => shown < number && number <= upTo)) {
    showStep(step);
    shown = step.number;
  }
  return steps.filter(({ number }) => number > shown);
}
