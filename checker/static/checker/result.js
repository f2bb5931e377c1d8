// Loads the server's answer into an element drawn by templates/checker/result_panel.html.
// It fires a bubbling "result" event once an answer is on the page.

import { waitAskedBy } from "./too-fast.js";

const TIMEOUT_MS = 8000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15000;

export class ResultPanel {
  #root;
  #answer;
  #unreachable;
  #query = null;
  #request = null;
  #retryTimer = null;

  constructor(root) {
    this.#root = root;
    this.#answer = root.querySelector("[data-answer]");
    this.#unreachable = root.querySelector("[data-unreachable]");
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
    this.#cancel();
    this.#query = null;
    this.#answer.replaceChildren();
    this.#unreachable.hidden = true;
    this.#root.removeAttribute("aria-busy");
  }

  #cancel() {
    clearTimeout(this.#retryTimer);
    this.#request?.abort();
    this.#request = null;
  }

  #retry(delay = FIRST_RETRY_MS) {
    if (this.#unreachable.hidden) return;
    this.#cancel();
    this.#ask(delay);
  }

  async #ask(retryDelay) {
    const request = (this.#request = new AbortController());
    const { html, wait } = await fetchFragment(`${this.#root.dataset.url}?${this.#query}`, request);
    // The cards changed while this reply was on its way.
    if (request !== this.#request) return;
    this.#root.removeAttribute("aria-busy");
    if (html === undefined) this.#fail(wait || retryDelay, wait ? "tooFast" : "away");
    else this.#show(html);
  }

  #show(html) {
    this.#unreachable.hidden = true;
    this.#answer.innerHTML = html;
    this.#root.dispatchEvent(new Event("result", { bubbles: true }));
  }

  #fail(delay, cause) {
    const sentence = this.#unreachable.querySelector("p");
    // Writing the same words again would have a screen reader repeat them.
    if (sentence.textContent !== sentence.dataset[cause]) sentence.textContent = sentence.dataset[cause];
    this.#retryTimer = setTimeout(() => this.#retry(Math.min(delay * 2, LAST_RETRY_MS)), delay);
    if (!this.#unreachable.hidden) return;
    this.#unreachable.hidden = false;
    this.#root.dispatchEvent(new Event("unreachable", { bubbles: true }));
  }
}

async function fetchFragment(url, request) {
  const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
  try {
    const reply = await fetch(url, { signal: request.signal });
    return reply.ok ? { html: await reply.text() } : { wait: waitAskedBy(reply) };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}
