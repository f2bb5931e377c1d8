// The card picker drawn by templates/checker/picker.html.
//
//   const picker = new Picker(element);
//   element.addEventListener("change", () => picker.complete && send(picker.query));
//   picker.state = { mode: "count", wild: "9C" };
//
// The size of a hand, the copies of each card and the jokers all come from the server as data.

import { moveWithArrows } from "./arrows.js";
import * as entries from "./entry.js";
import { PickerView } from "./picker-view.js";

export class Picker {
  #root;
  #table;
  #view;
  #state;
  #earlier = [];

  constructor(root) {
    const { table, state } = JSON.parse(root.querySelector("script").textContent);
    this.#root = root;
    this.#table = table;
    this.#view = new PickerView(root, table);
    this.state = state;
    root.addEventListener("click", (event) => this.#press(event.target.closest("button")));
    root.querySelectorAll("[data-keys], [data-hand]").forEach(moveWithArrows);
    root.hidden = false;
  }

  /** { mode: "count" or "show", wild, groups, active, extra }; entry.js explains the fields. */
  get state() {
    return structuredClone(this.#state);
  }

  /** Starts afresh from the fields given, with nothing to undo and no "change" event. */
  set state(fields) {
    this.#earlier = [];
    this.#state = { mode: "count", ...entries.EMPTY, ...structuredClone(fields) };
    this.#draw();
  }

  get complete() {
    return this.#state.wild !== null && this.#handIsFull;
  }

  /** The cards as the fields that the checker's page and result fragment read. */
  get query() {
    const { mode, wild, groups, extra } = this.#state;
    const show = mode === "show";
    const written = (show ? groups : [entries.cardsOf(this.#state)]).map((cards) => cards.join(" "));
    const fields = { mode: show && mode, wild, cards: written.join(" | ").trim(), finish: show && extra };
    return new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  }

  switchTo(mode) {
    if (mode === this.#state.mode) return;
    this.#advance(mode === "show" ? this.#asShow() : { ...this.#state, mode });
  }

  /** Empties the hand and keeps the wild card, which the next player's hand shares. */
  nextHand() {
    this.#advance({ ...this.#state, ...entries.EMPTY, wild: this.#state.wild });
  }

  get #handIsFull() {
    return entries.handOf(this.#state).length >= this.#table.handSize;
  }

  // A full hand that was only counted has no groups to judge, so it is tapped in again as it lies.
  #asShow() {
    const held = (state) => entries.cardsOf(state).join();
    const shown = this.#earlier.findLast((state) => state.mode === "show" && held(state) === held(this.#state));
    const cards = shown ?? (this.#handIsFull ? entries.EMPTY : this.#state);
    return { ...cards, mode: "show", wild: this.#state.wild };
  }

  #press(button) {
    if (!button) return;
    const { key, action, group, position } = button.dataset;
    if (key) this.#tap(key);
    else if (button.getAttribute("aria-disabled") === "true") return;
    else if (action === "undo") this.#undo();
    else if (action) this.#advance(this.#after(action, Number(group), Number(position)));
  }

  #after(action, group, position) {
    const state = this.#state;
    const steps = {
      "take-back": () => entries.withoutCard(state, group, position),
      "take-back-extra": () => ({ ...state, extra: null }),
      "take-back-wild": () => ({ ...state, wild: null }),
      "no-wild": () => ({ ...state, wild: this.#table.noWild }),
      "next-group": () => entries.withNextGroup(state),
      clear: () => ({ ...state, ...entries.EMPTY, wild: this.#table.wildIsFixed ? state.wild : null }),
    };
    return steps[action]();
  }

  #tap(card) {
    const refusal = this.#refusal(card);
    if (refusal) this.#view.refuse(refusal, card);
    else if (this.#state.wild === null) this.#advance({ ...this.#state, wild: card }, card);
    else this.#advance(entries.withCard(this.#state, card, this.#table.handSize), card);
  }

  #refusal(card) {
    if (this.#state.wild === null) return card in this.#table.jokers ? null : "no-copy";
    if (this.#handIsFull && this.#state.extra) return "full";
    const held = entries.cardsOf(this.#state).filter((other) => other === card);
    return held.length < this.#table.copies[card] ? null : "no-copy";
  }

  #advance(state, tapped) {
    this.#earlier.push(this.#state);
    this.#state = state.mode === "show" ? state : entries.asOneGroup(state, this.#table.handSize);
    this.#changed(tapped);
  }

  #undo() {
    this.#state = this.#earlier.pop();
    this.#changed();
  }

  #changed(tapped) {
    this.#draw();
    this.#view.announce(tapped);
    this.#root.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw() {
    this.#view.draw(this.#state, {
      canUndo: this.#earlier.length > 0,
      isRefused: (card) => this.#refusal(card) !== null,
    });
  }
}
