// Where carried cards would land, and the mark that shows it.

const REACH = 10; // how far outside a group still counts as in it, above and below
const PILE_REACH = 28; // a carried card rides above the finger

const within = (box, { x, y }, above = 0) =>
  x >= box.left && x <= box.right && y >= box.top - above && y <= box.bottom + above;

/** Among groups, being in the right row matters most. */
const distance = (box, { x, y }, upright = 4) =>
  Math.max(box.left - x, x - box.right, 0) + upright * Math.max(box.top - y, y - box.bottom, 0);

function nearest(boxes, point) {
  const distances = boxes.map((box) => distance(box, point));
  return distances.indexOf(Math.min(...distances));
}

/** The gap nearest to the point among these boxes, and where to draw it. */
function gapAmong(boxes, point) {
  const place = nearest(boxes, point);
  const { left, right, top, height } = boxes[place];
  const after = point.x > (left + right) / 2;
  return { gap: place + after, mark: { x: after ? right : left, top, height } };
}

/** The part of each card that its neighbour leaves in view. */
function strips(group) {
  const boxes = [...group.querySelectorAll(".hand-card")].map((card) => card.getBoundingClientRect());
  return boxes.map(({ left, right, top, bottom, height }, place) => {
    const next = boxes[place + 1];
    return { left, right: next?.left > left ? next.left : right, top, bottom, height };
  });
}

export class Targets {
  #view;
  #pile;
  #marker = Object.assign(document.createElement("div"), { className: "hand-marker" });

  constructor(view, openPile) {
    this.#view = view;
    this.#pile = openPile;
  }

  /**
   * In a group, a place in it; on bare felt or the Group button, a new group; elsewhere, nothing.
   * A `whole` group stays one, and a card that `mayThrow` can go to the open pile.
   */
  at(point, { whole = false, mayThrow = false } = {}) {
    const groups = [...this.#view.area.children];
    if (mayThrow && distance(this.#pile.getBoundingClientRect(), point, 1) <= PILE_REACH) return { pile: true };
    if (within(this.#view.tool("group").getBoundingClientRect(), point)) return { group: groups.length };
    if (!within(this.#view.area.getBoundingClientRect(), point, REACH)) return null;
    const boxes = groups.map((group) => group.getBoundingClientRect());
    const group = nearest(boxes, point);
    if (whole || !within(boxes[group], point, REACH)) {
      const { gap, mark } = gapAmong(boxes, point);
      return { group: gap, mark };
    }
    const { gap, mark } = gapAmong(strips(groups[group]), point);
    return { group, place: gap, mark };
  }

  show(target) {
    this.#pile.classList.toggle("aimed-at", Boolean(target?.pile));
    this.#view.tool("group").classList.toggle("aimed-at", Boolean(target && !target.pile && !target.mark));
    if (!target?.mark) return this.#marker.remove();
    const { x, top, height } = target.mark;
    Object.assign(this.#marker.style, { translate: `${x}px ${top}px`, height: `${height}px` });
    this.#marker.classList.toggle("new-group", target.place === undefined);
    document.body.append(this.#marker);
  }
}
