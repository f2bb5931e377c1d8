// The turn clock. It counts only the seconds in which the person could have moved.

const TICK_MS = 250;
const HURRY_MS = 10000;

export class TurnClock {
  #dial;
  #allowed = 0;
  #left = 0;

  constructor(dial, { isRunning, onHurry, onTimeUp }) {
    this.#dial = dial;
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
    this.#dial.classList.toggle("hurry", this.#left <= HURRY_MS);
    this.#dial.style.setProperty("--left", this.#left / (this.#allowed || 1));
  }
}
