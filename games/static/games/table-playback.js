// Plays moves out one after another, with a card flying between a seat and a pile.

import { settings } from "./table-settings.js";
import { byId, logStep, showScene, speak, table } from "./table-view.js";

export const PERSON = 0;

const OWN_FLIGHT_MS = 220;
const FLIGHT_SHARE = 0.55; // of a computer's move; the rest is the pause before it
const BACK = '<span class="card back"></span>';
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Playback {
  #skipping = false;
  #wake = () => {};

  /** `onStep` hears of each step once it is on the table. `own` is the person's card: { face, place }. */
  async play(steps, own, onStep) {
    this.#skipping = false;
    for (const step of steps) {
      if (step.seat === PERSON) await this.#fly(step, OWN_FLIGHT_MS, own);
      else {
        await this.pause(settings().pace * (1 - FLIGHT_SHARE));
        await this.#fly(step, settings().pace * FLIGHT_SHARE);
      }
      showScene(step.scene);
      logStep(step);
      speak(step.sentence);
      onStep(step);
    }
  }

  skip() {
    this.#skipping = true;
    this.#wake();
  }

  async pause(ms) {
    if (!ms || this.#skipping) return;
    await new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }

  async #fly(step, ms, own = {}) {
    const isDraw = step.act.startsWith("draw");
    if (!isDraw && !step.face) return this.pause(ms);
    if (step.act === "draw_open") byId("open-cards").lastElementChild?.remove();
    const pile = placeOf(byId(step.act === "draw_closed" ? "closed-pile" : "open-pile"));
    const seat = own.place ?? placeOf(table.querySelector(`[data-seat="${step.seat}"]`));
    const [from, to] = isDraw ? [pile, seat] : [seat, pile];
    const card = calm.matches || this.#skipping ? null : launch(step.face ?? own.face ?? BACK, from, to, ms);
    await this.pause(ms);
    card?.remove();
  }
}

const placeOf = (holder) => (holder.querySelector(".card") ?? holder).getBoundingClientRect();

function launch(face, from, to, duration) {
  const flier = Object.assign(document.createElement("div"), { className: "flier", innerHTML: face, ariaHidden: "true" });
  table.append(flier);
  const { width, height } = flier.getBoundingClientRect();
  const at = (place) => ({
    translate: `${place.x + (place.width - width) / 2}px ${place.y + (place.height - height) / 2}px`,
    scale: Math.min(place.width / width, 1.2),
  });
  flier.animate([at(from), at(to)], { duration, easing: "ease-in-out", fill: "both" });
  return flier;
}
