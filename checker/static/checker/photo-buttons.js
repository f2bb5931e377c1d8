// The picker's camera buttons. The rest, photo-check.js, is loaded once there is a photo to read or check.

import { request } from "../rummy_site/request.js";
import { write } from "../rummy_site/text.js";
import { loadFilesOf, TIMEOUT_MS } from "./on-demand.js";
import { cardsOf, isBeingChecked } from "./pick.js";

export class PhotoButtons {
  #root;
  #picker;
  #check;
  #file; // a photo that waits for the code
  #isLoading = false;
  #hasFailed = false;

  /** `picker` is { table, view, state(), advance(state, tapped), redraw(state) }. Only `advance` can be undone. */
  constructor(root, picker) {
    this.#root = root;
    this.#picker = picker;
    for (const input of root.querySelectorAll("[data-photo-file]")) {
      input.addEventListener("change", (event) => {
        event.stopPropagation(); // The picker's "change" means the cards.
        if (input.files[0]) this.#read(input.files[0]);
        input.value = ""; // or choosing the same file again would do nothing
      });
    }
    for (const type of ["online", "offline"]) addEventListener(type, () => this.draw());
  }

  /** Whether a button is for `press`. While a photo is checked, the keys, the hand and the wild card are. */
  takes({ dataset: { photoSource, photoAction, key, held, action } }) {
    return Boolean(photoSource || photoAction || ((key || held || action === "take-back-wild") && this.#isChecking));
  }

  press(button) {
    const { photoSource, photoAction } = button.dataset;
    if (photoSource) this.#open(photoSource);
    else if (this.#check) this.#check.press(button);
    else if (photoAction === "cancel") this.#giveUp();
    else this.#load();
    if (!this.#check) this.draw();
  }

  /** Drops a photo that has given no cards yet. */
  cancel() {
    this.#file = null;
    this.#hasFailed = false;
    this.#check?.cancel();
  }

  photoToSplit() {
    return this.#check?.photoToSplit();
  }

  /** What PickerView draws differently while a photo is checked. */
  checking() {
    if (!this.#isChecking) return {};
    return this.#check?.checking() ?? { prompt: this.#picker.view.say("confirm-first"), isRefused: () => true };
  }

  draw() {
    this.#root.toggleAttribute("data-hand-is-empty", cardsOf(this.#picker.state()).length === 0 && !this.#isChecking);
    this.#root.toggleAttribute("data-checking", this.#isChecking);
    for (const button of this.#root.querySelectorAll("[data-photo-source]")) {
      button.setAttribute("aria-disabled", !navigator.onLine);
      const label = button.querySelector("[data-online]");
      if (label) write(label, navigator.onLine ? label.dataset.online : this.#picker.view.say("no-network"));
    }
    if (this.#isChecking && !this.#hasFailed) this.#load();
    this.#drawWait();
    this.#check?.draw();
  }

  get #isChecking() {
    return isBeingChecked(this.#picker.state());
  }

  get #wait() {
    return this.#root.querySelector("[data-photo-wait]");
  }

  #drawWait() {
    const [note, retry, close] = this.#wait.children;
    this.#wait.hidden = !this.#file && !(this.#hasFailed && this.#isChecking);
    this.#wait.classList.toggle("bad", !this.#isLoading);
    this.#wait.toggleAttribute("data-busy", this.#isLoading && !this.#wait.hidden);
    write(note, this.#picker.view.say(this.#isLoading ? "photo-reading" : "photo-not-loaded"));
    retry.setAttribute("aria-disabled", this.#isLoading);
    close.hidden = !this.#file;
  }

  // A browser opens the camera only within the tap, so this can't wait for the code.
  #open(source) {
    if (!navigator.onLine) return this.#picker.view.refuse("needs-network");
    this.#root.querySelector(`[data-photo-file="${source}"]`).click();
    this.#load();
  }

  #giveUp() {
    this.cancel();
    this.#root.querySelector('[data-keys] [tabindex="0"]').focus({ preventScroll: true });
  }

  #read(file) {
    if (this.#check) return this.#check.read(file);
    this.#file = file;
    this.#load();
    this.draw();
  }

  async #load() {
    if (this.#check || this.#isLoading) return;
    this.#isLoading = true;
    const [code, panel] = await Promise.all([loadFilesOf(this.#wait), request(this.#wait.dataset.panel, { timeout: TIMEOUT_MS })]);
    const [file, hadFocus] = [this.#file, this.#wait.contains(document.activeElement)];
    this.#isLoading = false;
    this.#hasFailed = !code || !panel.ok;
    if (this.#hasFailed) {
      this.draw();
      return this.#wait.firstElementChild.focus();
    }
    this.#wait.insertAdjacentHTML("afterend", panel.text);
    this.#check = new code.PhotoCheck(this.#root, this.#picker);
    this.#file = null;
    // Otherwise the picker may be showing an answer or a refusal, which must stay.
    if (this.#isChecking) this.#picker.redraw();
    else this.draw();
    if (file) this.#check.read(file);
    else if (hadFocus) this.#check.reveal();
  }
}
