/** A round of practice in the browser's storage. Each round has a key of its own, which all tabs share. */

import { Stored } from "../core/storage.js";

/** @template {{subject: string}} Round */
export class KeptRound {
  /** @type {Stored<Round>} */ #own;
  /** An earlier release kept only a problem's latest round, which is still read. @type {Stored<Round>} */
  #latest;
  /** What storage held when this tab last had to do with it. */
  #seen = "null";

  /** @param {string} name @param {string} subject the run and what is asked of it @param {(round: Round) => unknown} isSound */
  constructor(name, subject, isSound) {
    const isThisRound = (/** @type {Round} */ round) => round.subject === subject && isSound(round);
    this.#own = new Stored(`${name} ${subject}`, 1, isThisRound, { shared: true });
    this.#latest = new Stored(name, 1, isThisRound);
  }

  /** The stored round, unless this tab has seen it already. Another tab may have gone on with it. */
  news() {
    const round = this.#own.read() ?? this.#latest.read();
    if (!round || JSON.stringify(round) === this.#seen) return null;
    this.#seen = JSON.stringify(round);
    return round;
  }

  /** @param {Round} round */
  write(round) {
    if (this.#own.write(round)) this.#seen = JSON.stringify(round);
  }
}
