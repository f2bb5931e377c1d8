// Where each group and card lies, at the card width and overlap that best fit the box. Groups wrap like
// words, and one too long for a line wraps inside itself. hand.css marks the sizes known here with "fit".

const WIDEST = 116;
const NARROWEST = 20;
const STEPS = [0.9, 0.8, 0.72, 0.65, 0.58, 0.52]; // under 0.52 a card's rank would be covered
const HEIGHT = 1.4;
const HEADROOM = 0.18; // for a raised card
const LABEL = 26;
const GAP = 8;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const heightOf = (row) => row[0].height;

/** Rows of groups. Only a group that is alone in its row can be more than one line high. */
function rowsOf(sizes, width, { card, step }) {
  const perLine = Math.max(1, Math.floor((width / card - 1) / step) + 1);
  const line = card * (HEIGHT + HEADROOM);
  const rows = [];
  let room = 0;
  for (const size of sizes) {
    const wanted = card * (1 + (size - 1) * step);
    if (wanted > room) {
      rows.push([]);
      room = width;
    }
    room -= wanted + GAP;
    const across = card * (1 + (Math.min(size, perLine) - 1) * step);
    rows.at(-1).push({ size, perLine, line, width: across, height: Math.ceil(size / perLine) * line + LABEL });
  }
  return rows;
}

function widestCard(sizes, width, height, step) {
  let [fits, tooWide] = [NARROWEST, WIDEST + 1];
  while (tooWide - fits > 1) {
    const card = (fits + tooWide) >> 1;
    if (sum(rowsOf(sizes, width, { card, step }).map(heightOf)) > height) tooWide = card;
    else fits = card;
  }
  return fits;
}

/** Weighs large faces against wide strips to tap. */
function bestFit(sizes, width, height) {
  const worth = ({ card, step }) => card * Math.cbrt(step);
  const fits = STEPS.map((step) => ({ step, card: widestCard(sizes, width, height, step) }));
  return fits.reduce((best, fit) => (worth(fit) > worth(best) ? fit : best));
}

/** Where each of these lengths starts, with what is left of `room` shared evenly around them. */
function spread(lengths, room, gap = 0) {
  const spare = Math.max(room - sum(lengths) - gap * (lengths.length - 1), 0) / (lengths.length + 1);
  return lengths.map((_, place) => Math.round(sum(lengths.slice(0, place)) + place * gap + (place + 1) * spare));
}

/** The width of a `card`, and the box of each of the `groups`. Its `cards` are placed from its corner. */
export function placed(sizes, width, height) {
  const { card, step } = bestFit(sizes, width, height);
  const rows = rowsOf(sizes, width, { card, step });
  const tops = spread(rows.map(heightOf), height);
  const groups = rows.flatMap((row, number) => {
    const lefts = spread(row.map((group) => group.width), width, GAP);
    return row.map(({ size, perLine, line, ...box }, place) => {
      const cardAt = (_, at) => ({ x: (at % perLine) * card * step, y: Math.floor(at / perLine) * line });
      return { ...box, x: lefts[place], y: tops[number], cards: Array.from({ length: size }, cardAt) };
    });
  });
  return { card, groups };
}
