// The table's questions to the server. Every reply has an `outcome`: "unreachable" and "failed" are
// worth another try, and "barred" is not.

import { newKey, request } from "../rummy_site/request.js";

const TIMEOUT_MS = 10000;

async function ask(url, fields) {
  const { status, json, mayPass } = await request(url, { fields, timeout: TIMEOUT_MS, cache: "no-store" });
  if (status && mayPass) return { outcome: "failed", tooFast: status === 429 };
  return [403, 404].includes(status) ? { outcome: "barred" } : (json ?? { outcome: "unreachable" });
}

const isSameMove = (one, other) => ["act", "card", "groups", "warn"].every((name) => one[name] === other[name]);

export class Server {
  #page;
  #unanswered = []; // any one of these may have arrived

  constructor(page) {
    this.#page = page;
  }

  get lastUnanswered() {
    return this.#unanswered.at(-1);
  }

  /** A move that is sent again keeps its key, so the server knows it, and it counts once. */
  async move(chosen, version, since) {
    const move = this.#unanswered.find((earlier) => isSameMove(earlier, chosen)) ?? { ...chosen, version, idempotency_key: newKey() };
    const reply = await ask(`${this.#page.moveUrl}?since=${since}`, { ...move, csrfmiddlewaretoken: this.#page.csrf });
    this.#unanswered = this.#unanswered.filter((earlier) => earlier !== move);
    if (["unreachable", "failed"].includes(reply.outcome)) this.#unanswered.push(move);
    return reply;
  }

  /** Whether this step is one of the unanswered moves, rather than another tab's. */
  wasSentHere({ act, card }) {
    return this.#unanswered.some((move) => move.act === act && (!move.card || move.card === card));
  }

  /** Once the table has moved on, no earlier move can count. */
  forgetUnanswered() {
    this.#unanswered = [];
  }

  news(since) {
    return ask(`${this.#page.tableUrl}?since=${since}`);
  }

  hint(version) {
    return ask(`${this.#page.hintUrl}?version=${version}`);
  }
}
