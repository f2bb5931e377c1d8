// Draws a picker's state. Its words and card faces are all taken from the picker's own markup.

import { fill } from "../rummy_site/text.js";
import { setTabStop } from "./arrows.js";
import { cardsOf, handOf, hasNextGroup, isBeingGrouped, takesExtra } from "./pick.js";
import { speak } from "./picker-display.js";

export function underline(slots, group) {
  for (const slot of slots) slot.classList.add("place-grouped");
  slots[0]?.setAttribute("data-starts", group + 1);
  slots.at(-1)?.setAttribute("data-ends", "");
}

export class PickerView {
  #root;
  #table;
  #keys;
  #jokers = [];
  #valueCards = [];

  constructor(root, table) {
    this.#root = root;
    this.#table = table;
    this.#keys = new Map([...root.querySelectorAll("[data-key]")].map((key) => [key.dataset.key, key]));
  }

  /** A `prompt`, and `slots()` for the hand, take the place of the usual ones. */
  draw(state, { canUndo, isRefused, purposeOf, prompt, slots }) {
    const room = this.#table.handSize - handOf(state).length;
    const started = cardsOf(state).length > 0 || (state.wild !== null && !this.#table.wildIsFixed);
    this.#jokers = this.#table.jokers[state.wild] ?? [];
    this.#valueCards = this.#table.valueCards[state.wild] ?? [];
    this.#root.dataset.mode = state.mode;
    this.#root.dataset.stage = state.wild === null ? "wild" : "cards";
    this.#drawWild(state.wild);
    this.#drawHand(state, room, slots?.() ?? this.#slots(state, room));
    this.#drawKeys(state, isRefused, purposeOf);
    this.#part("prompt").textContent = prompt ?? this.#prompt(state, room);
    this.#enable("undo", canUndo);
    this.#enable("clear", started);
    this.#enable("next-group", (room > 0 || isBeingGrouped(state)) && hasNextGroup(state));
  }

  announce(tapped) {
    const prompt = this.#part("prompt").textContent;
    this.#part("status").textContent = tapped ? `${this.name(tapped)}. ${prompt}` : prompt;
    speak(tapped ? [this.name(tapped)] : []);
  }

  /** For a sentence that shows elsewhere than in the prompt. */
  tell(sentence) {
    this.#part("status").textContent = sentence;
  }

  refuse(reason, card) {
    const sentence = this.say(reason, { card: card && this.name(card) });
    this.#part("prompt").textContent = this.#part("status").textContent = sentence;
    speak([sentence]);
  }

  /** With no action there is no answer. The text is empty for a refusal, and null for an answer with a doubt. */
  drawAnswer(text, action) {
    const button = this.#part("short-answer");
    button.hidden = !action;
    if (!action) return;
    button.dataset.shortAnswer = action;
    button.firstElementChild.textContent = text || this.say(text === null ? "check" : "no-answer");
    button.lastElementChild.textContent = this.say(action);
    if (text === "…") return;
    this.tell(button.firstElementChild.textContent);
    speak([button.firstElementChild.textContent], { waitsItsTurn: true });
  }

  name(card) {
    const { name } = this.#keys.get(card).dataset;
    if (this.#valueCards.includes(card)) return this.say("value-card", { card: name });
    return this.#jokers.includes(card) ? this.say("joker", { card: name }) : name;
  }

  face(card) {
    return this.#keys.get(card).firstElementChild.cloneNode(true);
  }

  cardSlot(card, label, data) {
    const slot = this.#copy("card");
    Object.assign(slot.dataset, data, { held: card });
    slot.setAttribute("aria-label", this.say(label, { card: this.name(card), group: data.group + 1 }));
    this.#badge(slot, card);
    slot.append(this.face(card));
    return slot;
  }

  say(name, values = {}) {
    return fill(this.#part("words").content.querySelector(`[data-say="${name}"]`).textContent, values);
  }

  #prompt(state, room) {
    if (state.wild === null) return this.say("wild");
    if (isBeingGrouped(state)) return this.say("grouping", { group: state.active + 1 });
    if (room <= 0) return this.say(state.extra || room < 0 || !takesExtra(state, this.#table) ? "full" : `${state.mode}-extra`);
    const size = this.#table.handSize;
    const tally = this.say("tally", { held: size - room, size });
    return `${this.say(state.mode, { group: state.active + 1 })}\n${tally}`;
  }

  #drawWild(wild) {
    const button = this.#action("take-back-wild");
    const isCard = this.#keys.has(wild);
    const isNone = wild === this.#table.noWild;
    const name = isCard ? this.name(wild) : isNone ? this.say("no-wild") : wild;
    this.#part("wild").replaceChildren(isCard ? this.face(wild) : isNone ? "–" : (wild ?? "?"));
    button.setAttribute("aria-label", wild ? this.say("wild-is", { card: name }) : this.say("wild"));
    this.#enable("take-back-wild", wild !== null && !this.#table.wildIsFixed);
  }

  #drawHand(state, room, slots) {
    const hand = this.#part("hand");
    const focused = [...hand.querySelectorAll("button")].indexOf(document.activeElement);
    while (slots.length < this.#table.handSize) slots.push(this.#copy("empty"));
    if (takesExtra(state, this.#table) && (state.extra || room >= 0)) slots.push(this.#extraSlot(state));
    hand.replaceChildren(...slots);
    const stop = setTabStop(hand, Math.max(focused, 0));
    if (focused >= 0) (stop ?? this.#action("undo")).focus({ preventScroll: true });
  }

  #slots(state, room) {
    const slots = state.groups.flatMap((_, index) => this.#groupSlots(state, index, room));
    slots.push(...this.#ungroupedSlots(state));
    if (room > 0 && state.wild !== null && state.mode === "count") slots.push(this.#copy("next"));
    return slots;
  }

  #groupSlots(state, group, room) {
    const label = state.mode === "show" ? "take-back-from" : "take-back";
    const slots = state.groups[group].map((card, position) =>
      this.cardSlot(card, label, { action: "take-back", group, position }),
    );
    if (group === state.active && room > 0 && state.wild !== null && state.mode === "show") slots.push(this.#copy("next"));
    underline(slots, group);
    return slots;
  }

  #ungroupedSlots({ mode, ungrouped, active }) {
    const [label, action] = mode === "show" ? ["put-in", "put-in"] : ["take-back", "take-back-ungrouped"];
    return ungrouped.map((card, position) => this.cardSlot(card, label, { action, group: active, position }));
  }

  #extraSlot({ extra, mode }) {
    if (!extra) return this.#copy(`${mode}-extra`);
    const slot = this.cardSlot(extra, "take-back", { action: "take-back-extra" });
    slot.classList.add("place-extra");
    return slot;
  }

  #drawKeys(state, isRefused, purposeOf) {
    const held = cardsOf(state);
    for (const [card, key] of this.#keys) {
      key.dataset.purpose = purposeOf(card);
      key.setAttribute("aria-disabled", isRefused(card));
      key.setAttribute("aria-label", this.name(card));
      this.#badge(key, card);
      key.classList.toggle("is-held", held.includes(card));
    }
  }

  #badge(element, card) {
    element.classList.toggle("is-joker", this.#jokers.includes(card));
    element.classList.toggle("is-value", this.#valueCards.includes(card));
  }

  #copy(name) {
    return this.#part("slots").content.querySelector(`[data-slot="${name}"]`).cloneNode(true);
  }

  // Unlike "disabled", this leaves the keyboard's focus where it is.
  #enable(action, enabled) {
    this.#action(action).setAttribute("aria-disabled", !enabled);
  }

  #action(name) {
    return this.#root.querySelector(`[data-action="${name}"]`);
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }
}
