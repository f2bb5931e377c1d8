// Has the server read a photo. Only the latest photo counts.

import { newKey, request } from "../rummy_site/request.js";
import { shrink } from "./picture.js";

// Written out, since a page that a phone draws for itself knows none of the API's addresses.
const READER = "/api/v1/hands/read/";
const TIMEOUT_MS = 45000;
// Well past what the server takes. It would hang up on such a file, which looks like a lost network.
const HOPELESS_BYTES = 25_000_000;

export class Camera {
  /**
   * The photo that has given no cards yet, or null: { status, picture, detail, mayPass }.
   * Its status is "reading", or why it failed. `detail` is the server's own sentence.
   */
  attempt = null;

  #listeners;
  #stopper;
  #blob;

  /** The listeners are onAttempt(), whenever `attempt` changes by itself, and onRead(cards, picture). */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  sendAgain() {
    this.#send(this.#start(this.attempt.picture), this.attempt.picture);
  }

  /** Forgets the attempt. A reply that is on its way is dropped. */
  cancel() {
    this.#stopper?.abort();
    this.attempt = null;
  }

  async read(file) {
    const signal = this.#start(null);
    const { canvas, blob } = await shrink(file);
    if (signal.aborted) return;
    const picture = { id: newKey(), canvas, boxes: [], isWhole: true };
    this.#blob = blob;
    this.#report({ status: blob.size > HOPELESS_BYTES ? "too-large" : "reading", picture });
    if (this.attempt.status === "reading") this.#send(signal, picture);
  }

  #start(picture) {
    this.cancel();
    this.#stopper = new AbortController();
    this.#report({ status: "reading", picture });
    return this.#stopper.signal;
  }

  async #send(signal, picture) {
    const body = new FormData();
    body.set("photo", this.#blob, "photo");
    // The API goes by this header, not by the language switch's cookie.
    const headers = { "Accept-Language": document.documentElement.lang };
    const { ok, status, json, mayPass } = await request(READER, { method: "POST", body, headers, signal, timeout: TIMEOUT_MS });
    if (signal.aborted) return;
    if (ok && json?.cards?.length > 0) {
      this.attempt = this.#blob = null;
      return this.#listeners.onRead(json.cards, picture);
    }
    const failure = ok && json?.cards ? "no-cards" : ({ 0: "unreachable", 413: "too-large", 501: json && "unavailable" }[status] ?? "failed");
    this.#report({ status: failure, picture, detail: json?.errors?.[0]?.detail, mayPass });
  }

  #report(attempt) {
    this.attempt = attempt;
    this.#listeners.onAttempt();
  }
}
