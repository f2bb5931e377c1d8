// The person's own cards. Raising and arranging happen here at once; the server is told afterwards,
// and says what each group is. It fires "select" and "arrange".

import { fill } from "../rummy_site/text.js";
import { Drag } from "./hand-drag.js";
import { meaningOf } from "./hand-keys.js";
import { cardsFor, codesOf, following, holding, moved, placeOf, sameLayout, sameOrder, without } from "./hand-layout.js";
import { groupsIn, Readings } from "./hand-readings.js";
import { Saver } from "./hand-saver.js";
import { HandView } from "./hand-view.js";

const MELDS = ["pure", "impure", "set"];

export class Hand extends EventTarget {
  #root;
  #view;
  #saver;
  #drag;
  #readings = new Readings();
  #state;
  #turn = 0; // counts the states shown
  #layout = [];
  #earlier = [];
  #beforeThrow = null; // to put a card back in its place if the move is refused
  #raised = [];
  #drawn;

  constructor(element) {
    super();
    this.#root = element.closest("[data-hand]") ?? element.querySelector("[data-hand]");
    this.#view = new HandView(this.#root);
    this.#saver = new Saver(this.#root.dataset, (reading, turn) => this.#learn(reading, turn));
    this.#drag = new Drag(this.#view, {
      carried: (pressed) => this.#carried(pressed),
      drop: (cards, to) => this.#move(cards, to),
    });
    this.#root.addEventListener("click", ({ target }) => this.#tap(target));
    this.#root.addEventListener("keydown", (event) => this.#press(event));

    const state = JSON.parse(this.#root.querySelector("script").textContent);
    this.#layout = following(this.#saver.unsaved ?? groupsIn(state), cardsFor(groupsIn(state).flat(), []));
    this.show(state);
  }

  get groups() {
    return codesOf(this.#layout);
  }

  get selected() {
    return this.#raised.map((card) => card.code);
  }

  groupsWithoutSelected() {
    return codesOf(without(this.#layout, this.#raised));
  }

  /** Takes a `hand_state` after a move. Cards that are still held stay where they lie. */
  show(state) {
    const held = this.#layout.flat();
    const cards = cardsFor(groupsIn(state).flat(), this.#likeliestKeptFirst());
    const cameBack = cards.some((card) => !held.includes(card) && this.#beforeThrow?.flat().includes(card));
    const layout = holding(cameBack ? this.#beforeThrow : this.#layout, cards);
    if (!sameLayout(layout, this.#layout)) this.#replace(layout);
    this.#beforeThrow = null;
    this.#markDrawn(state.drawn, held);
    this.#state = state;
    this.#turn += 1;
    Object.assign(this.#view.faces, state.faces);
    this.#view.valued = state.valued;
    this.#readings.forgetStatuses();
    for (const reading of [state, state.sorted, state.best]) this.#readings.learn(reading);
    if (this.#saver.unsaved || !sameOrder(this.groups, groupsIn(state))) this.#save();
    this.#raise(this.#raised.filter((card) => cards.includes(card)));
  }

  /** Takes out the very copies that were raised. */
  removeSelected() {
    this.#beforeThrow = this.#layout;
    this.#replace(without(this.#layout, this.#raised));
    this.#save();
    this.#raise([]);
  }

  /** Raises one card. With `groups`, first lays the others out in them, which can be undone. */
  pointAt(code, groups) {
    if (groups.length) this.#arrange(following([...groups, [code]], this.#layout.flat()), this.#root.dataset.arranged);
    const isInMeld = (card) => MELDS.includes(this.#readings.label(this.groups[placeOf(this.#layout, card).group])?.kind);
    const copies = this.#layout.flat().filter((card) => card.code === code);
    this.#raise([copies.findLast((card) => !isInMeld(card)) ?? copies.at(-1)]);
  }

  /** When one of two twins has left, it was the one thrown, raised or just drawn. */
  #likeliestKeptFirst() {
    const held = this.#layout.flat();
    const leaving = (card) => 2 * this.#raised.includes(card) + (card === this.#drawn);
    const thrown = this.#beforeThrow?.flat().filter((card) => !held.includes(card)) ?? [];
    return [...held.sort((one, other) => leaving(one) - leaving(other)), ...thrown];
  }

  #markDrawn(code, heldBefore) {
    const copies = this.#layout.flat().filter((card) => card.code === code);
    if (!copies.includes(this.#drawn)) this.#drawn = copies.find((card) => !heldBefore.includes(card)) ?? copies.at(-1);
  }

  #learn(reading, turn) {
    if (turn === this.#turn) this.#readings.learn(reading);
    this.#draw();
  }

  #tap(target) {
    const card = this.#view.cardAt(target);
    const group = this.#view.labelAt(target);
    const tool = target.closest("[data-arrange]");
    if (card) this.#raise(this.#raised.includes(card) ? this.#raised.filter((each) => each !== card) : [...this.#raised, card]);
    else if (group >= 0) this.#tapLabel(group);
    else if (tool) this.#use(tool.dataset.arrange);
  }

  #tapLabel(group) {
    const cards = this.#layout[group];
    if (this.#raised.some((card) => !cards.includes(card))) this.#moveRaisedTo(group);
    else this.#raise(this.#raised.length === cards.length ? [] : cards);
  }

  #press(event) {
    const card = this.#view.cardAt(event.target);
    const meaning = meaningOf(event, this.#layout, card);
    if (!meaning) return;
    event.preventDefault();
    event.stopPropagation();
    if (meaning.tool) this.#use(meaning.tool);
    else if (meaning.focus) this.#view.buttonOf(meaning.focus).focus();
    else if (meaning.layout) this.#arrange(meaning.layout, this.#whereIs(card, meaning.layout), this.#raised);
    else if (meaning.lower) this.#lowerAll();
    else this.#moveRaisedTo(meaning.moveTo);
  }

  #lowerAll() {
    this.#drag.cancel();
    this.#raise([]);
  }

  #use(tool) {
    if (tool === "undo") return this.#undo();
    if (tool === "group") return this.#move(this.#raisedInOrder(), { group: this.#layout.length });
    const groups = groupsIn(tool === "sort" ? this.#state.sorted : this.#state.best);
    this.#arrange(following(groups, this.#layout.flat()), this.#root.dataset.arranged);
  }

  #raisedInOrder() {
    return this.#layout.flat().filter((card) => this.#raised.includes(card));
  }

  /** A raised card brings the other raised ones along, and a label its group. */
  #carried(pressed) {
    const card = this.#view.cardAt(pressed);
    if (!card) return this.#layout[this.#view.labelAt(pressed)] ?? [];
    return this.#raised.includes(card) ? this.#raisedInOrder() : [card];
  }

  #moveRaisedTo(group) {
    this.#move(this.#raisedInOrder(), { group, place: this.#layout[group].length });
  }

  #move(cards, to) {
    if (!cards.length) return;
    const layout = moved(this.#layout, cards, to);
    this.#arrange(layout, this.#whereIs(cards[0], layout), this.#raised.filter((card) => !cards.includes(card)));
  }

  #whereIs(card, layout) {
    const { group, place } = placeOf(layout, card);
    return fill(this.#root.dataset.moved, { card: this.#view.nameOf(card), place: place + 1, number: group + 1 });
  }

  #arrange(layout, news, stillRaised = []) {
    if (sameLayout(layout, this.#layout)) return this.#raise(stillRaised);
    this.#earlier.push(this.#layout);
    this.#settle(layout, news, stillRaised);
  }

  #undo() {
    while (this.#earlier.length) {
      const layout = holding(this.#earlier.pop(), this.#layout.flat());
      if (!sameLayout(layout, this.#layout)) return this.#settle(layout, this.#root.dataset.undone, []);
    }
    this.#draw();
  }

  #settle(layout, news, stillRaised) {
    this.#replace(layout);
    this.#save();
    this.#raise(stillRaised);
    this.#view.say(news);
    this.dispatchEvent(new Event("arrange"));
  }

  #replace(layout) {
    this.#drag.cancel();
    this.#layout = layout;
  }

  #save() {
    this.#saver.save(this.groups, this.#turn);
  }

  #raise(cards) {
    const changed = cards.length !== this.#raised.length || cards.some((card) => !this.#raised.includes(card));
    this.#raised = cards;
    this.#draw();
    if (changed) this.dispatchEvent(new Event("select"));
  }

  #draw() {
    const canUndo = this.#earlier.length > 0;
    this.#view.draw({ layout: this.#layout, raised: this.#raised, drawn: this.#drawn, readings: this.#readings, canUndo });
  }
}
