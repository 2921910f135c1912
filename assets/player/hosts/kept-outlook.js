/** Keeps how a page's runs are looked at: picture, tab, unit, arrows and speed. */

import { SPEEDS } from "../panes/transport.js";
import { Stored } from "../core/storage.js";

/** @typedef {Partial<import("../player.js").Player["outlook"]> & {speed: number, solvers?: string}} Outlook */

export class KeptOutlook {
  /** @type {Stored<Outlook>} */ #stored;
  /** @type {Outlook} */ #outlook;
  /** What was on screen at the last drawing, once the stored outlook has been taken up. */
  #seen = "";

  /** @param {string} place @param {import("../player.js").Player} player */
  constructor(place, player) {
    this.player = player;
    this.#stored = new Stored(`outlook ${place}`, 1, ({ speed }) => SPEEDS.includes(speed));
    this.#outlook = this.#stored.read() ?? { speed: 1 };
    player.timeline.speed = this.#outlook.speed;
    player.addEventListener("draw", () => this.#seen && this.#keep());
  }

  get #solvers() {
    return String(this.player.payload?.runs?.map(({ solver }) => solver));
  }

  /** A lesson's stop says how it is to be seen. A tab could give a question's answer away. */
  get #now() {
    const { payload, guide, outlook, timeline, viewing } = this.player;
    const tab = guide ? this.#outlook.tab : outlook.tab;
    return {
      speed: timeline.speed,
      ...(!payload?.stop && { ...outlook, picture: viewing.picture, tab, solvers: this.#solvers }),
    };
  }

  /** For a player that has just got its first run. Other solvers open on their own first tab. */
  takeUp() {
    const { player } = this;
    const { tab, solvers, ...rest } = this.#outlook;
    if (!player.payload?.stop) player.look({ ...rest, tab: !player.guide && solvers === this.#solvers ? tab : "" });
    this.#seen = JSON.stringify(this.#now);
  }

  #keep() {
    const now = this.#now;
    if (JSON.stringify(now) === this.#seen) return;
    [this.#outlook, this.#seen] = [now, JSON.stringify(now)];
    this.#stored.write(now, { quiet: true });
  }
}
