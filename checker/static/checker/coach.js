// Loads the coach's fragment under a counted hand. If that fails, the plain link to it shows.

export class Coach {
  #root;
  #link;
  #advice;
  #query = "";
  #table = {};
  #request = null;

  constructor(root) {
    this.#root = root;
    this.#link = root.querySelector("a");
    this.#advice = root.querySelector("[data-coach-advice]");
    root.addEventListener("change", ({ target }) => {
      this.#table[target.name] = target.value;
      // Only the verdict is replaced, so that the control keeps the focus.
      this.#ask("[data-coach-verdict]");
    });
  }

  load(query) {
    this.clear();
    this.#query = query;
    this.#ask();
  }

  clear() {
    this.#request?.abort();
    this.#root.hidden = true;
    this.#advice.replaceChildren();
  }

  async #ask(part) {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const query = `${this.#query}&${new URLSearchParams(this.#table)}`;
    const html = await fetch(`${this.#root.dataset.url}${query}`, { signal })
      .then((reply) => (reply.ok ? reply.text() : ""))
      .catch(() => "");
    if (signal.aborted) return;
    const fresh = document.createRange().createContextualFragment(html);
    if (html && part) this.#advice.querySelector(part).replaceChildren(...fresh.querySelector(part).children);
    else this.#advice.replaceChildren(fresh);
    this.#link.search = query;
    this.#link.hidden = Boolean(html);
    this.#root.hidden = false;
  }
}
