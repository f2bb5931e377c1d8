// The person's own cards. Raising and arranging happen here at once; the server is told afterwards,
// and says what each group is. It fires "select", "arrange", "read" after any change, and "throw".

import { fill } from "../rummy_site/text.js";
import { Drag } from "./drag.js";
import { meaningOf } from "./hand-keys.js";
import { cardsFor, codesOf, following, holding, moved, placeOf, sameLayout, sameOrder, without } from "./hand-layout.js";
import { groupsIn, layoutKey, Readings } from "./hand-readings.js";
import { Saver } from "./hand-saver.js";
import { Targets } from "./hand-targets.js";
import { HandView } from "./hand-view.js";

const MELDS = ["pure", "impure", "set"];

export class Hand extends EventTarget {
  #root;
  #view;
  #saver;
  #drag;
  #targets;
  #showsLeast;
  #readings = new Readings();
  #state;
  #turn = 0; // counts the states shown
  #layout = [];
  #earlier = [];
  #raised = [];
  #drawn;

  /** `showsLeast()` says whether the status line may give the count of the best grouping. */
  constructor(root, { openPile, showsLeast }) {
    super();
    this.#root = root;
    this.#showsLeast = showsLeast;
    this.#view = new HandView(root);
    this.#saver = new Saver(root.dataset, (reading, turn) => this.#learn(reading, turn));
    this.#targets = new Targets(this.#view, openPile);
    this.#drag = this.#newDrag();
    root.addEventListener("click", ({ target }) => this.#tap(target));
    root.addEventListener("keydown", (event) => this.#press(event));

    const state = JSON.parse(root.querySelector("script").textContent);
    this.#layout = following(this.#saver.unsaved ?? groupsIn(state), [cardsFor(groupsIn(state).flat(), [])]);
    this.#drawn = this.#layout.flat()[this.#saver.drawnAt];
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

  /** Whether the server has said that the raised card finishes these groups. */
  get isValidShow() {
    const shows = this.#readings.status(this.groups)?.shows ?? [];
    return shows.map(layoutKey).includes(layoutKey(this.groupsWithoutSelected()));
  }

  get raisedFace() {
    return this.#view.faceOf(this.#raised[0]);
  }

  get drawnFace() {
    return this.#view.faceOf(this.#drawn);
  }

  spareButton(code) {
    return this.#view.buttonOf(this.#spareCopy(code));
  }

  faceOf(code) {
    return this.#view.faces[code];
  }

  /** Takes a `hand_state` after a move. Cards that are still held stay where they lie. `to` is from `placeAt`. */
  show(state, to) {
    const before = this.#layout;
    const cards = cardsFor(groupsIn(state).flat(), this.#likeliestKeptFirst());
    const copies = cards.filter((card) => card.code === state.drawn);
    this.#drawn = copies.find((card) => !before.flat().includes(card)) ?? copies.find((card) => card === this.#drawn) ?? copies.at(-1);
    let layout = holding(before, cards);
    if (to?.among === before && this.#drawn) layout = moved(layout, [this.#drawn], to);
    else if (state.tidied) {
      this.#earlier.push(layout);
      layout = following(groupsIn(state.tidied), layout);
    }
    this.#replace(sameLayout(layout, before) ? before : layout);
    this.#state = state;
    this.#turn += 1;
    Object.assign(this.#view.faces, state.faces);
    this.#view.valued = state.valued;
    this.#readings.forgetStatuses();
    for (const reading of [state, state.sorted, state.best, state.tidied].filter(Boolean)) this.#readings.learn(reading);
    if (this.#saver.unsaved || !sameOrder(this.groups, groupsIn(state))) this.#save();
    this.#raise(this.#raised.filter((card) => cards.includes(card)));
  }

  /** Raises one card. With `groups`, first lays the others out in them, which can be undone. */
  pointAt(code, groups) {
    if (groups.length) this.#arrange(following([...groups, [code]], this.#layout), this.#root.dataset.arranged);
    this.#raise([groups.length ? this.#layout.flat().at(-1) : this.#spareCopy(code)]);
  }

  autoArrange() {
    this.#use("best");
  }

  /** Until the cards next move, what is no meld is red. */
  showFaults() {
    this.#root.classList.add("faulty");
  }

  /** For a card that is dragged from a pile. */
  aimAt(point) {
    this.#targets.show(point && this.#targets.at(point));
  }

  placeAt(point) {
    const target = this.#targets.at(point);
    return target && { ...target, among: this.#layout };
  }

  redraw() {
    const canUndo = this.#earlier.length > 0;
    const showsLeast = this.#showsLeast();
    this.#view.draw({ layout: this.#layout, raised: this.#raised, drawn: this.#drawn, readings: this.#readings, canUndo, showsLeast });
    this.dispatchEvent(new Event("read"));
  }

  #spareCopy(code) {
    const isInMeld = (card) => MELDS.includes(this.#readings.label(this.groups[placeOf(this.#layout, card).group])?.kind);
    const copies = this.#layout.flat().filter((card) => card.code === code);
    return copies.findLast((card) => !isInMeld(card)) ?? copies.at(-1);
  }

  /** When one of two twins has left, it was the one raised or just drawn. */
  #likeliestKeptFirst() {
    const leaving = (card) => 2 * this.#raised.includes(card) + (card === this.#drawn);
    return this.#layout.flat().sort((one, other) => leaving(one) - leaving(other));
  }

  #newDrag() {
    let cards;
    let carrying;
    return new Drag(this.#view.area, {
      grab: (pressed) => {
        cards = this.#carried(pressed);
        carrying = { whole: !this.#view.cardAt(pressed), mayThrow: cards.length === 1 };
        return cards.map((card) => this.#view.faceOf(card));
      },
      aim: (point) => this.#targets.show(point && this.#targets.at(point, carrying)),
      drop: (point, from) => {
        const target = this.#targets.at(point, carrying);
        if (!target?.pile) return target && this.#move(cards, target);
        this.#raise(cards);
        this.dispatchEvent(new CustomEvent("throw", { detail: { from } }));
      },
    });
  }

  #learn(reading, turn) {
    if (turn === this.#turn) this.#readings.learn(reading);
    this.redraw();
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
    this.#arrange(following(groups, this.#layout), this.#root.dataset.arranged);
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
    this.redraw();
  }

  #settle(layout, news, stillRaised) {
    this.#replace(layout);
    this.#save();
    this.#raise(stillRaised);
    this.#view.say(news);
    this.dispatchEvent(new Event("arrange"));
  }

  #replace(layout) {
    if (layout !== this.#layout) this.#drag.cancel();
    this.#layout = layout;
    this.#saver.drawnAt = layout.flat().indexOf(this.#drawn);
    this.#root.classList.remove("faulty");
  }

  #save() {
    this.#saver.save(this.groups, this.#turn);
  }

  #raise(cards) {
    const changed = cards.length !== this.#raised.length || cards.some((card) => !this.#raised.includes(card));
    this.#raised = cards;
    this.redraw();
    if (changed) this.dispatchEvent(new Event("select"));
  }
}
