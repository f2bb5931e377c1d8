// The checker's typed fields, beside the picker. Text stays as it was typed, with whatever could not
// be read, for as long as the picker holds the cards that it gave; after that the fields show codes.

import { cardsOf } from "./entry.js";

const PAUSE_BEFORE_READING_MS = 300;

// The fields that are read together, with the picker's fields that they fill.
const PARTS = [
  { names: ["wild"], take: ({ wild }) => ({ wild }), held: ({ wild }) => wild },
  {
    names: ["cards", "finish"],
    take: ({ groups, active, extra }) => ({ groups, active, ungrouped: [], extra }),
    held: (state) => `${cardsOf(state)} ${state.groups.filter((group) => group.length > 0).slice(0, -1).map(String).join("|")}`,
  },
];
const CARDS = PARTS[1];

export class TypedForm {
  #form;
  #picker;
  #onEdit;
  #kept = new Map(); // by part: { texts, held }
  #timer;
  #request;

  /** onEdit() is called when something is typed, and again once the picker has taken it in. */
  constructor(form, picker, onEdit) {
    this.#form = form;
    this.#picker = picker;
    this.#onEdit = onEdit;
    PARTS.forEach((part) => this.#keep(part));
    form.addEventListener("input", ({ target }) => this.#edited(PARTS.find(({ names }) => names.includes(target.name))));
  }

  /** Whether the cards are still as they were typed. Then only the server can say if they make a hand. */
  get holdsCards() {
    return this.#applies(CARDS);
  }

  /** The hand, with typed text wherever that still applies. */
  get query() {
    const query = this.#picker.query;
    for (const part of PARTS.filter((each) => this.#applies(each))) {
      for (const [name, text] of this.#kept.get(part).texts) text ? query.set(name, text) : query.delete(name);
    }
    return this.holdsCards ? query : new URLSearchParams([...query, ...this.#picker.layout]);
  }

  fill() {
    const { query } = this;
    for (const name of ["mode", "wild", "cards", "finish"]) this.#form.elements[name].value = query.get(name) ?? "";
  }

  /** For a fresh start, which text that gave no cards would otherwise outlast. */
  drop() {
    if (this.holdsCards) this.#kept.delete(CARDS);
  }

  #applies(part) {
    return this.#kept.has(part) && this.#kept.get(part).held === part.held(this.#picker.state);
  }

  #keep(part) {
    const texts = part.names.map((name) => [name, this.#form.elements[name].value]);
    const { query, state } = this.#picker;
    if (texts.every(([name, text]) => text === (query.get(name) ?? ""))) this.#kept.delete(part);
    else this.#kept.set(part, { texts, held: part.held(state) });
  }

  #edited(part) {
    if (!part) return;
    this.#keep(part);
    this.#onEdit();
    this.#request?.abort();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(), PAUSE_BEFORE_READING_MS);
  }

  // If this fails the text simply stays, and is read when it is sent.
  async #read() {
    const { signal } = (this.#request = new AbortController());
    const state = await fetch(`${this.#form.dataset.typed}?${this.query}`, { signal })
      .then((reply) => (reply.ok ? reply.json() : null))
      .catch(() => null);
    const parts = PARTS.filter((part) => this.#applies(part));
    if (!state || signal.aborted || parts.length === 0) return;
    this.#picker.take(Object.assign({}, ...parts.map((part) => part.take(state))));
    parts.forEach((part) => this.#keep(part));
    this.#onEdit();
  }
}
