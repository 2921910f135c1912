/** A map as a plotly figure, and where its cells are on screen. */

import { lookOf, NOT_RUN, numberAt, placeOf, VALUE } from "./looks.js";
import { clamp } from "../core/dom.js";
import { roundAbove } from "../board/scenery.js";
import { worded } from "../core/words.js";

const MOST_SIGNS = 1100; // plotly takes long over each
const SMALLEST_SIGN = 9;
const BAR = 4; // pixels across, in a chart
const STRIP = 0.09; // a chart's row of cells, as a share of its height

export class MapFigure {
  /** @param {MapPayload} map @param {Colors} colors @param {{width: number, height: number, em: number, font: string}} box */
  constructor(map, colors, box) {
    this.map = map;
    this.colors = colors;
    this.box = box;
    const [{ rows, columns, form }, { em }] = [map, box];
    const longest = worded(form === "chart" ? map.scale.high : numberAt(rows, rows.count - 1)).length;
    this.top = (form === "chart" ? 2 : 3.2) * em;
    const [left, right, foot] = [(2.4 + 0.55 * longest) * em, 1.6 * em, (form === "chart" ? 3.2 : 0.3) * em];
    const across = Math.min((box.width - left - right) / columns.count, 7 * em);
    const down = (box.height - this.top - foot) / rows.count;
    // A long, thin board is stretched, since square cells would leave nothing to see.
    const side = Math.min(across, down, 5 * em);
    const square = form === "board" && side * Math.min(rows.count, columns.count) >= em;
    this.cellWidth = square ? side : across;
    this.cellHeight = square ? side : form === "chart" ? down : Math.min(down, 4 * em, Math.max(2 * across, 1.4 * em));
    this.width = this.cellWidth * columns.count;
    this.height = this.cellHeight * rows.count;
    this.left = left + (box.width - left - right - this.width) / 2;
    /** How many cells one bar of a chart stands for. */
    this.stretch = form === "chart" ? Math.ceil(BAR / across) : 1;
  }

  /** The cell under a pixel. In a chart it is the worst of those nearby. @param {number} x @param {number} y */
  cellAt(x, y) {
    const [row, column] = [(y - this.top) / this.cellHeight, (x - this.left) / this.cellWidth].map(Math.floor);
    const { rows, columns, worst } = this.map;
    if (worst !== null && this.stretch > 1 && Math.abs(column - worst) * this.cellWidth <= 2 * BAR) return worst;
    if (row !== clamp(row, 0, rows.count - 1) || column !== clamp(column, 0, columns.count - 1)) return null;
    return this.stretch > 1 ? this.#bar(column - (column % this.stretch)).worst : row * columns.count + column;
  }

  /** @param {number} cell */
  boxOf(cell) {
    const { count } = this.map.columns;
    const [x, y] = [this.left + (cell % count) * this.cellWidth, this.top + Math.floor(cell / count) * this.cellHeight];
    return { x, y, width: this.cellWidth, height: this.cellHeight };
  }

  get data() {
    const { rows, columns, kind, value, pieces, scale, form } = this.map;
    const looks = Array.from({ length: rows.count * columns.count }, (_, cell) =>
      lookOf(kind[cell] ?? NOT_RUN, pieces[cell], this.map, this.colors),
    );
    const fills = [...new Set(looks.flatMap((look) => look?.fill ?? []))];
    const gap = Math.min(this.cellWidth, this.cellHeight) >= 7 ? 1 : 0;
    const [x, y] = [columns, rows].map((axis) => Array.from({ length: axis.count }, (_, at) => numberAt(axis, at)));
    /** @template T @param {(cell: number) => T} entry */
    const grid = (entry) => y.map((_, row) => x.map((_, column) => entry(row * columns.count + column)));
    /** @param {(cell: number) => string} sign @param {(cell: number, text: string) => string} inked */
    const signs = (sign, inked = (_, text) => text) => {
      const text = looks.length <= MOST_SIGNS && form !== "chart" ? grid(sign) : [];
      const size = this.#signSize(Math.max(1, ...text.flat().map(({ length }) => length)));
      if (!text.length || size < SMALLEST_SIGN) return {};
      return {
        text: grid((cell) => sign(cell) && inked(cell, sign(cell))),
        texttemplate: "%{text}",
        textfont: { size },
      };
    };
    // Unless it smooths, plotly wants a canvas with a pixel for each cell, and no browser has one so wide.
    const zsmooth = this.cellWidth < 0.5 && "best";
    const heatmap = { type: "heatmap", x, y, xgap: gap, ygap: gap, zsmooth, showscale: false };
    const colored = { colorscale: scale.stops, zmin: Math.min(scale.low, scale.high - 1), zmax: scale.high };
    const answer = { ...heatmap, ...colored, name: "answer", z: grid((cell) => value[cell] ?? null) };
    const others = {
      ...heatmap,
      name: "others",
      colorscale: [...fills, fills[0]].map((fill, index) => [index / fills.length, fill]),
      zmin: 0,
      zmax: fills.length,
      z: grid((cell) => (looks[cell] ? fills.indexOf(looks[cell].fill) : null)),
    };
    /** plotly's own choice of ink is too faint in the middle of a scale. @param {number} cell @param {string} text */
    const inked = (cell, text) =>
      `<span style="color:${this.colors[Number(value[cell]) >= scale.dark ? "white" : "digit"]}">${text}</span>`;
    return [
      { ...answer, ...signs((cell) => (looks[cell] ? "" : this.#digits(value[cell] ?? 0)), inked) },
      ...(fills.length ? [{ ...others, ...signs((cell) => looks[cell]?.sign ?? "") }] : []),
      this.#hatching(looks),
      ...(form === "chart" ? [this.#chart(colored)] : []),
    ];
  }

  /** @param {number} length in letters */
  #signSize(length) {
    return Math.floor(
      Math.min(this.cellHeight * 0.62, (this.cellWidth * 1.5) / Math.max(length, 2), 1.5 * this.box.em),
    );
  }

  /** @param {number} value */
  #digits(value) {
    const { digits } = this.map;
    return digits === "percent" ? `${value}%` : `${digits === "signed" && value > 0 ? "+" : ""}${value}`;
  }

  /** A bar over each stretch of a row that was stopped, since a heatmap has no patterns. @param {(import("./looks.js").CellLook | null)[]} looks */
  #hatching(looks) {
    const { rows, columns } = this.map;
    /** @type {{base: number[], x: number[], y: number[]}} */
    const bars = { base: [], x: [], y: [] };
    looks.forEach((look, cell) => {
      if (!look?.hatched) return;
      if (cell % columns.count && looks[cell - 1]?.hatched) return void (bars.x[bars.x.length - 1] += columns.step);
      const { row, column } = placeOf(this.map, cell);
      bars.base.push(column - columns.step / 2);
      bars.x.push(columns.step);
      bars.y.push(row);
    });
    const pattern = { shape: "/", size: 7, solidity: 0.4, fgcolor: this.colors.page, bgcolor: "rgba(0,0,0,0)" };
    return { type: "bar", name: "stopped", orientation: "h", width: rows.step, ...bars, marker: { pattern } };
  }

  /** The least and greatest value of a chart's stretch. @param {number} first */
  #bar(first) {
    const { kind, value } = this.map;
    let [least, most, worst] = [Infinity, -Infinity, first];
    for (let cell = first; cell < first + this.stretch; cell++) {
      if (kind[cell] !== VALUE) continue;
      least = Math.min(least, Number(value[cell]));
      if (Number(value[cell]) > most) [most, worst] = [Number(value[cell]), cell];
    }
    return { first, least, most, worst };
  }

  /** @param {{colorscale: unknown, zmin: number, zmax: number}} colored */
  #chart({ colorscale, zmin, zmax }) {
    const { columns, scale } = this.map;
    const bars = Array.from({ length: Math.ceil(columns.count / this.stretch) }, (_, at) =>
      this.#bar(at * this.stretch),
    ).filter(({ least }) => least < Infinity);
    const thickness = Math.max(0.8, (scale.high - scale.low) / 100);
    return {
      type: "bar",
      name: "spread",
      yaxis: "y2",
      x: bars.map(({ first }) => numberAt(columns, first + (this.stretch - 1) / 2)),
      base: bars.map(({ least }) => least - thickness / 2),
      y: bars.map(({ least, most }) => most - least + thickness),
      width: this.stretch,
      marker: { color: bars.map(({ most }) => most), colorscale, cmin: zmin, cmax: zmax },
    };
  }

  get layout() {
    const [{ rows, columns, form, scale }, { width, height, em, font }, { colors }] = [this.map, this.box, this];
    const charted = form === "chart";
    const plain = { fixedrange: true, showgrid: false, zeroline: false, tickformat: ",d", tickangle: 0 };
    /** @param {MapAxis} axis @param {number} pixels of a cell @param {number} letters that a number needs room for */
    const axisOf = (axis, pixels, letters) => ({
      ...plain,
      title: { text: axis.title, standoff: 0.4 * em },
      range: [numberAt(axis, -0.5), numberAt(axis, axis.count - 0.5)],
      tick0: axis.step > 1 ? axis.first : 0,
      dtick: axis.step * roundAbove((letters * em) / pixels),
    });
    const across = axisOf(columns, this.cellWidth, 0.6 * worded(numberAt(columns, columns.count)).length + 0.6);
    const down = axisOf(rows, this.cellHeight, 1.15);
    const margin = { l: this.left, t: this.top, r: width - this.left - this.width, b: height - this.top - this.height };
    return {
      ...{ width, height, margin: { ...margin, autoexpand: false }, barmode: "overlay", showlegend: false },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      font: { family: font, size: 0.9 * em, color: colors.muted },
      xaxis: { ...across, side: charted ? "bottom" : "top" },
      yaxis: { ...down, range: down.range.reverse(), ...(charted && { domain: [0, STRIP], visible: false }) },
      ...(charted && {
        yaxis2: {
          ...plain,
          title: { text: scale.title, standoff: 0.4 * em },
          domain: [STRIP + 0.03, 1],
          showgrid: true,
          gridcolor: colors.rule,
          ...(scale.high - scale.low < 8 && { dtick: 1 }),
        },
      }),
      ...this.#marks,
    };
  }

  /** A star at the worst cell, and a letter at a start whose cell shows a number. */
  get #marks() {
    const [{ worst, value, form, pieces, kind, columns, rows }, { em }] = [this.map, this.box];
    const isRoomy = Math.min(this.cellWidth, this.cellHeight) >= 3 * em;
    /** In a corner of its cell, or else in place of its number. @param {number} cell @param {string} text @param {number} side */
    const badge = (cell, text, side) => {
      const { row, column } = placeOf(this.map, cell);
      const inside = { x: column + (side * columns.step) / 2, xanchor: side > 0 ? "right" : "left", yanchor: "top" };
      const place =
        form === "chart"
          ? { x: column, y: value[cell], yref: "y2", yshift: 1.5 * em, text: `${text} ${worded(value[cell] ?? 0)}` }
          : {
              y: row - rows.step / 2,
              text,
              ...(isRoomy ? inside : { x: column, y: row, xanchor: "center", yanchor: "middle" }),
            };
      const font = { size: (form === "chart" ? 1.2 : 0.85) * em, color: this.colors.page };
      return { ...place, showarrow: false, font, bgcolor: this.colors.ink, borderpad: 0 };
    };
    const start = pieces.findIndex((piece) => piece === "start" || piece === "shark");
    const marked = [...(kind[start] === VALUE ? [start] : []), ...(worst === null ? [] : [worst])];
    const isStart = (/** @type {number} */ index) => index === 0 && kind[start] === VALUE;
    const frames = marked.map((cell) => {
      const { row, column } = placeOf(this.map, cell);
      const line = { color: this.colors.ink, width: 2 };
      return { type: "rect", x0: column - 0.5, x1: column + 0.5, y0: row - 0.5, y1: row + 0.5, line };
    });
    return {
      annotations: marked.map((cell, index) => (isStart(index) ? badge(cell, "S", -1) : badge(cell, "★", 1))),
      shapes: frames,
    };
  }
}
