// The turn clock.

import { write } from "../rummy_site/text.js";

export const TICK_MS = 250;
export const HURRY_MS = 10000;
const AFTER_DEADLINE_MS = 150;

/** The first request after the server's deadline enforces it, so it must not come early. */
export const afterDeadline = (secondsLeft, ask) => setTimeout(ask, 1000 * secondsLeft + AFTER_DEADLINE_MS);

/** `ring` is a seat's face, which holds the dial. With nothing `allowed` it is put away. */
export function drawClock(ring, left, allowed) {
  const dial = ring.querySelector(".turn-clock");
  if (dial.hidden && !allowed) return;
  dial.hidden = !allowed;
  write(dial, String(Math.ceil(left / 1000)));
  ring.classList.toggle("hurry", allowed > 0 && left <= HURRY_MS);
  ring.style.setProperty("--left", allowed ? left / allowed : 1);
}

/** Against the computer. It counts only the seconds in which the person could have moved. */
export class TurnClock {
  #ring;
  #allowed = 0;
  #left = 0;

  constructor(ring, { isRunning, onHurry, onTimeUp }) {
    this.#ring = ring;
    setInterval(() => {
      if (this.#left <= 0 || document.hidden || !isRunning()) return;
      this.#left -= TICK_MS;
      this.#draw();
      if (this.#left === HURRY_MS) onHurry();
      if (this.#left === 0) onTimeUp();
    }, TICK_MS);
  }

  /** Starts a turn of this many seconds; 0 puts the clock away. */
  set(seconds) {
    this.#allowed = this.#left = seconds * 1000;
    this.#draw();
  }

  #draw() {
    drawClock(this.#ring, this.#left, this.#allowed);
  }
}
