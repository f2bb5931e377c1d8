// One player's line on the pad. What was entered lives in its hidden fields.

export class PadRow {
  #root;
  #fields = new Map();
  #value;
  /** What the player last sent in, and whether the row still holds just that. */
  sent = null;
  holdsSent = false;

  constructor(root) {
    this.#root = root;
    this.id = root.dataset.player;
    this.name = this.#part("name").dataset.name;
    this.cell = this.#part("cell");
    for (const field of root.querySelectorAll("input")) this.#fields.set(field.name.slice(this.id.length + 1), field);
    // Value cards are apart from the claim, so that they outlast a retyped count.
    this.#value = this.#fields.get("value_points");
    this.#fields.delete("value_points");
  }

  /** { result, points, deal_show, cards, groups, finish }, each as text. */
  get claim() {
    return Object.fromEntries([...this.#fields].map(([part, field]) => [part, field.value]));
  }

  /** Parts that are left out are emptied. */
  set claim(parts) {
    for (const [part, field] of this.#fields) field.value = parts[part] ?? "";
    this.holdsSent = false;
    this.problem = "";
  }

  /** What was entered for value cards, as text. Empty leaves it to the cards. */
  get value() {
    return this.#value.value;
  }

  set value(figure) {
    this.#value.value = figure;
    this.holdsSent = false;
  }

  /** Takes what the player has sent, unless the scorer has written here. Returns whether it was news. */
  offer(sent = null) {
    if (JSON.stringify(sent) === JSON.stringify(this.sent)) return false;
    this.sent = sent;
    if (this.holdsSent || (sent && this.isEmpty)) {
      const own = this.holdsSent ? "" : this.value;
      this.claim = sent?.fields ?? {};
      this.value = own || (sent?.fields.value_points ?? "");
      this.holdsSent = Boolean(sent) && !own;
    }
    return true;
  }

  /** The parts of the claim that are cards. They stay when a count or a result is typed over them. */
  get cards() {
    const { cards, groups, finish } = this.claim;
    return { cards, groups, finish };
  }

  /** Whether the scorer gave the result or the count, rather than leaving it to the cards. */
  get isTyped() {
    const { result, points } = this.claim;
    return Boolean(result || points) && `${result} ${points}` !== this.#root.dataset.asCounted;
  }

  /** What was entered, as text to compare. What the server counted from the cards is left out. */
  get entry() {
    const { result, points } = this.claim;
    return JSON.stringify([this.cards, this.isTyped && [result, points]]);
  }

  get hasCards() {
    return Boolean(this.claim.cards || this.claim.groups);
  }

  get isEmpty() {
    return !(this.claim.result || this.claim.points || this.hasCards);
  }

  get says() {
    const [points, label] = [this.#part("points").textContent, this.#part("label").textContent];
    const value = this.#part("value-figure")?.textContent;
    return [points, label && `(${label})`, value && `★${value}`].filter(Boolean).join(" ");
  }

  set problem(sentence) {
    this.#part("problem").textContent = sentence;
  }

  /** Whether most of the row lies below this height on the screen. */
  isBelow(edge) {
    const { top, height } = this.cell.getBoundingClientRect();
    return top + height / 2 > edge;
  }

  reveal() {
    this.#root.scrollIntoView({ block: "nearest" });
  }

  draw({ points, label, isCurrent, hasUnusedCards }) {
    this.#part("points").textContent = points;
    const { result } = this.claim;
    const isKnown = /^\d+$/.test(points);
    const differs = this.sent && (this.isEmpty || (result && result !== this.sent.result) || (isKnown && Number(points) !== this.sent.points));
    const sent = differs ? this.sent.says : this.holdsSent && this.sent.means;
    this.#root.dataset.sent = sent ? (differs ? "differs" : "same") : "";
    this.#part("label").textContent = [label, sent].filter(Boolean).join(" · ");
    this.cell.setAttribute("aria-current", isCurrent);
    this.#root.dataset.result = this.claim.result;
    this.#root.classList.toggle("has-cards", this.hasCards);
    this.#root.classList.toggle("has-unused-cards", hasUnusedCards);
  }

  /** `counted` is what the server found in the cards, if it has answered. */
  drawValue(counted) {
    const button = this.#part("value");
    if (!button) return;
    button.disabled = button.dataset.notFor.split(" ").includes(this.claim.result);
    const figure = button.disabled ? 0 : Number(this.value || (this.hasCards && counted));
    this.#part("value-figure").textContent = figure || "";
  }

  /** `after` is the server's { total, note, out }, if it has answered. */
  drawTotal(after, isKnown) {
    const total = this.#part("total");
    if (!total) return;
    total.parentElement.hidden = !isKnown;
    total.parentElement.classList.toggle("is-new", Boolean(after));
    total.parentElement.classList.toggle("is-out", Boolean(after?.out));
    total.textContent = after ? String(after.total).replace("-", "−") : total.dataset.total;
    this.#part("note").textContent = after?.note ?? "";
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }
}
