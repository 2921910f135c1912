/** The position that one or two runs share, and its motion. */

import { clamp } from "./dom.js";

const SPOKEN_PACE = 1.2; // stops a second, for a run that is small enough to follow aloud
const SMALL = { steps: 1000, cells: 150 };
const LONG_RUN_SECONDS = 30;
const MOST_TICKS = 120;

export class Timeline extends EventTarget {
  position = 0;
  total = 0;
  /** The least `stop` of a cue that stepping halts at. */
  unit = 0;
  speed = 1;
  playing = false;
  /** Where two runs first differ, which both reach together. */
  meeting = 0;
  /** @type {Run[]} */ #runs = [];
  /** @type {number[]} */ #meetingSteps = [];
  /** Each position's stop: the coarsest unit that halts there. */
  #stops = new Uint8Array(1);
  #counts = [0, 0, 0, 0];
  #request = 0;

  /** Sends "move" whenever anything here changes. @param {Run[]} runs @param {number[]} meetingSteps each run's step at their first difference */
  load(runs, meetingSteps) {
    this.#runs = runs;
    this.#meetingSteps = meetingSteps;
    this.meeting = Math.max(0, ...meetingSteps);
    this.total = Math.max(...runs.map((run, index) => this.positionOf(index, run.scene.steps)));
    this.unit = Math.min(this.unit, runs[0].scene.units.length - 1);
    this.#stops = new Uint8Array(this.total + 1);
    // The first run leads for as long as it lasts.
    for (const [index, { cue, scene }] of [...runs.entries()].reverse()) {
      const stopOfCue = Uint8Array.from(scene.cues, ({ stop }) => stop);
      const [stops, meets] = [this.#stops, meetingSteps[index] ?? Infinity];
      const wait = this.positionOf(index, scene.steps) - scene.steps;
      for (let step = 1; step <= cue.length; step++)
        stops[step < meets ? step : step + wait] = stopOfCue[cue[step - 1]];
    }
    const counts = new Int32Array(4);
    for (let position = 1; position <= this.total; position++) counts[this.#stops[position]]++;
    this.#counts = [0, 1, 2, 3].map((unit) => counts.subarray(unit).reduce((sum, count) => sum + count));
    this.position = Math.min(this.position, this.total);
  }

  /** The run that gets to the first difference sooner waits just before it. @param {number} index */
  stepOf(index) {
    const meets = this.#meetingSteps[index] ?? 0;
    const step =
      this.position < this.meeting ? Math.min(this.position, meets - 1) : this.position - this.meeting + meets;
    return Math.min(step, this.#runs[index].scene.steps);
  }

  /** @param {number} index @param {number} step */
  positionOf(index, step) {
    const meets = this.#meetingSteps[index] ?? 0;
    return step < meets ? step : step + this.meeting - meets;
  }

  get atEnd() {
    return this.position === this.total;
  }

  /** Where the coarsest unit halts, thinned if there are too many to draw. */
  get ticks() {
    const unit = this.#runs[0].scene.units.length - 1;
    const every = Math.ceil(this.#counts[unit] / MOST_TICKS);
    const ticks = [];
    for (let position = 1, seen = 0; unit > 1 && position < this.total; position++) {
      if (this.#stops[position] >= unit && seen++ % every === 0) ticks.push(position);
    }
    return ticks;
  }

  /** @param {number} position */
  goTo(position) {
    this.playing = false;
    this.#move(position);
  }

  /** @param {number} count stops, forward or back */
  stepBy(count) {
    this.goTo(this.#after(count));
  }

  togglePlay() {
    this.playing = !this.playing;
    this.#move(this.playing && this.atEnd ? 0 : this.position);
    cancelAnimationFrame(this.#request);
    let [last, owed] = [performance.now(), 0.7];
    /** @param {number} now */
    const frame = (now) => {
      if (!this.playing) return;
      // A hidden tab gets no frames, and should not leap when it is shown again.
      owed += (clamp(now - last, 0, 500) / 1000) * this.#pace * this.speed;
      last = now;
      if (owed >= 1) {
        const position = this.#after(Math.floor(owed));
        owed %= 1;
        this.playing = position < this.total;
        this.#move(position);
      }
      this.#request = requestAnimationFrame(frame);
    };
    this.#request = requestAnimationFrame(frame);
  }

  get #pace() {
    const small = this.total <= SMALL.steps && this.#runs[0].board.cells.length <= SMALL.cells;
    return small ? SPOKEN_PACE : Math.max(SPOKEN_PACE, this.#counts[this.unit] / LONG_RUN_SECONDS);
  }

  /** @param {number} count */
  #after(count) {
    const [way, end] = count > 0 ? [1, this.total] : [-1, 0];
    let position = this.position;
    for (let left = Math.abs(count); left && position !== end;) {
      position += way;
      if (this.#stops[position] >= this.unit || position === this.meeting) left--;
    }
    return position;
  }

  /** @param {number} position */
  #move(position) {
    this.position = clamp(position, 0, this.total);
    this.dispatchEvent(new Event("move"));
  }
}
