/** A graph's vertices as they look at one step, in whichever picture. */

import { clamp } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { waitingRows } from "../core/waiting.js";
import { worded } from "../core/words.js";

export const SMALLEST_LABEL = 8;
export const TINIEST = 0.75 * SMALLEST_LABEL;
const WIDEST = 1.5; // half a vertex's width, in radii

export class Vertices {
  /** @param {import("./pen.js").Pen} pen @param {import("./overlay.js").Frame} frame @param {boolean} running whether the run is of the vertices on screen */
  constructor(pen, frame, running = true) {
    const { replay } = frame;
    this.pen = pen;
    this.frame = frame;
    this.layer = (/** @type {string} */ name, /** @type {number} */ vertex) =>
      running ? (replay.layer(name)?.[vertex] ?? NONE) : NONE;
    /** The color of each vertex that waits. @type {Map<number, string>} */
    this.queued = new Map();
    for (const [color, rows] of running ? Object.entries(waitingRows(replay)) : [])
      for (const row of rows) this.queued.set(replay.run.columns.cell[row], color);
    this.current = running ? replay.register("focus") : NONE;
    this.tried = running && replay.stepLook?.probe ? replay.number("cell") : NONE;
  }

  /** Half the width that a name needs. @param {string} name @param {number} radius */
  halfWidth(name, radius) {
    if (radius < SMALLEST_LABEL || name.length === 1) return radius;
    return Math.max(radius, Math.min(this.pen.measure(name, radius) / 2 + 0.35 * radius, WIDEST * radius));
  }

  /** @param {number} vertex @param {string} name @param {Point} center @param {number} radius @param {number} half its half width @param {number} size of the name, if not the radius */
  paint(vertex, name, center, radius, half, size = 0) {
    const { pen, frame } = this;
    const { layer, low, coloring } = pen.panel.spec;
    const [value, queued] = [this.layer(layer, vertex), this.queued.get(vertex) ?? ""];
    const look = frame.looks[Math.max(this.layer("piece", vertex), 0)];
    const shaded =
      value === NONE
        ? ""
        : coloring.colors[clamp(Math.floor((value - low) / coloring.every), 0, coloring.colors.length - 1)];
    const fill = pen.colors[look.fill || queued] ?? (shaded || pen.colors[radius < 4 ? "faint" : "open"]);
    const line = Math.max(1, Math.min(radius / 7, 5));
    if (queued && look.fill) pen.pill(center, half + line, radius + line, "", queued, 2 * line);
    pen.pill(center, half, radius, fill, radius < 4 ? "" : look.ring || "muted", look.ring ? line : 1.2);
    if (vertex === this.current) pen.pill(center, half + line / 2, radius + line / 2, "", "current", line + 1);
    else if (vertex === this.tried) pen.pill(center, half + line / 2, radius + line / 2, "", "current", line, true);
    const distance = this.layer("distance", vertex);
    if (frame.lit && distance >= frame.lit[0] && distance <= frame.lit[1])
      pen.pill(center, half + 2.2 * line, radius + 2.2 * line, "", "accent", 2 * line);
    if (vertex === frame.alarm) pen.pill(center, half + 2.6 * line, radius + 2.6 * line, "", "alarm", line);
    const ink = look.ink || (queued || shaded ? "digit" : "ink");
    if ((size || radius) >= TINIEST)
      this.label(name, center, size || Math.max(radius, SMALLEST_LABEL), 2 * half - 0.4 * radius, ink);
  }

  /** @param {number} vertex */
  number(vertex) {
    const value = this.layer(this.pen.panel.spec.digits, vertex);
    return value === NONE ? "" : worded(value);
  }

  /** A name shrinks to fit, and is then cut. @param {string} name @param {Point} center @param {number} size @param {number} room @param {string} ink */
  label(name, center, size, room, ink) {
    const fitted = Math.min(size, Math.max(SMALLEST_LABEL, (size * room) / this.pen.measure(name, size)));
    const letters = [...name];
    let shown = name;
    for (let kept = letters.length - 1; kept > 0 && this.pen.measure(shown, fitted) > room + 3; kept--)
      shown = `${letters.slice(0, kept).join("")}…`;
    this.pen.write(shown, center, fitted, ink);
  }

  /**
   * The letters of the vertex's marks at its top left, and at its top right its number, unless it holds that.
   * @param {number} vertex @param {Point} center @param {number} radius @param {number} half @param {boolean} holdsNumber
   */
  badges(vertex, [x, y], radius, half, holdsNumber) {
    const { pen } = this;
    const [size, text] = [holdsNumber ? 0.65 * radius : Math.max(0.46 * radius, 0.5 * pen.em), this.number(vertex)];
    const [aside, top] = [half - 0.1 * radius, Math.max(y - 0.9 * radius, Math.min(y, pen.panel.y) + size + 1)];
    if (text && !holdsNumber && radius >= SMALLEST_LABEL * 1.3) {
      const width = Math.max(size, pen.measure(text, 1.4 * size) / 2 + 0.3 * size);
      const edge = pen.panel.x + pen.panel.width - 1; // a long cost that it cut would read as another
      const middle = Math.min(x + aside + width - size, Math.max(x, edge) - width);
      pen.pill([middle, top], width, size, pen.colors.white, "digit", 1);
      pen.write(text, [middle, top], 1.4 * size, "digit");
    }
    this.marks(vertex).forEach(({ letter }, index) => {
      pen.disc([x - aside - 2 * size * index, top], size, "digit", "white");
      pen.write(letter, [x - aside - 2 * size * index, top], 1.4 * size, "white");
    });
  }

  /** @param {number} vertex */
  marks(vertex) {
    const { payload, replay, mark } = this.frame;
    return payload.markers.filter(({ name }) => mark(name) === vertex && !replay.scene.unused.includes(name));
  }
}
