/** The layers of a long line, as bfslab/exports/wave.py draws them: seconds down, and positions across. */

import { clamp } from "../core/dom.js";
import { paintLabels, ticks } from "./scenery.js";
import { paintLit } from "./lit.js";
import { Overlay } from "./overlay.js";
import { Panel } from "./panel.js";
import { NEXT, QUEUED, queuedIn } from "./shares.js";
import { worded } from "../core/words.js";

/** @typedef {import("./pen.js").Pen} Pen @typedef {import("./overlay.js").Frame} Frame */

const BAR = { width: 4, height: 5 }; // the least pixels that a block of positions and seconds takes
const LEADER = 3.5; // how far a label stands from its landing, in letter heights, which clears the wave
const FEWEST = { rows: 30, columns: 12 }; // in view

export class WavePanel extends Panel {
  /** @param {PanelSpec} spec @param {number} cellCount */
  constructor(spec, cellCount) {
    super(spec, cellCount);
    this.left = this.wave.first;
    this.columns = spec.columns - this.left;
  }

  get wave() {
    return /** @type {Wave} */ (this.spec.wave);
  }

  get isPlotted() {
    return false;
  }

  /** How far along the axis a position is. 0 stands one doubling before 1. @param {number} position */
  #along(position) {
    return !this.wave.doubling ? position : position < 1 ? position - 1 : Math.log2(position);
  }

  /** @param {number} along */
  #position(along) {
    return !this.wave.doubling ? along : along < 0 ? along + 1 : 2 ** along;
  }

  /** Where the view begins on the axis, and its length. */
  get #span() {
    const from = this.#along(this.left - 0.5);
    return [from, this.#along(this.left + this.columns - 0.5) - from];
  }

  /** @param {Spot} spot @returns {[number, number]} */
  center([row, position]) {
    const [from, length] = this.#span;
    return [this.x + ((this.#along(position) - from) / length) * this.width, super.center([row, 0])[1]];
  }

  /** @param {number} x @param {number} y @returns {Spot} */
  spotNear(x, y) {
    const [from, length] = this.#span;
    const position = Math.round(this.#position(from + ((x - this.x) / this.width) * length));
    return [super.spotNear(x, y)[0], clamp(position, this.left, this.left + this.columns - 1)];
  }

  /** @param {number} factor @param {Spot} spot */
  zoomBy(factor, [row, position]) {
    const [[from, length], at] = [this.#span, this.#along(position)];
    if (factor > 1 && this.columns <= FEWEST.columns) return;
    const down = (row + 0.5 - this.top) / this.rows;
    this.#show(at - (at - from) / factor, length / factor);
    const needed = this.wave.doubling ? this.spec.rows : Math.round(this.spec.rows / this.zoom);
    this.rows = Math.min(this.spec.rows, Math.max(needed, FEWEST.rows));
    this.top = clamp(Math.round(row + 0.5 - down * this.rows), 0, this.spec.rows - this.rows);
  }

  /** @param {Spot} held @param {Spot} spot */
  pan(held, spot) {
    const [from, length] = this.#span;
    this.#show(from + this.#along(held[1]) - this.#along(spot[1]), length);
    this.top = clamp(this.top + held[0] - spot[0], 0, this.spec.rows - this.rows);
  }

  /** @param {number} from @param {number} length along the axis */
  #show(from, length) {
    const [start, end] = [this.wave.first, this.spec.columns].map((position) => this.#along(position - 0.5));
    const shown = Math.min(length, end - start);
    const [left, right] = [0, shown].map((part) =>
      Math.round(this.#position(clamp(from, start, end - shown) + part) + 0.5),
    );
    this.columns = Math.max(right - left, FEWEST.columns);
    this.left = Math.min(left, this.spec.columns - this.columns);
    this.zoom = this.columns < this.spec.columns - this.wave.first ? (end - start) / this.#span[1] : 1;
  }

  /** @param {Pen} pen @param {Frame} frame @param {import("../core/words.js").Words} words */
  paint(pen, frame, words) {
    pen.context.fillStyle = pen.colors.open;
    pen.context.fillRect(this.x, this.y, this.width, this.height);
    this.#paintAxis(pen);
    paintLabels(pen, words, false);
    const hasRoute = Boolean(frame.replay.run.paths.get(frame.replay.step - 1)?.length);
    pen.clipped(() => this.#paintBars(pen, frame, !hasRoute));
    if (hasRoute) pen.clipped(() => this.#paintRoute(pen));
    const overlay = new Overlay(pen, frame);
    pen.clipped(() => pen.line(overlay.back.length, (index) => overlay.spot(overlay.back[index]), "route"));
    pen.clipped(() => paintLit(pen, frame));
    overlay.pointers();
  }

  /** A line at each doubling, unless so few are in view that round numbers say more. @param {Pen} pen */
  #paintAxis(pen) {
    const [size, last] = [0.85 * pen.em, this.left + this.columns - 1];
    const room = (worded(last).length + 1.5) * size * 0.55;
    const powers = Array.from({ length: Math.floor(Math.log2(last)) + 2 }, (_, index) => (2 ** index) >> 1);
    const marked =
      this.wave.doubling && this.#span[1] > 3
        ? powers.filter((position) => position >= this.left)
        : ticks(this.left, this.columns, room / this.cellWidth);
    let free = -Infinity;
    for (const position of marked) {
      const [[x], half] = [this.center([0, position]), (worded(position).length + 1) * size * 0.28];
      pen.context.fillStyle = pen.colors.rule;
      pen.context.fillRect(Math.round(x), this.y, 1, this.height);
      if (x - half < free) continue;
      pen.write(worded(position), [x, this.y - size * 0.75], size, "muted");
      free = x + half;
    }
  }

  /** A bar is as tall as the share of its positions that are first reached in its seconds. @param {Pen} pen @param {Frame} frame @param {boolean} numbered */
  #paintBars(pen, { replay }, numbered) {
    const [values, queued] = [replay.layer("distance") ?? new Int32Array(), queuedIn(replay)];
    const [down, end, { top }] = [Math.ceil(BAR.height / this.cellHeight), this.left + this.columns, this];
    const counts = new Int32Array(3 * Math.ceil(this.rows / down)); // of each block: done, QUEUED and NEXT
    const [pitch, bottom] = [down * this.cellHeight, top + this.rows];
    const tall = pitch - (pitch >= 9 ? 1 : 0);
    /** By color, since a change of color for each bar is slow, and so is one path of them all. @type {Record<string, number[][]>} */
    const bars = { reached: [], queued: [], next: [] };
    /** @type {[text: string, center: Point, size: number][]} */
    const labels = [];
    /** @param {number} position */
    const edge = (position) => Math.round(this.center([0, position - 0.5])[0]);
    for (let first = this.left; first < end;) {
      const x = edge(first);
      let last = clamp(this.spotNear(x + BAR.width, 0)[1], first + 1, end);
      if (last === end - 1 && last > first + 1) last = end;
      counts.fill(0);
      for (let cell = first; cell < last; cell++)
        if (values[cell] >= top && values[cell] < bottom)
          counts[3 * (((values[cell] - top) / down) | 0) + queued[cell]]++;
      const room = edge(last) - x;
      const width = room - (room >= 9 ? 1 : 0);
      for (let at = 0; at < counts.length; at += 3) {
        const [later, waiting] = [counts[at + NEXT], counts[at + NEXT] + counts[at + QUEUED]];
        const count = waiting + counts[at];
        if (!count) continue;
        // A single position among thousands keeps a hairline.
        const height = Math.max((tall * count) / (last - first), 1);
        const y = this.y + (at / 3) * pitch + (tall - height) / 2;
        if (count > waiting) bars.reached.push([x, y, width, height]);
        if (waiting > later) bars.queued.push([x, y, width, (height * waiting) / count]);
        if (later) bars.next.push([x, y, width, (height * later) / count]);
        const size = Math.min(0.8 * tall, 1.1 * pen.em, (1.5 * room) / String(first).length);
        if (numbered && last === first + 1 && size >= 8)
          labels.push([String(first), [x + room / 2, y + tall / 2], size]);
      }
      first = last;
    }
    for (const [color, boxes] of Object.entries(bars)) {
      pen.context.fillStyle = pen.colors[color];
      for (const [x, y, width, height] of boxes) pen.context.fillRect(x, y, width, height);
    }
    for (const label of labels) pen.write(...label, "digit");
  }

  /** A jump is a thick line and lands on a full disc. A walk is a thin one, to a ring. @param {Pen} pen */
  #paintRoute(pen) {
    const { route } = this.wave;
    const centers = route.map(({ seconds, position }) => this.center([seconds, position]));
    const size = clamp(0.85 * this.cellHeight, 0.75 * pen.em, pen.em);
    route.slice(1).forEach(({ jump }, index) => {
      pen.trace(new Path2D(`M${centers[index]}L${centers[index + 1]}`), "route", jump ? 3.5 : 1.5);
    });
    /** @type {{left: number, right: number, y: number}[]} */
    const written = [];
    // From the end, so that K has its label whatever else must go without.
    for (let index = route.length - 1; index >= 0; index--) {
      const [{ jump, label, seconds }, [x, level]] = [route[index], centers[index]];
      if (jump || label) pen.disc([x, level], 0.3 * size, jump ? "route" : "page", "route");
      if (!label || !this.contains(x, level)) continue;
      const width = pen.measure(label, size) + 6;
      const isLevel = seconds === route[index - 1]?.seconds;
      const gap = isLevel ? 0 : LEADER * size;
      const left = x - gap - width > this.x ? x - gap - width : x + gap;
      const y = clamp(level + (isLevel ? size : 0), this.y + size / 2, this.y + this.height - size / 2);
      if (written.some((other) => Math.abs(other.y - y) < size && other.left < left + width && left < other.right))
        continue;
      written.push({ left, right: left + width, y });
      if (gap)
        pen.trace(new Path2D(`M${x + Math.sign(left - x) * 0.4 * size},${level}L${left + width / 2},${y}`), "faint", 1);
      pen.pill([left + width / 2, y], width / 2, size / 2, pen.colors.page);
      pen.write(label, [left + 3, y], size, jump ? "route" : "ink", "left");
    }
  }
}
