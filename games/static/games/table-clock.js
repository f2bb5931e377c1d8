// The turn clock. It counts only the seconds in which the person could have moved.

const TICK_MS = 250;
const HURRY_MS = 10000;

export class TurnClock {
  #ring;
  #dial;
  #allowed = 0;
  #left = 0;

  /** `ring` is a seat's face, which holds the dial. */
  constructor(ring, { isRunning, onHurry, onTimeUp }) {
    this.#ring = ring;
    this.#dial = ring.querySelector(".turn-clock");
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
    this.#dial.hidden = !this.#allowed;
    this.#dial.textContent = Math.ceil(this.#left / 1000);
    this.#ring.classList.toggle("hurry", this.#allowed > 0 && this.#left <= HURRY_MS);
    this.#ring.style.setProperty("--left", this.#allowed ? this.#left / this.#allowed : 1);
  }
}
