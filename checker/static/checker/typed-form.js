// The checker's typed fields, beside the picker. Text stays as it was typed, with whatever could not
// be read, for as long as the picker holds the cards that it gave; after that the fields show codes.

import { Asker } from "../rummy_site/request.js";
import { cardsOf } from "./pick.js";

// The fields that are read together, with the picker's fields that they fill.
const PARTS = [
  { names: ["wild"], take: ({ wild }) => ({ wild }), held: ({ wild }) => wild },
  {
    names: ["cards", "finish"],
    take: ({ groups, active, marking = null, extra }) => ({ groups, active, ungrouped: [], marking, extra, photo: null }),
    held: (state) => `${Boolean(state.photo)} ${cardsOf(state)} ${state.groups.filter((group) => group.length > 0).slice(0, -1).map(String).join("|")}`,
  },
];
const CARDS = PARTS[1];

export class TypedForm {
  #form;
  #picker;
  #onEdit;
  #onRead;
  #kept = new Map(); // by part: { texts, held }
  #unread = new Set(); // the parts whose text the picker has not taken in
  #reader = new Asker(() => `${this.#form.dataset.typed}&${this.query}`, { pause: 300, retry: 3000 });

  /** onEdit() is called when something is typed, and onRead() once the picker has taken it in. */
  constructor(form, picker, { onEdit, onRead }) {
    this.#form = form;
    this.#picker = picker;
    this.#onEdit = onEdit;
    this.#onRead = onRead;
    PARTS.forEach((part) => this.#keep(part));
    picker.awaitsText = (name) => [...this.#unread].some((part) => part.names.includes(name));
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

  /** Lets `change` rearrange the picker's cards without the text giving way. */
  keepThrough(change) {
    const holds = this.holdsCards;
    change();
    if (holds) this.#keep(CARDS);
    else this.fill();
  }

  /** For a fresh start, which text that gave no cards would otherwise outlast. */
  drop() {
    if (this.holdsCards) this.#kept.delete(CARDS);
  }

  #applies(part) {
    return this.#unread.has(part) || (this.#kept.has(part) && this.#kept.get(part).held === part.held(this.#picker.state));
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
    if (this.#kept.has(part)) this.#unread.add(part);
    else this.#unread.delete(part);
    this.#onEdit();
    if (this.#unread.size > 0) this.#reader.askSoon((state) => this.#take(state));
    else this.#reader.stop();
  }

  #take(state) {
    const parts = [...this.#unread];
    this.#unread.clear();
    this.#picker.take(Object.assign({}, ...parts.map((part) => part.take(state))));
    parts.forEach((part) => this.#keep(part));
    this.#onRead();
  }
}
