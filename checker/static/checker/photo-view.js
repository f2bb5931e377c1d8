// Draws what a photo gave: its cards in the hand, and the panel in which they are checked.

import { write } from "../rummy_site/text.js";
import { listOf, obstacleTo, placeInQuestion, placeToReplace, surplusOf } from "./photo-pick.js";
import { handOf, isBeingChecked } from "./pick.js";
import { underline } from "./picker-view.js";
import { drawCloseUp, MarkedPicture } from "./picture.js";

export class PhotoView {
  #root;
  #table;
  #words;
  #marked;

  /** `words` is the picker's view, for its `say`, `name`, `face` and `cardSlot`. */
  constructor(root, table, words) {
    this.#root = root;
    this.#table = table;
    this.#words = words;
    root.querySelector("[data-words]").content.append(this.#part("words").content);
    this.#marked = new MarkedPicture(this.#part("picture"));
  }

  /** `attempt` is the camera's, and `read` the latest picture that gave cards. */
  draw(state, attempt, read) {
    const isChecking = isBeingChecked(state);
    const picture = attempt ? attempt.picture : isChecking && state.photo.id === read?.id && read;
    const focused = document.activeElement;
    const hadFocus = Boolean(focused?.closest("[data-photo-panel], [data-photo-confirm]")) && this.#root.contains(focused);
    this.#drawConfirm(state, isChecking, attempt);
    this.#part("panel").hidden = !attempt && !isChecking;
    this.#part("panel").toggleAttribute("data-busy", attempt?.status === "reading");
    if (isChecking) this.#root.querySelector('[data-action="take-back-wild"]').setAttribute("aria-disabled", true);
    if (attempt) this.#drawAttempt(attempt);
    else if (isChecking) this.#drawCheck(state, picture);
    // Its room is kept while a photo is being opened.
    this.#part("picture").hidden = !(picture?.canvas || (attempt && !picture));
    this.#part("picture").classList.toggle("is-blank", !picture?.canvas);
    if (picture?.canvas) this.#marked.draw(picture, attempt ? [] : this.#marks(state));
    if (hadFocus && !focused.offsetParent) this.#refocus(focused.dataset.photoAction);
  }

  /** What the picker's prompt says while a photo's cards are checked. */
  prompt(state) {
    const chosen = handOf(state)[placeToReplace(state)];
    if (chosen) return this.#words.say("choose", { card: this.#words.name(chosen) });
    const [held, size] = [handOf(state).length, this.#table.handSize];
    const [surplus] = surplusOf(state, this.#table);
    const values = { held, size, card: surplus && this.#words.name(surplus) };
    return this.#words.say(obstacleTo(state, this.#table) ?? this.#task(state, held > size), values);
  }

  slots(state) {
    const [inQuestion, surplus] = [placeInQuestion(state), surplusOf(state, this.#table)];
    const isAboutCards = state.photo.step === "cards";
    const slots = listOf(state).map(({ card, group, doubted }, position) => {
      const isDoubted = Boolean(doubted) || surplus.includes(card);
      const label = isAboutCards ? (isDoubted ? "choose-doubted" : "choose") : "in-group";
      const slot = this.#words.cardSlot(card, label, { photoAction: "card", group, position });
      slot.classList.toggle("is-doubted", isDoubted);
      slot.classList.toggle("is-chosen", position === inQuestion);
      if (position === inQuestion) slot.setAttribute("aria-current", "true");
      return slot;
    });
    state.groups.forEach((_, group) => underline(slots.filter((slot) => slot.dataset.group === String(group)), group));
    return slots;
  }

  get note() {
    return this.#part("note").textContent;
  }

  /** Brings the hand and the photo into view together. */
  reveal() {
    this.#part("note").focus({ preventScroll: true });
    const dialog = this.#root.closest("dialog");
    // A dialog's top says whose hand this is.
    if (dialog) dialog.scrollTop = 0;
    else if (this.#part("picture").getBoundingClientRect().bottom > innerHeight) this.#root.scrollIntoView({ block: "start" });
    this.returnFromKeys();
    this.revealQuestion();
  }

  revealQuestion() {
    for (const name of ["options", "note"]) this.#part(name).scrollIntoView({ block: "nearest" });
  }

  revealPrompt() {
    this.#prompt.parentElement.scrollIntoView({ block: "nearest" });
  }

  focusPrompt() {
    this.#prompt.tabIndex = -1;
    this.#prompt.focus({ preventScroll: true });
    this.revealPrompt();
  }

  /** The hand follows the page down to the keys, and then covers the panel. */
  returnFromKeys() {
    const isFollowing = this.#root.querySelector(".picker-top").getBoundingClientRect().top > this.#root.getBoundingClientRect().top + 1;
    if (isFollowing) this.#root.scrollIntoView({ block: "start", behavior: "instant" });
  }

  placeAt(event) {
    return event.target.closest("[data-photo-picture]") ? this.#marked.placeAt(event) : null;
  }

  get #prompt() {
    return this.#root.querySelector("[data-prompt]");
  }

  #task({ mode, photo, groups }, hasExtra) {
    if (photo.step === "cards") return hasExtra ? `read-${mode}-extra` : "check-cards";
    if (photo.moving) return photo.chosen === null ? "move-which" : "move-where";
    if (groups.length > 1) return "check-groups";
    return photo.mustSplit ? "must-split" : "one-group";
  }

  #drawConfirm(state, isChecking, attempt) {
    const confirm = this.#part("confirm");
    confirm.hidden = !isChecking;
    if (!isChecking) return;
    confirm.dataset.purpose = state.photo.step;
    confirm.textContent = this.#words.say(`confirm-${state.photo.step}`);
    confirm.setAttribute("aria-disabled", attempt?.status === "reading" || obstacleTo(state, this.#table) !== null);
  }

  #drawAttempt({ status, detail, mayPass }) {
    const isReading = status === "reading";
    this.#drawNote(detail ?? this.#words.say(`photo-${status}`), isReading ? "" : "bad");
    const again = status === "unavailable" ? [] : [mayPass ? "send-again" : "retake"];
    this.#offer((isReading ? ["cancel"] : [...again, "dismiss"]).map((name) => this.#copy(name)));
  }

  #drawCheck(state, picture) {
    if (state.photo.step === "groups") return this.#drawGrouping(state);
    const { card, doubted, alternatives = [], seen } = listOf(state)[placeInQuestion(state)] ?? {};
    const note = placeToReplace(state) >= 0 ? "chosen" : card ? "in-doubt" : "tap-to-fix";
    this.#drawNote(this.#words.say(note), doubted ? "warn" : "");
    if (!card) return this.#offer([]);
    const closeUp = picture?.canvas && seen !== undefined ? [this.#copy("close-up")] : [];
    if (closeUp[0]) drawCloseUp(closeUp[0], picture.canvas, picture.boxes[seen]);
    const others = alternatives.filter((other) => Object.hasOwn(this.#table.copies, other));
    const remove = this.#copy("remove");
    remove.setAttribute("aria-label", this.#words.say("remove", { card: this.#words.name(card) }));
    this.#offer([...closeUp, this.#option(card, "keep"), ...others.map((other) => this.#option(other, "change-to")), remove]);
  }

  #drawGrouping(state) {
    const move = this.#copy("move");
    move.setAttribute("aria-pressed", Boolean(state.photo.moving));
    const needsFinish = obstacleTo(state, this.#table) !== null;
    // While the prompt asks for some other tap, the note gives no instruction of its own.
    this.#drawNote(this.#words.say(needsFinish ? "about-finish" : state.photo.moving ? "about-moving" : "tap-to-cut"), "");
    this.#offer(needsFinish ? [] : [move]);
  }

  #option(card, label) {
    const button = this.#copy("option");
    button.dataset.option = card;
    button.classList.toggle("is-read", label === "keep");
    button.setAttribute("aria-label", this.#words.say(label, { card: this.#words.name(card) }));
    button.append(this.#words.face(card));
    return button;
  }

  #marks(state) {
    const inQuestion = placeInQuestion(state);
    const marks = listOf(state).map(({ seen, doubted }, place) => {
      return { seen, place, classes: `${doubted ? "is-doubted" : ""} ${place === inQuestion ? "is-chosen" : ""}` };
    });
    return marks.filter(({ seen }) => seen !== undefined);
  }

  #drawNote(sentence, tone) {
    write(this.#part("note"), sentence);
    this.#part("panel").dataset.tone = tone;
  }

  #offer(controls) {
    this.#part("options").replaceChildren(...controls);
  }

  // The control that had the focus is gone. Never to the confirming button, which a held Enter would press.
  #refocus(action) {
    const twin = action === "move" && this.#part("options").querySelector("button");
    const next = this.#part("panel").hidden ? this.#root.querySelector('[data-keys] [tabindex="0"]') : twin || this.#part("note");
    next.focus({ preventScroll: true });
  }

  #copy(name) {
    return this.#part("controls").content.querySelector(`[data-control="${name}"]`).cloneNode(true);
  }

  #part(name) {
    return this.#root.querySelector(`[data-photo-${name}]`);
  }
}
