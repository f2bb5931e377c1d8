// Asks the server what the hand on the pad would come to: { scores, totals, problems, notice, question }.

const DELAY_MS = 120;
const RETRY_MS = 4000;
const PATIENCE_MS = 1500;

export class PadPreview {
  #address;
  #timer;
  #request;

  /** address() gives the query for what is typed at that moment. */
  constructor(address) {
    this.#address = address;
  }

  /** Calls back once typing has paused and the server has answered, however many tries that takes. */
  askSoon(onAnswer, delay = DELAY_MS) {
    this.stop();
    this.#timer = setTimeout(() => {
      const { signal } = (this.#request = new AbortController());
      this.#ask(signal).then(onAnswer, () => signal.aborted || this.askSoon(onAnswer, RETRY_MS));
    }, delay);
  }

  /** Gives nothing if the server is slow or away, which must not hold up a save. */
  askNow() {
    return this.#ask(AbortSignal.timeout(PATIENCE_MS)).catch(() => ({}));
  }

  stop() {
    clearTimeout(this.#timer);
    this.#request?.abort();
  }

  async #ask(signal) {
    return (await fetch(this.#address(), { signal })).json();
  }
}
