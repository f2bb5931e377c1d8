// Has htmx load the server's answer into an element drawn by templates/checker/result_panel.html.
// It fires a bubbling "result" event once an answer is on the page.

import { onHtmxFailure } from "../rummy_site/request.js";
import { write } from "../rummy_site/text.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15000;

export class ResultPanel {
  #root;
  #answer;
  #unreachable;
  #query;
  #retryDelay;
  #retryTimer;

  constructor(root) {
    this.#root = root;
    this.#answer = root.querySelector("[data-answer]");
    this.#unreachable = root.querySelector("[data-unreachable]");
    // The keypad can be put into a page that htmx has already been through.
    htmx.process(root);
    root.addEventListener("htmx:configRequest", ({ detail }) => (detail.path += `?${this.#query}`));
    root.addEventListener("htmx:afterSwap", () => this.#succeed());
    onHtmxFailure(root, (wait) => this.#fail(wait || this.#retryDelay, wait ? "tooFast" : "away"));
    root.querySelector("[data-retry]").addEventListener("click", () => this.#retry());
    window.addEventListener("online", () => this.#retry());
  }

  get isEmpty() {
    return !this.#answer.firstElementChild && this.#unreachable.hidden;
  }

  /** Such as "22 points". Empty for a refusal, and null for an answer that comes with a doubt. */
  get shortAnswer() {
    return this.#answer.querySelector("[data-doubt]") ? null : (this.#answer.querySelector("[data-headline] strong")?.textContent ?? "");
  }

  reveal() {
    this.#answer.querySelector("[data-headline]")?.focus({ preventScroll: true });
    // Beside the picker, on a wide screen, it needs no room made for it.
    const isBeside = this.#root.getBoundingClientRect().left > innerWidth / 3 && !this.#root.closest("dialog");
    this.#root.scrollIntoView({ block: isBeside ? "nearest" : "start" });
  }

  load(query) {
    this.clear();
    this.#query = query;
    this.#root.setAttribute("aria-busy", "true");
    this.#ask(FIRST_RETRY_MS);
  }

  clear() {
    clearTimeout(this.#retryTimer);
    htmx.trigger(this.#root, "htmx:abort");
    this.#answer.replaceChildren();
    this.#unreachable.hidden = true;
    this.#root.removeAttribute("aria-busy");
  }

  #retry(delay = FIRST_RETRY_MS) {
    if (!this.#unreachable.hidden) this.#ask(delay);
  }

  #ask(retryDelay) {
    clearTimeout(this.#retryTimer);
    this.#retryDelay = retryDelay;
    htmx.trigger(this.#root, "ask");
  }

  #succeed() {
    this.#root.removeAttribute("aria-busy");
    this.#unreachable.hidden = true;
    htmx.trigger(this.#root, "result");
  }

  #fail(delay, cause) {
    const sentence = this.#unreachable.querySelector("p");
    this.#root.removeAttribute("aria-busy");
    write(sentence, sentence.dataset[cause]);
    this.#retryTimer = setTimeout(() => this.#retry(Math.min(delay * 2, LAST_RETRY_MS)), delay);
    if (!this.#unreachable.hidden) return;
    this.#unreachable.hidden = false;
    htmx.trigger(this.#root, "unreachable");
  }
}
