/**
 * Asks the server again and again, ever more slowly, until it is stopped. A message is lost while the connection is
 * down, and a reply that is the same as the last one never gets to the page.
 */

const GROWTH = 1.4;

export class Poll {
  #timer = 0;
  #ask;
  #longest;

  /** @param {() => void} ask @param {number} longest pause, in milliseconds */
  constructor(ask, longest) {
    this.#ask = ask;
    this.#longest = longest;
  }

  /** @param {number} pause before the first question */
  start(pause) {
    this.stop();
    this.#timer = window.setTimeout(() => {
      this.#ask();
      this.start(Math.min(pause * GROWTH, this.#longest));
    }, pause);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
