/** Draws the marks that bfslab/scene/sketch.py lays out, as bfslab/exports/sketch.py does. */

import { NONE } from "../core/replay.js";

/** @typedef {[left: number, top: number, scale: number]} Origin where (0, 0) is, and the pixels in a unit */

const SMALLEST = 4; // pixels, of letters
const MOST_ROWS = 256; // more than a sheet has

export class Marks {
  /** @type {Int32Array | null} */ #counted = null;

  /**
   * @param {import("./pen.js").Pen} pen @param {import("./overlay.js").Frame} frame
   * @param {Sheet} sheet @param {number} scale @param {string[]} [moves] their names, in place of the run's
   */
  constructor(pen, { replay, words }, sheet, scale, moves) {
    Object.assign(pen.context, { lineCap: "butt", lineJoin: "round" });
    this.pen = pen;
    this.replay = replay;
    this.words = words;
    this.sheet = sheet;
    this.scale = scale;
    this.moves = moves;
    const turn = replay.register("focus") === NONE ? [] : [...replay.list("turn")];
    this.turn = [...turn.slice(0, 1), ...turn.slice(1).slice(-sheet.entries)];
  }

  /** @param {Mark[]} marks @param {Origin} origin */
  draw(marks, origin) {
    const { replay } = this;
    for (const mark of marks) {
      if (replay.step < (mark.since ?? 0) || replay.step >= (mark.until ?? Infinity)) continue;
      const row = this.turn[mark.entry ?? NONE];
      if (mark.entry === undefined || (row !== undefined && replay.stepLookAt(row).say.startsWith(mark.only ?? "")))
        this.#one(mark, origin, row);
    }
  }

  /** @param {Mark} mark @param {Origin} origin @param {number | undefined} row */
  #one(mark, [left, top, scale], row, symbol = "") {
    const { kind, xy } = mark;
    const weight = Math.max((mark.weight ?? 0) * scale, 1);
    if (kind === "line" || kind === "arrow") {
      const points = xy.map((each, at) => (at % 2 ? top : left) + each * scale);
      return this.#line(mark, points, weight);
    }
    /** @type {Box} */
    const box = [left + xy[0] * scale, top + xy[1] * scale, xy[2] * scale, xy[3] * scale];
    if (box[1] + box[3] < 0 || (box[1] - box[3]) * devicePixelRatio > this.pen.context.canvas.height) return;
    if (kind === "state") this.#state(mark, box, row);
    else if (kind === "box") this.#box(mark, box, weight, mark.of ? Number(symbol) / mark.of : 1);
    else if (kind === "letters") this.#letters(mark, mark.text || symbol, box);
    else this.#text(mark, mark.say ? this.#said(mark, row) : mark.text || symbol, box);
  }

  /** @param {Mark} mark @param {Box} box @param {number} weight @param {number} share of its height, from below */
  #box({ fill, color, dashed, of }, [x, y, width, height], weight, share) {
    const [{ pen }, path] = [this, new Path2D()];
    const radius = of ? 0 : Math.min(0.12 * Math.min(width, height), 7 * this.scale);
    path.roundRect(x - width / 2, y + height / 2 - height * share, width, height * share, radius);
    if (fill) {
      pen.context.fillStyle = pen.colors[fill];
      pen.context.fill(path);
    }
    if (color) pen.trace(path, color, weight, dashed);
  }

  /** @param {Mark} mark @param {number[]} points @param {number} weight */
  #line({ kind, color = "", dashed }, points, weight) {
    const { pen } = this;
    if (kind === "arrow") {
      const [[x0, y0, x, y], head] = [points.slice(-4), 3.4 * weight];
      const angle = Math.atan2(y - y0, x - x0);
      const back = (length = 0, turn = 0) => [x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn)];
      pen.context.fillStyle = pen.colors[color];
      pen.context.fill(new Path2D(`M${back()}L${back(head, -0.5)}L${back(head, 0.5)}Z`));
      points.splice(-2, 2, ...back(0.8 * head));
    }
    pen.trace(new Path2D(`M${points}`), color, weight, dashed);
  }

  /** @param {Mark} mark @param {Box} box @param {number | undefined} row */
  #state(mark, [x, y, width], row) {
    const { replay } = this;
    const { pattern, stamps, width: own } = /** @type {Art} */ (replay.scene.art);
    const names = row === undefined ? [mark.text, mark.before] : ["cell", "source"].map((s) => replay.slot(s, row));
    const [symbols, before] = names.map((name) => String(name ?? "").match(new RegExp(pattern, "gmu")) ?? []);
    symbols.forEach((symbol, index) => {
      const change = names[1] && before[index] !== symbol ? "changed" : "same";
      for (const part of stamps[`${index} ${symbol}`] ?? stamps[index] ?? [])
        if ((part.only ?? change) === change) this.#one(part, [x, y, width / own], undefined, symbol);
    });
  }

  /** Of each row, after that of the places that have none. */
  get #sizes() {
    if (this.#counted) return this.#counted;
    const [rows, sizes] = [this.replay.layer(this.sheet.rows_by) ?? [], new Int32Array(MOST_ROWS)];
    for (let place = 0; place < rows.length; place++) if (rows[place] < MOST_ROWS - 1) sizes[rows[place] + 1]++;
    return (this.#counted = sizes);
  }

  /** Nothing, while a slot has no number. @param {Mark} mark @param {number | undefined} row */
  #said({ say, values = {} }, row) {
    const { replay } = this;
    const { summary } = replay.scene;
    if (say === "summary" && summary) return this.words.say(`summary.${summary.key}`, summary.values);
    /** @param {string} name */
    const slot = (name) => {
      const given = values[name];
      if (typeof given === "number") return (name === "move" && this.moves?.[given]) || replay.named(name, given);
      if (name === "count") return this.#sizes[+values.row + 1];
      return given ?? (row === undefined ? (replay.layer(name)?.[+values.cell] ?? NONE) : replay.slot(name, row));
    };
    let isKnown = true;
    const text = this.words.say(`sketch.${say}`, (name) => {
      const value = slot(name);
      isKnown &&= value !== NONE;
      return value;
    });
    return isKnown ? text : "";
  }

  /** @param {Mark} mark @param {string} text @param {Box} box */
  #letters(mark, text, [x, y, width, size]) {
    const spans = [...text].map((letter) => (letter > "\u2e7f" ? 2 : 1));
    const pitch = Math.min(0.62 * size, width / spans.reduce((sum, span) => sum + span, 0));
    let left = x - width / 2;
    [...text].forEach((letter, at) => {
      this.#text(mark, letter, [left + (spans[at] * pitch) / 2, y, spans[at] * pitch * 1.4, 1.3 * pitch]);
      left += spans[at] * pitch;
    });
  }

  /** @param {Mark} mark @param {string} text @param {Box} box */
  #text({ color = "", fill, align = 0.5 }, text, [x, y, width, most]) {
    if (!text) return;
    const [{ pen }, lines] = [this, text.split("\n")];
    const size = most * Math.min(1, width / Math.max(...lines.map((line) => pen.measure(line, most))));
    const side = align === 0 ? "left" : align === 1 ? "right" : "center";
    for (const [index, line] of size < SMALLEST ? [] : lines.entries())
      pen.write(line, [x, y + size * 1.3 * (index - (lines.length - 1) / 2)], size, color, side, fill);
  }
}
