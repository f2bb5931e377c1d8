// Draws the hand. A card keeps its element for as long as it is held, and slides to each new place.

import { fill, write } from "../rummy_site/text.js";
import { bestFit, groupWidth } from "./hand-fit.js";
import { codesOf } from "./hand-layout.js";

const ROOM_FOR_FULL_LABEL = 140;
const SLIDE = { duration: 160, easing: "ease-out" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function make(tag, className, attributes = {}) {
  const element = Object.assign(document.createElement(tag), { className });
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export class HandView {
  faces = {};
  valued = [];
  #root;
  #words;
  #buttons = new WeakMap();
  #cards = new WeakMap();
  #layout = [];
  #current;

  constructor(root) {
    this.#root = root;
    this.#words = root.dataset;
    this.area = root.querySelector(".hand-groups");
    this.area.addEventListener("focusin", ({ target }) => this.#makeCurrent(this.cardAt(target)));
    new ResizeObserver(() => this.#fit()).observe(this.area);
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
      const button = make("button", "hand-card", { type: "button", "data-code": card.code, "data-new": this.#words.new });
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
    for (const card of layout.flat()) this.#mark(card, raised.includes(card), card === drawn);
    const status = readings.status(codesOf(layout));
    codesOf(layout).forEach((codes, number) => {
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
    const boxes = new Map(before.map((card) => [card, this.buttonOf(card).getBoundingClientRect()]));
    const hadFocus = this.area.contains(document.activeElement);
    const nearest = cards[Math.min(Math.max(before.indexOf(this.#current), 0), cards.length - 1)];
    this.#layout = layout;
    this.area.replaceChildren(...layout.map((group) => this.#group(group)));
    this.#fit();
    this.#makeCurrent(cards.includes(this.#current) ? this.#current : nearest);
    if (hadFocus) this.buttonOf(this.#current).focus({ preventScroll: true });
    if (before.length && !stillness.matches) this.#slide(cards, boxes);
  }

  #group(cards) {
    const group = make("div", "group", { role: "group" });
    const row = make("div", "hand-row");
    const label = make("button", "group-label", { type: "button", tabindex: -1 });
    row.append(...cards.map((card) => this.buttonOf(card)));
    label.append(make("span", "full"), make("span", "short"));
    group.append(row, label);
    return group;
  }

  #fit() {
    const sizes = this.#layout.map((group) => group.length);
    const fit = bestFit(sizes, this.area.clientWidth, this.area.clientHeight);
    this.area.style.setProperty("--card", `${fit.card}px`);
    this.area.style.setProperty("--step", fit.step);
    sizes.forEach((size, number) => {
      this.area.children[number].toggleAttribute("data-narrow", groupWidth(size, fit) < ROOM_FOR_FULL_LABEL);
    });
  }

  #slide(cards, boxes) {
    const buttons = cards.map((card) => this.buttonOf(card));
    for (const button of buttons) button.getAnimations().forEach((slide) => slide.cancel());
    buttons.map((button) => button.getBoundingClientRect()).forEach((to, place) => {
      const from = boxes.get(cards[place]) ?? { x: to.x, y: to.y - to.height };
      buttons[place].animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, SLIDE);
    });
  }

  /** The one card that Tab stops at. */
  #makeCurrent(current) {
    if (!current) return;
    this.#current = current;
    for (const card of this.#layout.flat()) this.buttonOf(card).tabIndex = card === current ? 0 : -1;
  }

  #mark(card, isRaised, isDrawn) {
    const button = this.buttonOf(card);
    const twins = this.#layout.flat().filter((other) => other.code === card.code);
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
