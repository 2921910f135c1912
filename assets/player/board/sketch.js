/** A sheet of marks as a panel. The panel's own cells are those of the sheet's heatmap, if it has one. */

import { Marks } from "./marks.js";
import { NONE } from "../core/replay.js";
import { Panel } from "./panel.js";

/** @typedef {import("../core/replay.js").Replay} Replay */

const ROOMY = 36; // letter heights across, as in bfslab/scene/sketch.py
const NUMBERED = 26; // pixels across a cell of the heatmap

/** @param {Box} box @param {number} gap @param {Partial<Mark>} traits @returns {Mark} */
function round([x, y, width, height], gap, traits) {
  return { kind: "box", xy: [x, y, Math.max(width, 10) + gap, Math.max(height, 10) + gap], weight: 4, ...traits };
}

/** Where the line between two boxes' middles leaves the first. @param {Box} box @param {Box} toward */
function rim([x, y, width, height], toward) {
  const [across, down] = [toward[0] - x, toward[1] - y];
  const share = Math.min((width / 2 + 4) / Math.abs(across), (height / 2 + 4) / Math.abs(down), 0.35);
  return [x + share * across, y + share * down];
}

export class SketchPanel extends Panel {
  /** Where the sheet's corner is, and the pixels in its unit. @type {import("./marks.js").Origin} */
  origin = [0, 0, 1];
  #choice = 0;
  /** @type {Replay | null} */ #replay = null;

  get sheet() {
    // A run of several searches has a pair for each, and the last serves for those that have none.
    const pair = Math.min(Math.max(this.#replay?.register("sheet") ?? 0, 0), this.spec.sheets.length / 2 - 1);
    return this.spec.sheets[2 * pair + this.#choice];
  }

  get isPlotted() {
    return Boolean(this.sheet.heat);
  }

  get canZoom() {
    return false;
  }

  /** The heatmap is drawn anew when this changes, and a sheet is long. */
  toJSON() {
    return [this.origin, this.sheet.heat, this.coloring];
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} em */
  fit(x, y, width, height, em) {
    this.#choice = width < ROOMY * em ? 1 : 0;
    const { sheet } = this;
    const scale = Math.min(width / sheet.width, height / sheet.height);
    this.origin = [x + (width - sheet.width * scale) / 2, y + (height - sheet.height * scale) / 2, scale];
    const whole = { box: [sheet.width / 2, sheet.height / 2, sheet.width, sheet.height], rows: 1, columns: 1 };
    const { box, rows, columns } = sheet.heat ?? whole;
    [this.rows, this.columns] = [rows, columns];
    [this.cellWidth, this.cellHeight] = [(box[2] * scale) / columns, (box[3] * scale) / rows];
    this.x = this.origin[0] + (box[0] - box[2] / 2) * scale;
    this.y = this.origin[1] + (box[1] - box[3] / 2) * scale;
  }

  /** Each cell's count of places, or their least distance. @param {Replay} replay */
  plotted(replay) {
    const [down, across] = this.block;
    const [spots, distances] = [replay.layer("spot") ?? [], replay.layer("distance") ?? []];
    const [{ columns }, counts] = [this, this.sheet.heat?.counts];
    const width = Math.ceil(columns / across);
    const blocks = new Int32Array(Math.ceil(this.rows / down) * width).fill(NONE);
    for (let place = 0; place < spots.length; place++) {
      const spot = spots[place];
      if (spot === NONE) continue;
      const at = down * across > 1 ? ((spot / columns / down) | 0) * width + (((spot % columns) / across) | 0) : spot;
      if (counts) blocks[at] = Math.max(blocks[at], 0) + 1;
      else if (blocks[at] === NONE || distances[place] < blocks[at]) blocks[at] = distances[place];
    }
    return { blocks, width };
  }

  /** How far the sheet has moved up. */
  get #top() {
    const [{ tops, rows_by: by }, replay] = [this.sheet, this.#replay];
    const row = replay?.layer(by)?.[replay.register("focus")] ?? replay?.register("layer") ?? 0;
    return tops[Math.min(row, tops.length - 1)] ?? 0;
  }

  /** A point of the sheet, as it is scrolled. @param {number} x @param {number} y @returns {Spot} */
  spotNear(x, y) {
    const [left, top, scale] = this.origin;
    return [(y - top) / scale + this.#top, (x - left) / scale];
  }

  /** @param {Spot} spot */
  cellAt([y, x]) {
    const [{ spots, heat }, replay] = [this.sheet, this.#replay];
    if (heat && !heat.counts) {
      const [middle, level, width, height] = heat.box;
      const row = Math.floor(((y - level) / height + 0.5) * heat.rows);
      const column = Math.floor(((x - middle) / width + 0.5) * heat.columns);
      return replay?.layer("spot")?.indexOf(row * heat.columns + column) ?? NONE;
    }
    const holds = (/** @type {Box} */ box) => Math.abs(x - box[0]) <= box[2] / 2 && Math.abs(y - box[1]) <= box[3] / 2;
    const place = Number(Object.keys(spots).find((each) => holds(spots[+each])) ?? NONE);
    return this.#boxOf(place) ? place : NONE;
  }

  /** @param {number} spot @returns {Box} */
  #cell(spot) {
    const { box, rows, columns } = /** @type {Heat} */ (this.sheet.heat);
    const [across, down] = [box[2] / columns, box[3] / rows];
    const [x, y] = [((spot % columns) + 0.5) * across, (Math.floor(spot / columns) + 0.5) * down];
    return [box[0] - box[2] / 2 + x, box[1] - box[3] / 2 + y, across, down];
  }

  /** Of a place that has been reached: its own, or that which stands for it. @param {number} place @returns {Box | undefined} */
  #boxOf(place) {
    const [{ heat, spots, folds, rows_by: by }, replay] = [this.sheet, this.#replay];
    const row = replay?.layer(by)?.[place] ?? NONE;
    if (row === NONE) return undefined;
    return heat ? this.#cell(replay?.layer("spot")?.[place] ?? 0) : (spots[place] ?? folds[row]);
  }

  /**
   * @param {import("./pen.js").Pen} pen @param {import("./overlay.js").Frame} frame
   * @param {number} beat the film's frame, or NONE @param {string[]} [moves] their names, in place of the run's
   */
  paint(pen, frame, beat, moves) {
    this.#replay = frame.replay;
    const [{ sheet, origin }, { context }] = [this, pen];
    const [left, top, scale] = origin;
    const marks = new Marks(pen, frame, sheet, scale, moves);
    /** @type {import("./marks.js").Origin} */
    const scrolled = [left, top - this.#top * scale, scale];
    context.save();
    context.beginPath();
    context.rect(left, top, sheet.width * scale, sheet.height * scale);
    context.clip();
    marks.draw(sheet.scrolled, scrolled);
    marks.draw(sheet.marks, origin);
    marks.draw([...this.#numbers(frame.replay), ...this.#attention(frame)], scrolled);
    marks.draw(sheet.film[beat] ?? [], origin);
    context.restore();
  }

  /** @param {Replay} replay @returns {Generator<Mark>} */
  *#numbers(replay) {
    if (!this.sheet.heat || this.cellSide < NUMBERED) return;
    for (const [spot, value] of this.plotted(replay).blocks.entries()) {
      const [x, y, width, height] = this.#cell(spot);
      const xy = [x, y, width * 0.86, Math.min(height * 0.5, 36)];
      if (value !== NONE) yield { kind: "text", xy, color: "digit", text: String(value) };
    }
  }

  /** @param {import("./overlay.js").Frame} frame @returns {Generator<Mark>} */
  *#attention({ replay, alarm, lit, pointed }) {
    const [{ spots, heat }, { stepLook }, focus] = [this.sheet, replay, replay.register("focus")];
    const [here, there] = [this.#boxOf(focus), stepLook?.probe ? this.#boxOf(replay.number("cell")) : undefined];
    if (here && !(focus in spots)) yield round(here, 3, { color: "current" });
    if (there) yield round(there, 5, { color: "current", dashed: true });
    if (here && there && String(here) !== String(there) && (heat || !/^(push|again)/.test(stepLook?.say ?? "")))
      yield {
        kind: "arrow",
        xy: [...rim(here, there), ...rim(there, here)],
        color: "current",
        weight: 4,
        dashed: true,
      };
    const distances = replay.layer("distance") ?? [];
    const isLit = (/** @type {number} */ place) => lit && distances[place] >= lit[0] && distances[place] <= lit[1];
    for (const place of [...Object.keys(spots).map(Number).filter(isLit), pointed, alarm]) {
      const box = this.#boxOf(place);
      if (box) yield place === alarm ? round(box, 18, { color: "alarm" }) : round(box, 10, { color: "accent" });
    }
  }
}
