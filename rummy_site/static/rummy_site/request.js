// How a page's script asks the server, and when it should ask again.

import { hex } from "./text.js";

// A proxy's own 429 may give a date, or nothing.
const FALLBACK_WAIT_SECONDS = 5;

/** An idempotency key. crypto.randomUUID is missing on plain HTTP. */
export const newKey = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/**
 * Like `fetch`, with a `timeout` in milliseconds and `fields` to post, but it never throws.
 * Resolves to { ok, status, text, json, mayPass }. With no answer the status is 0.
 * `mayPass` marks a failure that is worth another try.
 */
export async function request(url, { fields, timeout, signal, ...options } = {}) {
  const stopper = new AbortController();
  const timer = timeout && setTimeout(() => stopper.abort(), timeout);
  const post = fields && { method: "POST", body: new URLSearchParams(fields) };
  signal?.addEventListener("abort", () => stopper.abort());
  try {
    const reply = await fetch(url, { ...post, ...options, signal: stopper.signal });
    const { ok, status, headers } = reply;
    const text = await reply.text();
    const json = headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
    return { ok, status, text, json, mayPass: status >= 500 || [408, 429].includes(status) };
  } catch {
    return { ok: false, status: 0, text: "", json: null, mayPass: true };
  } finally {
    clearTimeout(timer);
  }
}

/** Calls `listener(wait)` when the element's request fails. `wait` is the milliseconds that a 429 asks for, else 0. */
export function onHtmxFailure(element, listener) {
  const waitAskedBy = (xhr) => 1000 * (Number(xhr.getResponseHeader("Retry-After")) || FALLBACK_WAIT_SECONDS);
  for (const type of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
    element.addEventListener(type, ({ detail: { xhr } }) => listener(xhr.status === 429 ? waitAskedBy(xhr) : 0));
  }
}

/** Asks about what is being typed: after a `pause`, and after each `retry` until JSON comes. */
export class Asker {
  #address;
  #delays;
  #timer;
  #stopper;

  /** address() gives the query for what is typed at that moment. */
  constructor(address, { pause, retry }) {
    this.#address = address;
    this.#delays = { pause, retry };
  }

  /** An earlier question is dropped, so its answer never comes. */
  askSoon(onAnswer, delay = this.#delays.pause) {
    this.stop();
    const { signal } = (this.#stopper = new AbortController());
    this.#timer = setTimeout(async () => {
      const { ok, json } = await request(this.#address(), { signal });
      if (signal.aborted) return;
      if (ok && json) onAnswer(json);
      else this.askSoon(onAnswer, this.#delays.retry);
    }, delay);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#stopper?.abort();
  }
}
