/** The only writer of the page's address. Browsers ignore a flood of writes, so they are spaced out. */

const PAUSE = 250;
const AFTER_PAINT = 40; // a write makes the browser load the tab's icon again, which would hold up the step

export class Address {
  #path = location.pathname;
  #wanted = "";
  #timer = 0;

  /** @param {Record<string, string>} query */
  write(query) {
    this.#wanted = `?${new URLSearchParams(query)}`;
    this.#timer ||= window.setTimeout(() => this.flush(), AFTER_PAINT);
  }

  flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    // The path changes before a page that is being left has gone.
    if (!this.#wanted || this.#wanted === location.search || location.pathname !== this.#path) return;
    history.replaceState(history.state, "", this.#wanted);
    this.#timer = window.setTimeout(() => this.flush(), PAUSE);
  }

  close() {
    clearTimeout(this.#timer);
  }
}
