// Carrying cards with a finger or a mouse.

const SLIP = 12; // pixels that a tap may wander

export class Drag {
  #user;
  #press = null;
  #ghost = null;
  #justDragged = false;

  /**
   * `user` gives `grab(element)`, the faces that a press there picks up; `aim(point)`, which gets null at the
   * end; and `drop(point, place)`, where `place` is that of the carried cards.
   */
  constructor(source, user) {
    this.#user = user;
    source.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointerdown", () => (this.#justDragged = false), true);
    addEventListener("click", (event) => this.#swallowClick(event), true);
    // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    source.addEventListener("touchmove", (event) => this.#ghost && event.preventDefault(), { passive: false });
    const ofPress = (handle) => (event) => event.pointerId === this.#press?.id && handle(event);
    addEventListener("pointermove", ofPress((event) => this.#move(event)));
    addEventListener("pointerup", ofPress((event) => this.#up(event)));
    addEventListener("pointercancel", ofPress(() => this.cancel()));
  }

  cancel() {
    for (const face of this.#press?.faces ?? []) face.classList.remove("carried");
    if (this.#ghost) this.#user.aim(null);
    this.#ghost?.remove();
    this.#press = this.#ghost = null;
  }

  #down(event) {
    if (!event.isPrimary || event.button) return;
    this.cancel();
    const faces = this.#user.grab(event.target);
    if (faces.length) this.#press = { id: event.pointerId, x: event.x, y: event.y, faces };
  }

  #move(event) {
    if (!this.#ghost && Math.hypot(event.x - this.#press.x, event.y - this.#press.y) < SLIP) return;
    this.#ghost ??= this.#lift();
    this.#ghost.style.translate = `${event.x}px ${event.y}px`;
    this.#user.aim(event);
  }

  #up(event) {
    const place = this.#ghost?.firstElementChild.getBoundingClientRect();
    this.#justDragged = Boolean(place);
    this.cancel();
    if (place) this.#user.drop(event, place);
  }

  // A mouse drag ends in a click on whatever holds both its ends. One from the keyboard has no `detail`.
  #swallowClick(event) {
    if (this.#justDragged && event.detail) event.stopImmediatePropagation();
  }

  #lift() {
    const { faces } = this.#press;
    const ghost = Object.assign(document.createElement("div"), { className: "hand-ghost cards tight", ariaHidden: "true" });
    ghost.style.setProperty("--card", `${faces[0].getBoundingClientRect().width}px`);
    ghost.append(...faces.map((face) => face.cloneNode(true)));
    for (const face of faces) face.classList.add("carried");
    return document.body.appendChild(ghost);
  }
}
