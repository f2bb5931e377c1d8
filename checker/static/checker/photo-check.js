// Has a photo read, and takes the picker's taps until the person confirms what it gave.
// photo-buttons.js loads it, and explains `picker`. photo_buttons.html must name every file that only this needs.

import { Camera } from "./camera.js";
import * as photos from "./photo-pick.js";
import { PhotoView } from "./photo-view.js";
import { cardsOf, handOf, isBeingChecked, takesExtra } from "./pick.js";
import { speak } from "./picker-display.js";

export class PhotoCheck {
  #picker;
  #table;
  #view;
  #camera;
  #picture; // the latest that gave cards
  #confirmed; // the last pick whose groups were confirmed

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
    else if (action === "take-back-wild") this.#refuse(this.#table.wildIsFixed && this.#state.wild ? "wild-fixed" : "wild-later");
    else if (button.getAttribute("aria-disabled") === "true") this.#refuseToConfirm();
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
    if (this.#camera.attempt) return;
    // With enlarged text only one of them fits on the screen, and a wrong number of cards comes before a doubt.
    if (photos.obstacleTo(this.#state, this.#table)) this.#view.revealPrompt();
    else this.#revealNextStep();
  }

  /** The `photo` that takes a show back to the checking of its groups, if they are still the ones confirmed. */
  photoToSplit() {
    const isSame = JSON.stringify(this.#confirmed?.groups) === JSON.stringify(this.#state.groups);
    return isSame ? { ...this.#confirmed.photo, chosen: null, moving: false, mustSplit: true } : null;
  }

  get #state() {
    return this.#picker.state();
  }

  get #placeToReplace() {
    return photos.placeToReplace(this.#state);
  }

  // A photo's cards are confirmed first, or a key meant to mend one could become the wild card unnoticed.
  get #keysPurpose() {
    if (this.#placeToReplace >= 0) return "replace";
    return handOf(this.#state).length < this.#table.handSize ? "missing" : "nothing";
  }

  #refusal(card) {
    if (this.#keysPurpose === "nothing") return this.#state.photo.step === "cards" ? "choose-first" : "confirm-first";
    const held = takesExtra(this.#state, this.#table) ? cardsOf(this.#state) : handOf(this.#state);
    const replaced = this.#placeToReplace;
    return held.filter((other, place) => other === card && place !== replaced).length < this.#table.copies[card] ? null : "no-copy";
  }

  #tapKey(card) {
    const refusal = this.#refusal(card);
    if (refusal) this.#picker.view.refuse(refusal, card);
    else if (this.#keysPurpose === "missing") this.#picker.advance(photos.withMissingCard(this.#state, card), card);
    else this.#picker.advance(photos.withCardAs(this.#state, this.#placeToReplace, card), card);
    // The keys stay put while more of them are needed.
    if (refusal || this.#keysPurpose === "nothing") this.#view.revealPrompt();
  }

  // The person has turned to something else, so their next key is not for the card that they had chosen.
  #refuse(reason) {
    this.#picker.redraw(photos.withoutChosen(this.#state));
    if (reason) this.#picker.view.refuse(reason);
    else this.#picker.view.announce();
    this.#view.focusPrompt();
  }

  // The usual prompt says what stands in the way.
  #refuseToConfirm() {
    if (this.#camera.attempt?.status === "reading") this.reveal();
    else this.#refuse();
  }

  #revealNextStep() {
    const state = this.#state;
    const isChecking = isBeingChecked(state);
    if (isChecking && state.photo.step === "cards" && photos.placeInQuestion(state) >= 0) this.#view.revealQuestion();
    else if (isChecking || state.wild === null) this.#view.revealPrompt();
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
    this.reveal();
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
      confirm: () => this.#confirm(),
      cancel: () => this.draw(),
      "send-again": () => this.#camera.sendAgain(),
    };
    // Whoever goes back to the cards of an earlier photo has also given up on this one.
    if (["cancel", "card", "confirm"].includes(photoAction)) this.cancel();
    if (["card", "confirm"].includes(photoAction)) this.#view.returnFromKeys();
    steps[photoAction]();
    if (["option", "remove", "move", "confirm"].includes(photoAction)) this.#revealNextStep();
  }

  #confirm() {
    if (this.#state.photo.step === "groups") this.#confirmed = this.#state;
    this.#picker.advance(photos.confirmed(this.#state, this.#table));
  }

  #tapCard(place) {
    const state = this.#state;
    const { step, moving, chosen } = state.photo;
    if (step === "cards" || (moving && [null, place].includes(chosen))) this.#point(photos.withChosen(state, place));
    else if (photos.obstacleTo(state, this.#table)) this.#picker.advance(photos.withFinish(state, place));
    else this.#picker.advance(moving ? photos.withChosenAfter(state, place) : photos.withCut(state, place));
    if (this.#placeToReplace >= 0) this.#view.revealQuestion();
  }

  // Choosing a card changes none, so there is nothing to undo.
  #point(state) {
    this.#picker.redraw(state);
    if (state.photo.step === "cards") this.#picker.view.tell(this.#view.note);
    else this.#picker.view.announce();
  }
}
