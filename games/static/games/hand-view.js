// Draws the hand. A card keeps its element for as long as it is held.

import { fill, write } from "../rummy_site/text.js";
import { codesOf } from "./hand-layout.js";
import { Placing } from "./hand-placing.js";

function make(tag, className, attributes = {}) {
  const element = Object.assign(document.createElement(tag), { className });
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function newGroup() {
  const group = make("div", "group", { role: "group" });
  const label = make("button", "group-label", { type: "button", tabindex: -1 });
  label.append(make("span", "full"), make("span", "short"));
  group.append(make("div", "hand-row"), label);
  return group;
}

export class HandView {
  faces = {};
  valued = [];
  #root;
  #words;
  #placing;
  #buttons = new WeakMap();
  #cards = new WeakMap();
  #layout = [];
  #current;

  constructor(root) {
    this.#root = root;
    this.#words = { ...root.dataset };
    this.area = root.querySelector(".hand-groups");
    this.area.addEventListener("focusin", ({ target }) => this.#makeCurrent(this.cardAt(target)));
    this.#placing = new Placing(this.area, newGroup);
  }

  cardAt(element) {
    return this.#cards.get(element.closest(".hand-card"));
  }

  /** The number of the group whose label this is, or -1. */
  labelAt(element) {
    return [...this.area.children].indexOf(element.closest(".group-label")?.parentElement);
  }

  buttonOf(card) {
    if (!this.#buttons.has(card)) {
      const button = make("button", "hand-card", { type: "button", tabindex: -1, "data-code": card.code, "data-new": this.#words.new });
      button.innerHTML = this.faces[card.code];
      this.#buttons.set(card, button);
      this.#cards.set(button, card);
    }
    return this.#buttons.get(card);
  }

  faceOf(card) {
    return this.buttonOf(card).firstElementChild;
  }

  nameOf(card) {
    return this.faceOf(card).getAttribute("aria-label");
  }

  tool(name) {
    return this.#root.querySelector(`[data-arrange="${name}"]`);
  }

  say(sentence) {
    this.#root.querySelector("[data-hand-news]").textContent = sentence;
  }

  draw({ layout, raised, drawn, readings, canUndo, showsLeast }) {
    if (layout !== this.#layout) this.#lay(layout);
    const [cards, groups] = [layout.flat(), codesOf(layout)];
    for (const card of cards) this.#mark(card, cards.filter(({ code }) => code === card.code), raised.includes(card), card === drawn);
    const status = readings.status(groups);
    groups.forEach((codes, number) => {
      const reading = readings.label(codes);
      this.#label(number, (reading?.kind === "unfinished" && status?.special?.others) || reading, raised);
    });
    this.#showStatus(status, showsLeast);
    // Not `disabled`, which would drop the keyboard's focus just after a press.
    this.tool("group").setAttribute("aria-disabled", !raised.length);
    this.tool("group").classList.toggle("wanted", raised.length > 1);
    this.tool("undo").setAttribute("aria-disabled", !canUndo);
  }

  #lay(layout) {
    const [before, cards] = [this.#layout.flat(), layout.flat()];
    const hadFocus = this.area.contains(document.activeElement);
    const nearest = cards[Math.min(Math.max(before.indexOf(this.#current), 0), cards.length - 1)];
    this.#layout = layout;
    this.#placing.lay(layout.map((group) => group.map((card) => this.buttonOf(card))));
    this.#makeCurrent(cards.includes(this.#current) ? this.#current : nearest);
    if (hadFocus && !this.area.contains(document.activeElement)) this.buttonOf(this.#current).focus({ preventScroll: true });
  }

  /** The one card that Tab stops at. */
  #makeCurrent(current) {
    if (!current) return;
    if (this.#current) this.buttonOf(this.#current).tabIndex = -1;
    this.buttonOf((this.#current = current)).tabIndex = 0;
  }

  #mark(card, twins, isRaised, isDrawn) {
    const button = this.buttonOf(card);
    let name = this.nameOf(card);
    const isValued = this.valued.includes(card.code);
    if (isValued) name = fill(this.#words.valued, { card: name });
    if (twins.length > 1) name = fill(this.#words.twin, { card: name, number: twins.indexOf(card) + 1 });
    button.setAttribute("aria-label", isDrawn ? fill(this.#words.drawn, { card: name }) : name);
    button.setAttribute("aria-pressed", isRaised);
    button.classList.toggle("valued", isValued);
    button.classList.toggle("drawn", isDrawn);
    button.firstElementChild.classList.toggle("selected", isRaised);
  }

  #label(number, reading, raised) {
    const { kind, label, short } = reading ?? { kind: "pending", label: this.#words.pending, short: "…" };
    const group = this.area.children[number];
    const button = group.lastElementChild;
    const values = { number: number + 1, label };
    const takesRaised = raised.some((card) => !this.#layout[number].includes(card));
    group.className = `group ${kind}`;
    group.setAttribute("aria-label", fill(this.#words.groupName, values));
    button.setAttribute("aria-label", fill(takesRaised ? this.#words.moveHere : this.#words.raiseAll, values));
    button.classList.toggle("takes-raised", takesRaised);
    write(button.firstElementChild, label);
    write(button.lastElementChild, short);
  }

  #showStatus(status, showsLeast) {
    const line = this.#root.querySelector(".hand-status");
    const part = (name) => line.querySelector(`[data-status="${name}"]`);
    line.setAttribute("aria-busy", !status);
    if (!status) return;
    for (const name of ["pure", "sequences", "special"]) {
      part(name).hidden = !status[name];
      if (!status[name]) continue;
      part(name).classList.toggle("good", status[name].met);
      write(part(name).lastElementChild, status[name].text);
    }
    const { points } = status;
    part("points").classList.toggle("could-be-less", points.as_laid > points.least);
    // A least count of 0 would give a declaration away.
    write(part("points").firstElementChild, showsLeast ? points.text : points.laid_text);
    write(part("points").lastElementChild, showsLeast ? points.note : "");
  }
}
