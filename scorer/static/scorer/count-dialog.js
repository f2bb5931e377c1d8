// The checker's picker, for one player's cards under this table's rules.

import { handOf } from "../checker/pick.js";
import { Picker } from "../checker/picker.js";
import { ResultPanel } from "../checker/result.js";

export class CountDialog {
  #root;
  #picker;
  #panel;
  #listeners;
  #row = null; // null while only the wild card is asked for

  /** The listeners are onWild(wild), onPick(row, pickerState) and onUse(row, claim, countShown). */
  constructor(root, listeners) {
    this.#root = root;
    this.#listeners = listeners;
    this.#picker = new Picker(this.#part("picker"));
    this.#panel = new ResultPanel(this.#part("result-panel"));
    this.#part("picker").addEventListener("change", () => this.#onChange());
    root.addEventListener("result", () => this.#onAnswer());
    root.addEventListener("unreachable", () => this.#picker.showAnswer("…", "use"));
    root.addEventListener("close", () => root.open || this.#stopAsking());
    this.#part("close").addEventListener("click", () => root.close());
    this.#part("use").addEventListener("click", () => this.#use());
    this.#part("short-answer").addEventListener("click", ({ currentTarget }) => {
      if (currentTarget.dataset.shortAnswer === "use") this.#use();
      else this.#panel.reveal();
    });
    for (const tab of this.#tabs) tab.addEventListener("click", () => this.#picker.switchTo(tab.dataset.switch));
  }

  open(row, wild, pick) {
    this.#show(row, { ...(pick ?? pickOf(row.claim)), wild: wild || null });
  }

  get isOpen() {
    return this.#root.open;
  }

  askWild() {
    this.#show(null, {});
  }

  /** Someone else has named it while the picker is open. */
  offerWild(wild) {
    if (!this.isOpen || !this.#row) return;
    this.#picker.take({ wild });
    this.#draw();
  }

  face(wild) {
    const key = [...this.#root.querySelectorAll("[data-key]")].find((each) => each.dataset.key === wild);
    return key?.firstElementChild.cloneNode(true) ?? (wild === "none" ? "–" : wild);
  }

  #show(row, state) {
    this.#row = row;
    this.#picker.state = state;
    this.#root.toggleAttribute("data-wild-only", !row);
    this.#part("whose").textContent = row?.name ?? this.#part("whose").dataset.whose;
    this.#part("modes").hidden = !row;
    this.#draw();
    this.#root.showModal();
    this.#root.scrollTop = 0;
  }

  #stopAsking() {
    this.#panel.clear();
    this.#picker.cancelPhoto();
  }

  #onChange() {
    const { state } = this.#picker;
    if (state.wild !== null) this.#listeners.onWild(state.wild);
    if (!this.#row) return this.#root.close();
    this.#listeners.onPick(this.#row, state);
    this.#draw();
  }

  #draw() {
    const { complete, query, state } = this.#picker;
    for (const tab of this.#tabs) tab.setAttribute("aria-pressed", tab.dataset.switch === state.mode);
    this.#part("use").hidden = !complete;
    this.#picker.showAnswer("…", complete && "use");
    if (complete) this.#panel.load(`${query}&${this.#root.dataset.rules}`);
    else this.#panel.clear();
  }

  #onAnswer() {
    if (this.#part("lacks-groups")) {
      this.#picker.askForGroups();
      return this.#onChange();
    }
    const { shortAnswer } = this.#panel;
    this.#picker.showAnswer(shortAnswer, shortAnswer ? "use" : "why");
  }

  #use() {
    const { mode, cards, finish } = Object.fromEntries(this.#picker.query);
    const countShown = mode === "show" ? undefined : this.#part("headline")?.dataset.count;
    this.#root.close();
    this.#listeners.onUse(this.#row, mode === "show" ? { groups: cards, finish } : { cards: cards.replaceAll(" |", "") }, countShown);
  }

  get #tabs() {
    return this.#root.querySelectorAll("[data-switch]");
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }
}

/** Whether a picker holds cards, or a show's groups, that a row's claim doesn't. */
export function addsTo(claim, pick) {
  const [used, held] = [pickOf(claim), pick].map((each) => ({ ungrouped: [], ...each }));
  const areShows = used.mode === "show" && held.mode === "show";
  const gist = (each) => JSON.stringify(areShows ? [each.groups.filter((group) => group.length > 0), each.extra] : handOf(each).sort());
  return handOf(held).length > 0 && gist(held) !== gist(used);
}

function pickOf({ cards, groups, finish }) {
  const read = (text) => text.split(" ").filter(Boolean);
  if (!groups) return { groups: [read(cards)] };
  const shown = groups.split("|").map(read);
  return { mode: "show", groups: shown, active: shown.length - 1, extra: finish || null };
}
