/** The only writer of the page's address. It writes at once, so that a reload is never behind, except in a flood. */

// Browsers ignore writes past about a hundred in thirty seconds.
const BURST = 16;
const PAUSE = 360;

export class Address {
  #path = location.pathname;
  #wanted = "";
  #timer = 0;
  /** When all writes so far would be done, at one for each pause. */
  #paidUntil = 0;

  /** @param {Record<string, string>} query @param {boolean} playing whether more is sure to follow */
  write(query, playing) {
    this.#wanted = `?${new URLSearchParams(query)}`;
    const wait = this.#paidUntil - performance.now() - (playing ? 0 : BURST * PAUSE);
    if (wait <= 0) this.flush();
    else this.#timer ||= window.setTimeout(() => this.flush(), Math.min(wait, PAUSE));
  }

  flush() {
    this.close();
    // The path changes before a page that is being left has gone.
    if (!this.#wanted || this.#wanted === location.search || location.pathname !== this.#path) return;
    history.replaceState(history.state, "", this.#wanted);
    this.#paidUntil = Math.max(this.#paidUntil, performance.now()) + PAUSE;
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
