// The card picker drawn by templates/checker/picker.html.
//
//   const picker = new Picker(element);
//   element.addEventListener("change", () => picker.complete && send(picker.query));
//   picker.state = { mode: "count", wild: "9C" };
//
// The size of a hand, the copies of each card and the jokers all come from the server as data.

import { moveWithArrows } from "./arrows.js";
import { PhotoButtons } from "./photo-buttons.js";
import * as picks from "./pick.js";
import { offerDisplayChoices, speak } from "./picker-display.js";
import { PickerView } from "./picker-view.js";

const paramsOf = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value));

export class Picker {
  /** Whether typed text for "wild" or "cards" is still on its way, which a tap there would replace. */
  awaitsText = () => false;

  #root;
  #table;
  #view;
  #photos;
  #state;
  #earlier = [];

  /** `layout` holds what an earlier picker's `layout` gave. */
  constructor(root, layout = new URLSearchParams()) {
    const { table, state } = JSON.parse(root.querySelector("script").textContent);
    this.#root = root;
    this.#table = table;
    this.#view = new PickerView(root, table);
    this.#photos = new PhotoButtons(root, {
      table,
      view: this.#view,
      state: () => this.#state,
      advance: (next, tapped) => this.#advance(next, tapped),
      redraw: (next = this.#state) => this.#redraw(next),
    });
    this.state = picks.laidOut(state, layout);
    root.addEventListener("click", (event) => this.#press(event.target.closest("button")));
    root.querySelectorAll("[data-keys], [data-hand]").forEach(moveWithArrows);
    offerDisplayChoices(root);
    root.hidden = false;
  }

  /** pick.js explains the fields. */
  get state() {
    return structuredClone(this.#state);
  }

  /** Starts afresh from the fields given, with nothing to undo and no "change" event. */
  set state(fields) {
    this.#photos.cancel();
    this.#earlier = [];
    this.#redraw(this.#stateFrom(fields));
  }

  get complete() {
    return this.#state.wild !== null && this.#handIsFull && !picks.isBeingGrouped(this.#state) && !picks.isBeingChecked(this.#state);
  }

  /** The cards as the fields that the checker's page and result fragment read. */
  get query() {
    const { mode, wild, groups, ungrouped, extra } = this.#state;
    const written = [...groups, ungrouped].filter((cards) => cards.length > 0).map((cards) => cards.join(" "));
    const drawn = mode === "count" && this.#table.takesDraw && extra;
    const cards = [written.join(" | "), drawn].filter(Boolean).join(" ");
    return paramsOf({ mode, wild, cards, finish: mode === "show" && extra });
  }

  get layout() {
    return paramsOf(picks.layoutOf(this.#state));
  }

  switchTo(mode) {
    if (mode !== this.#state.mode) this.#advance({ ...this.#state, mode });
  }

  /** Empties the hand and keeps the wild card, which the next player's hand shares. */
  nextHand() {
    this.#photos.cancel();
    this.#advance({ ...this.#state, ...picks.EMPTY, wild: this.#state.wild });
  }

  /** Takes in fields that were typed, as a step that can be undone, with no "change" event. */
  take(fields) {
    if (fields.groups) this.#photos.cancel();
    this.#earlier.push(this.#state);
    this.#redraw(this.#stateFrom({ ...this.#state, ...fields }));
  }

  /** For a show whose groups are in doubt: a photo's go back to be split, and others wait to be tapped into groups. */
  askForGroups() {
    const photo = this.#photos.photoToSplit();
    if (photo) {
      this.#state = { ...this.#state, photo };
      return this.#changed();
    }
    this.#redraw(picks.settled(picks.withoutGroups(this.#state), this.#table));
    this.#view.announce();
  }

  /** Drops a photo that is still being read, whose cards would otherwise arrive unseen. */
  cancelPhoto() {
    this.#photos.cancel();
    this.#photos.draw();
  }

  /** Puts the answer beside the keys, where it moves nothing. `action` is "why" or "use". */
  showAnswer(text, action) {
    this.#view.drawAnswer(text, action);
  }

  get #handIsFull() {
    return picks.handOf(this.#state).length >= this.#table.handSize;
  }

  #stateFrom(fields) {
    const state = { mode: "count", ...picks.EMPTY, ...structuredClone(fields) };
    if (!(state.wild in this.#table.jokers)) state.wild = null;
    const isPlainHand = state.mode === "count" && state.groups.length === 1 && !state.photo;
    return picks.settled(isPlainHand ? picks.withoutGroups(state) : state, this.#table);
  }

  #press(button) {
    if (!button) return;
    const { key, action, group, position, held } = button.dataset;
    const isAboutWild = key ? this.#state.wild === null : action?.endsWith("wild");
    const isAboutPhoto = this.#photos.takes(button);
    if ((key || action || isAboutPhoto) && this.awaitsText(isAboutWild ? "wild" : "cards")) this.#view.refuse("reading");
    else if (isAboutPhoto) this.#photos.press(button);
    else if (key) this.#tap(key);
    else if (button.getAttribute("aria-disabled") === "true") return;
    else if (action === "undo") this.#undo();
    else if (action === "clear") this.#clear();
    else if (action) this.#advance(this.#after(action, Number(group), Number(position)));
    if (held && !button.isConnected) speak([button.getAttribute("aria-label")]);
  }

  #clear() {
    this.#photos.cancel();
    this.#advance({ ...this.#state, ...picks.EMPTY, wild: this.#table.wildIsFixed ? this.#state.wild : null });
  }

  #after(action, group, position) {
    const state = this.#state;
    const steps = {
      "take-back": () => picks.withoutCard(state, group, position),
      "take-back-ungrouped": () => picks.withoutUngrouped(state, position),
      "take-back-extra": () => ({ ...state, extra: null }),
      "take-back-wild": () => ({ ...state, wild: null }),
      "put-in": () => picks.withCardGrouped(state, position),
      "no-wild": () => ({ ...state, wild: this.#table.noWild }),
      "next-group": () => picks.withNextGroup(state),
    };
    return steps[action]();
  }

  #tap(card) {
    const state = this.#state;
    const refusal = this.#refusal(card);
    if (refusal) this.#view.refuse(refusal, card);
    else if (state.wild === null) this.#advance({ ...state, wild: card }, card);
    else if (this.#awaitsGroup(card)) this.#advance(picks.withCardGrouped(state, state.ungrouped.indexOf(card)), card);
    else this.#advance(picks.withCard(state, card, this.#table.handSize), card);
  }

  #awaitsGroup(card) {
    return this.#state.mode === "show" && this.#state.ungrouped.includes(card);
  }

  #purposeOf(card) {
    if (this.#state.wild === null) return "wild";
    if (this.#awaitsGroup(card)) return "group";
    return this.#handIsFull ? "extra" : "hand";
  }

  #refusal(card) {
    const { handSize, jokers, copies } = this.#table;
    if (this.#state.wild === null) return card in jokers ? null : "no-copy";
    if (this.#awaitsGroup(card)) return null;
    const takesExtra = picks.takesExtra(this.#state, this.#table);
    const held = takesExtra ? picks.cardsOf(this.#state) : picks.handOf(this.#state);
    if (this.#handIsFull && held.length >= handSize + takesExtra) return "full";
    return held.filter((other) => other === card).length < copies[card] ? null : "no-copy";
  }

  #advance(state, tapped) {
    this.#earlier.push(this.#state);
    this.#state = picks.settled(state, this.#table);
    this.#changed(tapped);
  }

  #undo() {
    this.#state = this.#earlier.pop();
    this.#changed();
  }

  #changed(tapped) {
    this.#view.drawAnswer();
    this.#draw();
    this.#view.announce(tapped);
    this.#root.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #redraw(state) {
    this.#state = state;
    this.#draw();
  }

  #draw() {
    this.#view.draw(this.#state, {
      canUndo: this.#earlier.length > 0,
      isRefused: (card) => this.#refusal(card) !== null,
      purposeOf: (card) => this.#purposeOf(card),
      ...this.#photos.checking(),
    });
    this.#photos.draw();
  }
}
