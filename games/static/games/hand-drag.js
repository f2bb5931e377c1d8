// Dragging a card, or a whole group by its label, with a finger or a mouse.

const SLIP = 12; // pixels that a tap may wander
const REACH = 10; // how far outside a group still counts as in it, above and below

const within = (box, { x, y }, above = 0) =>
  x >= box.left && x <= box.right && y >= box.top - above && y <= box.bottom + above;

const distance = (box, { x, y }) =>
  Math.max(box.left - x, x - box.right, 0) + 4 * Math.max(box.top - y, y - box.bottom, 0);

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

export class Drag {
  #view;
  #hand;
  #press = null;
  #ghost = null;
  #marker = Object.assign(document.createElement("div"), { className: "hand-marker" });
  #justDragged = false;

  /** `hand` gives `carried(element)`, the cards that a press there picks up, and `drop(cards, to)`. */
  constructor(view, hand) {
    this.#view = view;
    this.#hand = hand;
    view.area.addEventListener("pointerdown", (event) => this.#down(event));
    view.area.addEventListener("click", (event) => this.#swallowClick(event), true);
    // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    view.area.addEventListener("touchmove", (event) => this.#ghost && event.preventDefault(), { passive: false });
    const ofPress = (handle) => (event) => event.pointerId === this.#press?.id && handle(event);
    addEventListener("pointermove", ofPress((event) => this.#move(event)));
    addEventListener("pointerup", ofPress((event) => this.#up(event)));
    addEventListener("pointercancel", ofPress(() => this.cancel()));
  }

  cancel() {
    for (const card of this.#press?.cards ?? []) this.#view.buttonOf(card).classList.remove("carried");
    this.#ghost?.remove();
    this.#point(null);
    this.#press = this.#ghost = null;
  }

  #down(event) {
    if (!event.isPrimary || event.button) return;
    this.cancel();
    this.#justDragged = false;
    const cards = this.#hand.carried(event.target);
    const whole = !this.#view.cardAt(event.target);
    if (cards.length) this.#press = { id: event.pointerId, x: event.x, y: event.y, cards, whole };
  }

  #move(event) {
    if (!this.#ghost && Math.hypot(event.x - this.#press.x, event.y - this.#press.y) < SLIP) return;
    this.#ghost ??= this.#lift();
    this.#ghost.style.translate = `${event.x}px ${event.y}px`;
    this.#point(this.#target(event));
  }

  #up(event) {
    const { cards } = this.#press;
    const target = this.#ghost && this.#target(event);
    this.#justDragged = Boolean(this.#ghost);
    this.cancel();
    if (target) this.#hand.drop(cards, target);
  }

  // A mouse drag ends in a click. One from the keyboard has no `detail`.
  #swallowClick(event) {
    if (this.#justDragged && event.detail) event.stopPropagation();
  }

  #lift() {
    const ghost = Object.assign(document.createElement("div"), { className: "hand-ghost cards tight", ariaHidden: "true" });
    ghost.style.setProperty("--card", this.#view.area.style.getPropertyValue("--card"));
    for (const button of this.#press.cards.map((card) => this.#view.buttonOf(card))) {
      ghost.append(button.firstElementChild.cloneNode(true));
      button.classList.add("carried");
    }
    return document.body.appendChild(ghost);
  }

  /** In a group, a place in it; on bare felt or the Group button, a new group; elsewhere, nothing. */
  #target(point) {
    const groups = [...this.#view.area.children];
    if (within(this.#view.tool("group").getBoundingClientRect(), point)) return { group: groups.length };
    if (!within(this.#view.area.getBoundingClientRect(), point, REACH)) return null;
    const boxes = groups.map((group) => group.getBoundingClientRect());
    const group = nearest(boxes, point);
    if (this.#press.whole || !within(boxes[group], point, REACH)) {
      const { gap, mark } = gapAmong(boxes, point);
      return { group: gap, mark };
    }
    const { gap, mark } = gapAmong(strips(groups[group]), point);
    return { group, place: gap, mark };
  }

  #point(target) {
    this.#view.tool("group").classList.toggle("primary", Boolean(target && !target.mark));
    if (!target?.mark) return this.#marker.remove();
    const { x, top, height } = target.mark;
    Object.assign(this.#marker.style, { translate: `${x}px ${top}px`, height: `${height}px` });
    this.#marker.classList.toggle("new-group", target.place === undefined);
    document.body.append(this.#marker);
  }
}
