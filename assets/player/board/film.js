/** Plays a sheet's film once, whenever it comes on screen, and rests on its last frame. */

import { NONE } from "../core/replay.js";

const FRAME = 750; // milliseconds

export class Film {
  #showing = "";
  #beat = 0;
  #timer = 0;

  /** @param {() => void} repaint */
  constructor(repaint) {
    this.repaint = repaint;
  }

  /** The frame to draw now. @param {string} name of the film, or empty if none is on screen @param {number} frames */
  beat(name, frames) {
    if (name !== this.#showing) {
      this.stop();
      [this.#showing, this.#beat] = [name, matchMedia("(prefers-reduced-motion)").matches ? Infinity : 0];
    }
    if (name && this.#beat < frames - 1) this.#timer ||= window.setTimeout(() => this.#advance(), FRAME);
    return name ? Math.min(this.#beat, frames - 1) : NONE;
  }

  #advance() {
    [this.#timer, this.#beat] = [0, this.#beat + 1];
    this.repaint();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
