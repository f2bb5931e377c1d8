// Has a photo read, and takes the picker's taps until the person confirms what it gave.
// photo-buttons.js loads it, and explains `picker`. photo_buttons.html must name every file that only this needs.

import { Camera } from "./camera.js";
import * as photos from "./photo-pick.js";
import { PhotoView } from "./photo-view.js";
import { cardsOf, handOf, takesExtra } from "./pick.js";
import { speak } from "./picker-display.js";

export class PhotoCheck {
  #picker;
  #table;
  #view;
  #camera;
  #picture; // the latest that gave cards

  constructor(root, picker) {
    this.#picker = picker;
    this.#table = picker.table;
    this.#view = new PhotoView(root, picker.table, picker.view);
    this.#camera = new Camera({ onAttempt: () => this.#onAttempt(), onRead: (...read) => this.#take(...read) });
    root.addEventListener("click", (event) => {
      const place = this.#view.placeAt(event);
      if (place !== null) this.#tapCard(place);
    });
  }

  read(file) {
    this.#camera.read(file);
  }

  cancel() {
    this.#camera.cancel();
  }

  press(button) {
    const { key, action, photoAction } = button.dataset;
    if (key) this.#tapKey(key);
    else if (action === "take-back-extra") this.#picker.advance(photos.withoutFinish(this.#state));
    else if (button.getAttribute("aria-disabled") === "true") this.#picker.view.announce();
    else if (photoAction) this.#act(button.dataset);
  }

  checking() {
    return {
      prompt: this.#view.prompt(this.#state),
      slots: () => this.#view.slots(this.#state),
      isRefused: (card) => this.#refusal(card) !== null,
      purposeOf: () => `${this.#keysPurpose} ${this.#placeToReplace}`,
    };
  }

  draw() {
    this.#view.draw(this.#state, this.#camera.attempt, this.#picture);
  }

  reveal() {
    this.#view.reveal();
  }

  get #state() {
    return this.#picker.state();
  }

  get #placeToReplace() {
    return photos.placeToReplace(this.#state, this.#table);
  }

  // A photo's cards are confirmed first, or a key meant to mend one could become the wild card unnoticed.
  get #keysPurpose() {
    if (this.#placeToReplace >= 0) return "replace";
    return handOf(this.#state).length < this.#table.handSize ? "missing" : "nothing";
  }

  #refusal(card) {
    if (this.#keysPurpose === "nothing") return "confirm-first";
    const held = takesExtra(this.#state, this.#table) ? cardsOf(this.#state) : handOf(this.#state);
    const replaced = this.#placeToReplace;
    return held.filter((other, place) => other === card && place !== replaced).length < this.#table.copies[card] ? null : "no-copy";
  }

  #tapKey(card) {
    const refusal = this.#refusal(card);
    if (refusal) this.#picker.view.refuse(refusal, card);
    else if (this.#keysPurpose === "missing") this.#picker.advance(photos.withMissingCard(this.#state, card), card);
    else this.#picker.advance(photos.withCardAs(this.#state, this.#placeToReplace, card), card);
  }

  #onAttempt() {
    this.draw();
    this.reveal();
    this.#picker.view.tell(this.#view.note);
    speak([this.#view.note]);
  }

  #take(cards, picture) {
    // A card that was missed may lie anywhere in the photo.
    this.#picture = { ...picture, boxes: cards.map(({ box }) => box), isWhole: cards.length < this.#table.handSize };
    this.#picker.advance(photos.withPhoto(this.#state, cards, picture.id));
    speak([this.#view.prompt(this.#state), ...cards.map(({ card }) => this.#picker.view.name(card))]);
  }

  #act({ photoAction, position, option }) {
    const state = this.#state;
    const { advance } = this.#picker;
    const steps = {
      card: () => this.#tapCard(Number(position)),
      option: () => advance(photos.withCardAs(state, photos.placeInQuestion(state), option), option),
      remove: () => advance(photos.withoutPlace(state, photos.placeInQuestion(state))),
      move: () => this.#point(photos.withMoving(state)),
      confirm: () => advance(photos.confirmed(state, this.#table)),
      cancel: () => this.draw(),
      "send-again": () => this.#camera.sendAgain(),
    };
    // Whoever goes back to the cards of an earlier photo has also given up on this one.
    if (["cancel", "card", "confirm"].includes(photoAction)) this.cancel();
    if (["card", "confirm"].includes(photoAction)) this.#view.returnFromKeys();
    steps[photoAction]();
  }

  #tapCard(place) {
    const state = this.#state;
    const { step, moving, chosen } = state.photo;
    if (step === "cards" || (moving && [null, place].includes(chosen))) this.#point(photos.withChosen(state, place));
    else if (photos.obstacleTo(state, this.#table)) this.#picker.advance(photos.withFinish(state, place));
    else this.#picker.advance(moving ? photos.withChosenAfter(state, place) : photos.withCut(state, place));
  }

  // Choosing a card changes none, so there is nothing to undo.
  #point(state) {
    this.#picker.redraw(state);
    if (state.photo.step === "cards") this.#picker.view.tell(this.#view.note);
    else this.#picker.view.announce();
  }
}
