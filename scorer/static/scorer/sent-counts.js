// What players have sent in for the hand in play: as the page came with it, and after each change.

import { request } from "../rummy_site/request.js";

const TIMEOUT_MS = 6000;

export class SentCounts {
  #url;
  #listener;
  #isAsking = false;
  #wanted;

  /** `listener(latest)` may be given the same twice. scorer/views/proposals.py has its fields. */
  constructor(holder, listener) {
    this.#url = holder.dataset.sentIn;
    this.#listener = listener;
    this.first = this.latest = JSON.parse(holder.textContent);
  }

  /** Whether the counts are still for the hand that this page was opened for. */
  get isSameHand() {
    return this.latest.break === this.first.break;
  }

  /** Takes what the stream says, or null where there is none. */
  async hear(stamp) {
    this.#wanted = stamp;
    if (this.#isAsking) return;
    if (!stamp || this.#isBehind) {
      this.#isAsking = true;
      const { ok, json } = await request(this.#url, { timeout: TIMEOUT_MS });
      this.#isAsking = false;
      if (ok && json) this.latest = json;
      if (ok && json && this.#wanted !== stamp && this.#isBehind) return this.hear(this.#wanted);
    }
    this.#listener(this.latest);
  }

  get #isBehind() {
    return this.#wanted?.version > this.latest.version || this.#wanted?.touches > this.latest.touches;
  }
}
