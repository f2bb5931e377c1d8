// Finds the card width and overlap at which every group fits the box. It follows hand.css, where
// groups wrap like words, and a group too long for one line wraps inside itself.

const WIDEST = 116;
const NARROWEST = 20;
const STEPS = [0.9, 0.8, 0.72, 0.65, 0.58, 0.52]; // under 0.52 a card's rank would be covered
const HEIGHT = 1.4;
const HEADROOM = 0.18; // for a raised card
const LABEL = 26;
const GAP = 8;

export const groupWidth = (size, { card, step }) => card * (1 + (size - 1) * step);

function heightNeeded(sizes, width, fit) {
  const line = fit.card * (HEIGHT + HEADROOM);
  const perLine = Math.max(1, Math.floor((width / fit.card - 1) / fit.step) + 1);
  let height = 0;
  let room = 0;
  for (const size of sizes) {
    const wanted = groupWidth(size, fit);
    if (wanted > room) {
      height += Math.ceil(size / perLine) * line + LABEL;
      room = width;
    }
    room -= wanted + GAP;
  }
  return height;
}

function widestCard(sizes, width, height, step) {
  let card = WIDEST;
  while (card > NARROWEST && heightNeeded(sizes, width, { card, step }) > height) card -= 1;
  return card;
}

/** Weighs large faces against wide strips to tap. */
export function bestFit(sizes, width, height) {
  const worth = ({ card, step }) => card * Math.cbrt(step);
  const fits = STEPS.map((step) => ({ step, card: widestCard(sizes, width - 1, height, step) }));
  return fits.reduce((best, fit) => (worth(fit) > worth(best) ? fit : best));
}
