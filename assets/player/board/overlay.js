/** Paints one step over a panel's heatmap. On a canvas this costs far less than plotly's text and shapes. */

import { NONE } from "../core/replay.js";
import { isReduced } from "./shares.js";
import { ROOMY } from "./pen.js";
import { SMALLEST_DISC } from "./scenery.js";
import { routeTo } from "../core/finding.js";
import { paintMarker } from "./markers.js";
import { hasDiscAt } from "./shapes.js";
import { stampOf } from "./stamps.js";
import { waitingRows } from "../core/waiting.js";

const SMALLEST_DIGIT = 8;
const MOST_ARROWS = 2500;

/**
 * @typedef {object} Frame
 * @property {import("../core/replay.js").Replay} replay
 * @property {Payload} payload
 * @property {ArrayLike<number>} pieces
 * @property {Look[]} looks
 * @property {(name: string) => number} mark
 * @property {boolean} parents whether parent arrows are wanted
 * @property {number} alarm a cell to point out
 * @property {[first: number, last: number] | null} lit layers
 * @property {number} pointed the cell whose route back is wanted
 * @property {Shapes[]} shapes
 * @property {import("../core/words.js").Words} words
 * @property {number} cursor
 * @property {Pieces | null} draft the editor's board, while its run has yet to come
 * @property {Gesture} [gesture]
 */

export class Overlay {
  /** @param {import("./pen.js").Pen} pen @param {Frame} frame */
  constructor(pen, frame) {
    this.pen = pen;
    this.panel = pen.panel;
    this.frame = frame;
    this.replay = frame.replay;
    this.values = /** @type {Int32Array} */ (this.replay.layer(this.panel.spec.layer) ?? this.replay.layer("distance"));
    this.isLayers = this.panel.spec.kind === "layers";
    const [isPointed, { search }] = [(this.values[frame.pointed] ?? NONE) !== NONE, this.panel.spec];
    /** From the start to the cell under the pointer. It takes the place of no route that the step shows. */
    this.back = search && isPointed ? routeTo(this.replay, frame.pointed) : new Int32Array();
    const own = search && this.replay.run.paths.get(this.replay.step - 1);
    this.path = own && own.length ? own : this.back;
    const few = this.panel.rows * this.panel.columns <= MOST_ARROWS;
    this.arrows = frame.parents && few && this.panel.spec.search && !this.isLayers && !isReduced(this.panel);
  }

  /** @param {number} cell */
  spot(cell) {
    return this.panel.spot(cell, this.values[cell] ?? NONE);
  }

  frontier() {
    const { replay, panel, pen } = this;
    const { cell, value } = replay.run.columns;
    /** @param {Int32Array} rows */
    const spots = (rows) => (/** @type {number} */ index) => panel.spot(cell[rows[index]], value[rows[index]]);
    const waiting = panel.spec.search ? Object.entries(waitingRows(replay)) : [];
    // Cells too small for an edge of their own get one round them all.
    if (pen.side < ROOMY)
      for (const [, rows] of waiting) pen.fillMany(rows.length, spots(rows), "queued_edge", { grow: 1 });
    for (const [color, rows] of waiting) pen.fillMany(rows.length, spots(rows), color, { edge: "queued_edge" });
  }

  /** Everything that lies on top of the cells and the gaps between them. */
  details() {
    if (this.panel.spec.search && this.pen.banded && this.panel.columns <= 300) this.#moves();
    if (this.back !== this.path) this.wayBack();
    this.#route();
    if (this.arrows) this.#parents();
    if (!this.isLayers) this.#discs();
    this.#digits();
  }

  /** What may reach past the panel's edge. */
  pointers() {
    for (const marker of this.isLayers ? [] : this.frame.payload.markers) {
      const cell = this.#own(this.frame.mark(marker.name));
      const spot = this.#visible(cell);
      const hasNumber = Boolean(this.panel.spec.digits) && this.values[cell] !== NONE;
      if (spot) paintMarker(this.pen, this.frame, marker, spot, hasNumber || hasDiscAt(this.frame, spot));
    }
    if (this.panel.spec.search) this.#attention();
    const [alarm, cursor] = [this.frame.alarm, this.#own(this.frame.cursor)].map((cell) => this.#visible(cell));
    if (alarm) this.pen.outline(alarm, "alarm", { grow: 5 });
    if (cursor && !this.isLayers) this.pen.outline(cursor, "accent", { grow: 3, dashed: true });
  }

  /** A cell of the editor as a place on this panel's board. @param {number} cell */
  #own(cell) {
    return cell < 0 ? cell : this.panel.first + cell;
  }

  /** @param {number} cell */
  #visible(cell) {
    const spot = this.spot(cell);
    return spot && this.panel.contains(...this.panel.center(spot)) ? spot : null;
  }

  /** @param {(cell: number, spot: Spot, parent: Spot) => void} visit is called for each cell that has a parent */
  #eachFamily(visit) {
    const parents = this.replay.layer("parent");
    if (!parents) return;
    this.panel.eachCell(this.values, (cell, row, column) => {
      const parent = this.spot(parents[cell]);
      if (parent && this.values[cell] !== NONE) visit(cell, [row, column], parent);
    });
  }

  #moves() {
    this.#eachFamily((_, spot, parent) => this.pen.arrow(parent, spot, "faint", 1));
  }

  /** They lie over the route, which is made of them. */
  #parents() {
    const { pen } = this;
    const isGrid = this.panel.spec.kind === "grid";
    const onRoute = new Set(isGrid ? this.path : []);
    const thickness = Math.max(1.5, isGrid ? Math.min(pen.side * 0.03, pen.em / 8) : 0);
    this.#eachFamily((cell, spot, parent) => pen.arrow(spot, parent, onRoute.has(cell) ? "white" : "digit", thickness));
  }

  wayBack() {
    const { back, pen, panel } = this;
    if (panel.cellSide < ROOMY) return pen.line(back.length, (index) => this.spot(back[index]), "current");
    for (const spot of Array.from(back, (cell) => this.spot(cell)))
      if (spot) pen.outline(spot, "route", { dashed: true });
  }

  #route() {
    const { path, panel, pen } = this;
    /** @param {number} index */
    const spotAt = (index) => {
      const value = this.values[path[index]] ?? NONE; // less than the index after a free jump
      return panel.spot(path[index], value === NONE ? index : Math.min(value, index));
    };
    if (panel.spec.kind === "line" && panel.isLong) {
      this.#landings();
    } else if (panel.spec.kind === "line" || (this.isLayers && panel.cellSide >= 12)) {
      path.forEach((_, index) => {
        const [before, spot] = [index && spotAt(index - 1), spotAt(index)];
        if (spot) pen.outline(spot, "route");
        if (spot && before && !panel.isOneRow && (pen.banded || !this.isLayers))
          pen.arrow(before, spot, "route", this.arrows ? 5 : 2.5);
      });
    } else {
      pen.line(path.length, spotAt, "route", this.arrows);
    }
  }

  /** A long line gets no arrows. Where its cells are small, a walk shows only its ends, or it would hide the line. */
  #landings() {
    const { path, panel, pen } = this;
    const isRoomy = panel.cellSide >= 12;
    for (let index = 0; index < path.length; index++) {
      const isMidway = path[index] - path[index - 1] === path[index + 1] - path[index];
      const spot = isRoomy || !isMidway ? this.#visible(path[index]) : null;
      if (!spot) continue;
      if (isRoomy || !panel.isOneRow) pen.outline(spot, "route");
      else pen.disc(panel.center(spot), 0.25 * pen.em, "route", "white");
    }
  }

  #discs() {
    const { panel, pen } = this;
    const { pieces, looks } = this.frame;
    if (!looks.some((look) => look.disc || look.ring) || panel.cellSide < SMALLEST_DISC) return;
    // Where the heatmap is not about the search, pieces step back from its colors.
    pen.context.globalAlpha = panel.spec.search ? 1 : 0.45;
    const stamps = looks.map((look) => {
      const radius = pen.side * (pen.side < 30 ? Math.max(look.radius, 0.38) : look.radius);
      return look.disc || (look.ring && panel.spec.search)
        ? stampOf(pen, look, radius, radius * 1.3 >= SMALLEST_DIGIT)
        : null;
    });
    panel.eachCell(this.values, (cell, row, column) =>
      stamps[pieces[cell - panel.first]]?.(panel.center([row, column])),
    );
    pen.context.globalAlpha = 1;
  }

  #digits() {
    const { panel, pen, replay, values } = this;
    const { digits, suffix, corner, high } = panel.spec;
    const shown = replay.layer(digits);
    const longest = String(digits === "cell" ? panel.left + panel.columns - 1 : high).length;
    const tallest = Math.min(
      pen.height * (pen.height >= 24 ? 0.45 : panel.spec.kind === "grid" ? 0.56 : 0.7),
      2 * pen.em,
    );
    const sizeWith = (/** @type {string} */ unit) =>
      Math.min(tallest, (pen.width * 1.45) / Math.max(longest + (unit > "z" ? 1.6 : unit.length), 2));
    // A number without its unit is better than none.
    const wanted = suffix ? this.frame.words.say(`suffix.${suffix}`) : "";
    const unit = sizeWith(wanted) >= SMALLEST_DIGIT ? wanted : "";
    const size = sizeWith(unit);
    const [small, smallSize] = [replay.layer(corner), Math.min(pen.side * 0.27, 1.3 * pen.em)];
    if (size < SMALLEST_DIGIT) return;
    const onLine = new Set(panel.spec.kind === "grid" ? this.path : []);
    panel.eachCell(values, (cell, row, column) => {
      const [x, y] = panel.center([row, column]);
      const reached = values[cell] !== NONE;
      if (smallSize >= SMALLEST_DIGIT && (corner === "cell" || (small && reached))) {
        const label = String(small ? small[cell] : cell);
        const fitted = smallSize / Math.max(1, label.length / 3);
        pen.write(label, [x - pen.width * 0.43, y - pen.height * 0.31], fitted, reached ? "digit" : "muted", "left");
      }
      if (!reached || !digits) return;
      const [text, isOnLine] = [(shown ? shown[cell] : cell) + unit, onLine.has(cell)];
      if (isOnLine) pen.disc([x, y], Math.min(size * 0.78, pen.side / 2), "route");
      pen.write(text, [x, y], isOnLine ? size * 0.9 : size, isOnLine ? "white" : "digit");
    });
  }

  #attention() {
    const { pen, replay } = this;
    const thickness = Math.max(2, Math.min(pen.side * 0.06, 4));
    const focus = this.#visible(replay.register("focus"));
    if (focus) pen.outline(focus, "current");
    /** @param {number} row @param {string} operand @param {string} color */
    const point = (row, operand, color) => {
      const [from, to] = [this.#visible(replay.number(operand, row)), this.spot(replay.number("cell", row))];
      if (from && to && !(isReduced(this.panel) && !this.panel.isOneRow)) pen.arrow(from, to, color, thickness);
      return from;
    };
    if (replay.stepLook?.probe) {
      const tried = this.#visible(replay.number("cell"));
      if (tried) pen.outline(tried, "current", { dashed: true });
      point(replay.step - 1, replay.stepLook.probe, "current");
    }
    for (const { name, lit, arrows } of replay.scene.lists) {
      for (const row of arrows ? replay.list(name) : []) {
        const won = lit && replay.number(lit[0], row) === replay.register(lit[1]);
        const color = won || row === replay.step - 1 ? "current" : "muted";
        const from = point(row, "source", color);
        if (from) pen.outline(from, color, { dashed: true });
      }
    }
  }
}
