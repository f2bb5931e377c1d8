// Every pause and movement at the table. All follow the speed setting and reduced motion, and end at
// once on `skip`. Times are milliseconds at the normal speed. Only the compositor's properties are animated.

import { settings } from "./table-settings.js";

const NORMAL_PACE = 800;
const TURNING_OVER = 280;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const underWay = new Set(); // a way to end each
let skipping = false;

export const BACK = '<span class="card back"></span>';

const paced = (ms) => (skipping ? 0 : (ms * settings().pace) / NORMAL_PACE);

export const isHurried = () => !paced(1);
export const isStill = () => calm.matches || isHurried();

/** Until `resume`, nothing waits or moves. */
export function skip() {
  skipping = true;
  for (const end of underWay) end();
}

export function resume() {
  skipping = false;
}

export async function wait(ms) {
  if (!paced(ms)) return;
  let end;
  await new Promise((resolve) => {
    underWay.add((end = resolve));
    setTimeout(resolve, paced(ms));
  });
  underWay.delete(end);
}

/** Parts two pieces of work that would together hold up a frame. */
export async function nextFrame() {
  if (!isStill() && !document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

export function animate(element, frames, ms, { delay = 0, ...options } = {}) {
  if (isStill()) return;
  const animation = element.animate(frames, { duration: paced(ms), delay: paced(delay), easing: "ease-in-out", fill: "backwards", ...options });
  const end = () => animation.finish();
  underWay.add(end);
  animation.onfinish = animation.oncancel = () => underWay.delete(end);
}

/** Where an element's card lies, or else the element. */
export const placeOf = (holder) => (holder.querySelector(".card") ?? holder).getBoundingClientRect();

const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Sends `markup` from one place to another, where it stays until it is removed. Null if all is still. */
export function launch(markup, from, to, ms, { turn = 0, fades = false, ...options } = {}) {
  if (isStill()) return null;
  const flier = Object.assign(document.createElement("div"), { className: "flier", innerHTML: markup });
  const size = Math.max(from.width, to.width);
  flier.style.setProperty("--card", `${size}px`);
  const at = (place, degrees) => {
    const { x, y } = centreOf(place);
    return { transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${place.width / size})` };
  };
  document.getElementById("fliers").append(flier);
  animate(flier, [at(from, turn), ...(fades ? [{ opacity: 1, offset: 0.8 }] : []), { ...at(to, 0), opacity: fades ? 0 : 1 }], ms, { fill: "both", ...options });
  return flier;
}

export async function fly(markup, from, to, ms, options = {}) {
  const flier = launch(markup, from, to, ms, options);
  await wait(ms + (options.delay ?? 0));
  flier?.remove();
}

/** Measures a card for `arrive`. Its holder may be scaled. */
export function homeOf(card) {
  const to = card.getBoundingClientRect();
  return { card, to, scale: card.parentElement.getBoundingClientRect().width / card.parentElement.offsetWidth };
}

/** Brings in a card that already lies in its place, so that it can be tapped on its way. */
export function arrive({ card, to, scale }, from, ms) {
  const [start, end] = [from, to].map(centreOf);
  const away = `${(start.x - end.x) / scale}px ${(start.y - end.y) / scale}px`;
  animate(card, { translate: [away, "0 0"], scale: [from.width / to.width, 1] }, ms, { easing: "ease-out" });
}

export function layFaceDown(holder, isDown = true) {
  for (const card of holder.querySelectorAll("[data-card]")) card.classList.toggle("back", isDown);
}

/** Turns each holder's cards face up. */
export async function turnOver(...holders) {
  for (const holder of holders) animate(holder, { scale: ["1 1", "0 1", "1 1"] }, TURNING_OVER, { easing: "linear" });
  await wait(TURNING_OVER / 2);
  for (const holder of holders) layFaceDown(holder, false);
  await wait(TURNING_OVER / 2);
}
