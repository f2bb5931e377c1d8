// The card picker drawn by templates/checker/picker.html.
//
//   const picker = new Picker(element);
//   element.addEventListener("change", () => picker.complete && send(picker.query));
//   picker.state = { mode: "count", wild: "9C" };
//
// The size of a hand, the copies of each card and the jokers all come from the server as data.

import { moveWithArrows } from "./arrows.js";
import { Camera } from "./camera.js";
import { offerLargePrint } from "./large-print.js";
import * as photos from "./photo-pick.js";
import { PhotoView } from "./photo-view.js";
import * as picks from "./pick.js";
import { PickerView } from "./picker-view.js";

const paramsOf = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value));

export class Picker {
  /** Whether typed text for "wild" or "cards" is still on its way, which a tap there would replace. */
  awaitsText = () => false;

  #root;
  #table;
  #view;
  #photoView;
  #camera;
  #picture; // the latest that gave cards
  #state;
  #earlier = [];

  /** `layout` holds what an earlier picker's `layout` gave. */
  constructor(root, layout = new URLSearchParams()) {
    const { table, state } = JSON.parse(root.querySelector("script").textContent);
    this.#root = root;
    this.#table = table;
    this.#view = new PickerView(root, table);
    this.#photoView = new PhotoView(root, table, this.#view);
    this.#camera = new Camera(root, { onAttempt: () => this.#onAttempt(), onRead: (...read) => this.#takePhoto(...read) });
    this.state = picks.laidOut(state, layout);
    root.addEventListener("click", (event) => this.#onClick(event));
    // Whoever listens for "change" means the cards, not the picker's own inputs.
    root.addEventListener("change", (event) => event.target !== root && event.stopImmediatePropagation());
    for (const type of ["online", "offline"]) addEventListener(type, () => this.#drawPhoto());
    root.querySelectorAll("[data-keys], [data-hand]").forEach(moveWithArrows);
    offerLargePrint(root);
    root.hidden = false;
  }

  /** pick.js explains the fields. */
  get state() {
    return structuredClone(this.#state);
  }

  /** Starts afresh from the fields given, with nothing to undo and no "change" event. */
  set state(fields) {
    this.#camera.cancel();
    this.#earlier = [];
    this.#state = this.#stateFrom(fields);
    this.#draw();
  }

  get complete() {
    return this.#state.wild !== null && this.#handIsFull && !picks.isBeingGrouped(this.#state) && !this.#isChecking;
  }

  /** False where only the wild card is asked for. */
  set takesPhotos(takes) {
    this.#root.toggleAttribute("data-no-photos", !takes);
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
    this.#camera.cancel();
    this.#advance({ ...this.#state, ...picks.EMPTY, wild: this.#state.wild });
  }

  /** Takes in fields that were typed, as a step that can be undone, with no "change" event. */
  take(fields) {
    if (fields.groups) this.#camera.cancel();
    this.#earlier.push(this.#state);
    this.#state = this.#stateFrom({ ...this.#state, ...fields });
    this.#draw();
  }

  /** For a show whose groups are in doubt: its cards wait to be tapped into groups. No "change" event. */
  askForGroups() {
    this.#state = picks.settled(picks.withoutGroups(this.#state), this.#table);
    this.#draw();
    this.#view.announce();
  }

  /** Drops a photo that is still being read, whose cards would otherwise arrive unseen. */
  cancelPhoto() {
    this.#camera.cancel();
    this.#drawPhoto();
  }

  /** Puts the answer beside the keys, where it moves nothing. `action` is "why" or "use". */
  showAnswer(text, action) {
    this.#view.drawAnswer(text, action);
  }

  get #handIsFull() {
    return picks.handOf(this.#state).length >= this.#table.handSize;
  }

  get #isChecking() {
    return picks.isBeingChecked(this.#state);
  }

  #stateFrom(fields) {
    const state = { mode: "count", ...picks.EMPTY, ...structuredClone(fields) };
    if (!(state.wild in this.#table.jokers)) state.wild = null;
    const isPlainHand = state.mode === "count" && state.groups.length === 1 && !state.photo;
    return picks.settled(isPlainHand ? picks.withoutGroups(state) : state, this.#table);
  }

  #onClick(event) {
    const button = event.target.closest("button");
    if (button) return this.#press(button);
    const place = this.#photoView.placeAt(event);
    if (place !== null) this.#tapReadCard(place);
  }

  #press(button) {
    const { key, action, photoAction, photoSource, group, position } = button.dataset;
    const isAboutWild = key ? this.#state.wild === null : action?.endsWith("wild");
    if ((key || action || photoAction || photoSource) && this.awaitsText(isAboutWild ? "wild" : "cards")) this.#view.refuse("reading");
    else if (key) this.#tap(key);
    else if (photoSource) this.#openCamera(photoSource);
    else if (button.getAttribute("aria-disabled") === "true") photoAction && this.#view.announce();
    else if (photoAction) this.#actOnPhoto(button.dataset);
    else if (action === "undo") this.#undo();
    else if (action === "clear") this.#clear();
    else if (action) this.#advance(this.#after(action, Number(group), Number(position)));
    if (button.dataset.held && !button.isConnected) this.#view.speak([button.getAttribute("aria-label")]);
  }

  #clear() {
    this.#camera.cancel();
    this.#advance({ ...this.#state, ...picks.EMPTY, wild: this.#table.wildIsFixed ? this.#state.wild : null });
  }

  #after(action, group, position) {
    const state = this.#state;
    const steps = {
      "take-back": () => picks.withoutCard(state, group, position),
      "take-back-ungrouped": () => picks.withoutUngrouped(state, position),
      "take-back-extra": () => (this.#isChecking ? photos.withoutFinish(state) : { ...state, extra: null }),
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
    if (refusal) return this.#view.refuse(refusal, card);
    const steps = {
      wild: () => ({ ...state, wild: card }),
      group: () => picks.withCardGrouped(state, state.ungrouped.indexOf(card)),
      replace: () => photos.withCardAs(state, this.#placeToReplace, card),
      missing: () => photos.withMissingCard(state, card),
    };
    const add = () => picks.withCard(state, card, this.#table.handSize);
    this.#advance((steps[this.#purposeOf(card)] ?? add)(), card);
  }

  get #placeToReplace() {
    return this.#isChecking ? photos.placeToReplace(this.#state, this.#table) : -1;
  }

  // A photo's cards are confirmed first, or a key meant to mend one could become the wild card unnoticed.
  #purposeOf(card) {
    const { wild, mode, ungrouped } = this.#state;
    if (this.#placeToReplace >= 0) return "replace";
    if (this.#isChecking) return this.#handIsFull ? "nothing" : "missing";
    if (wild === null) return "wild";
    if (mode === "show" && ungrouped.includes(card)) return "group";
    return this.#handIsFull ? "extra" : "hand";
  }

  #refusal(card) {
    const { handSize, jokers, copies } = this.#table;
    const purpose = this.#purposeOf(card);
    if (purpose === "wild") return card in jokers ? null : "no-copy";
    if (purpose === "group") return null;
    if (purpose === "nothing") return "confirm-first";
    const takesExtra = picks.takesExtra(this.#state, this.#table);
    const held = takesExtra ? picks.cardsOf(this.#state) : picks.handOf(this.#state);
    if (purpose === "extra" && held.length >= handSize + takesExtra) return "full";
    const replaced = this.#placeToReplace;
    return held.filter((other, place) => other === card && place !== replaced).length < copies[card] ? null : "no-copy";
  }

  #openCamera(source) {
    if (navigator.onLine) this.#camera.open(source);
    else this.#view.refuse("needs-network");
  }

  #onAttempt() {
    this.#drawPhoto();
    this.#photoView.reveal();
    this.#view.tell(this.#photoView.note);
    this.#view.speak([this.#photoView.note]);
  }

  #takePhoto(cards, picture) {
    // A card that was missed may lie anywhere in the photo.
    this.#picture = { ...picture, boxes: cards.map(({ box }) => box), isWhole: cards.length < this.#table.handSize };
    this.#advance(photos.withPhoto(this.#state, cards, picture.id));
    this.#view.speak([this.#photoView.prompt(this.#state), ...cards.map(({ card }) => this.#view.name(card))]);
  }

  #actOnPhoto({ photoAction, position, option }) {
    const state = this.#state;
    const steps = {
      card: () => this.#tapReadCard(Number(position)),
      option: () => this.#advance(photos.withCardAs(state, photos.placeInQuestion(state), option), option),
      remove: () => this.#advance(photos.withoutPlace(state, photos.placeInQuestion(state))),
      move: () => this.#point(photos.withMoving(state)),
      confirm: () => this.#advance(photos.confirmed(state, this.#table)),
      cancel: () => this.cancelPhoto(),
      "send-again": () => this.#camera.sendAgain(),
    };
    // Whoever goes back to the cards of an earlier photo has given up on this one.
    if (["card", "confirm"].includes(photoAction)) this.#camera.cancel();
    steps[photoAction]();
  }

  #tapReadCard(place) {
    const state = this.#state;
    const { step, moving, chosen } = state.photo;
    if (step === "cards" || (moving && [null, place].includes(chosen))) this.#point(photos.withChosen(state, place));
    else if (photos.obstacleTo(state, this.#table)) this.#advance(photos.withFinish(state, place));
    else this.#advance(moving ? photos.withChosenAfter(state, place) : photos.withCut(state, place));
  }

  // Choosing a card changes none, so there is nothing to undo.
  #point(state) {
    this.#state = state;
    this.#draw();
    if (state.photo.step === "cards") this.#view.tell(this.#photoView.note);
    else this.#view.announce();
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

  #draw() {
    this.#view.draw(this.#state, {
      canUndo: this.#earlier.length > 0,
      isRefused: (card) => this.#refusal(card) !== null,
      purposeOf: (card) => `${this.#purposeOf(card)} ${this.#placeToReplace}`,
      promptOfPhoto: (state) => this.#photoView.prompt(state),
    });
    this.#drawPhoto();
  }

  #drawPhoto() {
    this.#photoView.draw(this.#state, this.#camera.attempt, this.#picture);
  }
}
