// Saves the arrangement in the background, one request at a time, so that they land in order.
// A copy stays in this browser: a reload can outrun the last save.

import { request } from "../rummy_site/request.js";
import { load, save } from "../rummy_site/storage.js";

const PAUSE_MS = 150;
const RETRY_MS = 2000;
const TIMEOUT_MS = 10000;
const COPY = "unsaved-arrangement";
const DRAWN = "drawn-card";

export class Saver {
  #address;
  #onReading;
  #wanted = null;
  #sending = false;
  #timer;

  constructor({ url, number, csrf }, onReading) {
    this.#address = { url, number, csrf };
    this.#onReading = onReading;
    // A page that was asked for before the save landed may still show the order before it.
    const { groups, savedAt } = this.#copy;
    if (savedAt >= Date.now() - performance.now()) this.#keep(groups);
    addEventListener("pagehide", () => this.#wanted && this.#post(this.#wanted.groups));
    document.addEventListener("visibilitychange", () => document.hidden && this.#send());
  }

  /** Groups of this hand that the server may never have got. */
  get unsaved() {
    const { groups, savedAt } = this.#copy;
    return savedAt ? undefined : groups;
  }

  /** The drawn card's place among all the cards. The server can't tell it from a twin. */
  get drawnAt() {
    return this.#ofThisHand(load(DRAWN, {})).place;
  }

  set drawnAt(place) {
    save(DRAWN, { url: this.#address.url, number: this.#address.number, place });
  }

  /** `turn` comes back with the reading, to say which state of the table it was asked about. */
  save(groups, turn) {
    this.#wanted = { groups, turn };
    this.#keep(groups);
    this.#sendIn(PAUSE_MS);
  }

  get #copy() {
    return this.#ofThisHand(load(COPY, {}));
  }

  #ofThisHand(kept) {
    return kept.url === this.#address.url && kept.number === this.#address.number ? kept : {};
  }

  #keep(groups, savedAt) {
    save(COPY, { url: this.#address.url, number: this.#address.number, groups, savedAt });
  }

  #sendIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), delay);
  }

  async #send() {
    const sent = this.#wanted;
    if (!sent || this.#sending) return;
    this.#sending = true;
    const { status, json, mayPass } = await this.#post(sent.groups);
    this.#sending = false;
    if (mayPass || (status === 200 && !json)) return this.#sendIn(RETRY_MS);
    const reading = status === 200 && json;
    if (sent === this.#wanted) {
      this.#wanted = null;
      if (reading) this.#keep(sent.groups, Date.now());
    }
    if (reading) this.#onReading(reading, sent.turn);
    this.#send();
  }

  #post(groups) {
    const { url, number, csrf } = this.#address;
    const text = groups.map((codes) => codes.join(" ")).join(" | ");
    return request(url, { fields: { csrfmiddlewaretoken: csrf, hand: number, groups: text }, timeout: TIMEOUT_MS, keepalive: true });
  }
}
