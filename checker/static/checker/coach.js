// Loads the coach's fragment into a fold under a counted hand, once that is opened.
// If that fails, the plain link to it shows.

import { waitAskedBy } from "./too-fast.js";

export class Coach {
  #root;
  #link;
  #advice;
  #tooFast;
  #query = "";
  #table = {};
  #request = null;

  constructor(root) {
    this.#root = root;
    this.#link = root.querySelector("a");
    this.#advice = root.querySelector("[data-coach-advice]");
    this.#tooFast = root.querySelector("[data-coach-waiting]");
    root.addEventListener("toggle", () => root.open && !this.#advice.firstElementChild && this.#ask());
    root.addEventListener("change", ({ target }) => {
      this.#table[target.name] = target.value;
      // Only the verdict is replaced, so that the control keeps the focus.
      this.#ask("[data-coach-verdict]");
    });
  }

  offer(query) {
    this.clear();
    this.#query = query;
    this.#link.hidden = this.#tooFast.hidden = true;
    this.#root.hidden = false;
  }

  clear() {
    this.#request?.abort();
    this.#root.hidden = true;
    this.#root.open = false;
    this.#advice.replaceChildren();
  }

  async #ask(part) {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const query = `${this.#query}&${new URLSearchParams(this.#table)}`;
    const { html = "", wait } = await fetch(`${this.#root.dataset.url}${query}`, { signal })
      .then(async (reply) => (reply.ok ? { html: await reply.text() } : { wait: waitAskedBy(reply) }))
      .catch(() => ({}));
    if (signal.aborted) return;
    this.#tooFast.hidden = !wait;
    this.#link.hidden = Boolean(html || wait);
    if (wait) setTimeout(() => signal.aborted || this.#ask(part), wait);
    else this.#show(html, part, query);
  }

  #show(html, part, query) {
    const fresh = document.createRange().createContextualFragment(html);
    if (html && part) this.#advice.querySelector(part).replaceChildren(...fresh.querySelector(part).children);
    else this.#advice.replaceChildren(fresh);
    this.#link.search = query;
  }
}
