// What the server has said about groups and whole layouts. Each answer is filed under the cards
// that it is about, so a late reply can never label anything else.

import { cardsKey } from "./hand-layout.js";

export const layoutKey = (groups) => groups.map(cardsKey).sort().join("|");

export const groupsIn = (reading) => reading.groups.map((group) => group.cards);

export class Readings {
  #labels = new Map();
  #statuses = new Map();

  learn(reading) {
    for (const group of reading.groups) this.#labels.set(cardsKey(group.cards), group);
    this.#statuses.set(layoutKey(groupsIn(reading)), reading.status);
  }

  /** A move can change what the same layout counts, but not what a group is. */
  forgetStatuses() {
    this.#statuses.clear();
  }

  label(codes) {
    return this.#labels.get(cardsKey(codes));
  }

  status(groups) {
    return this.#statuses.get(layoutKey(groups));
  }
}
