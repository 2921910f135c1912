/** The plotly figure under a board: a heatmap for each panel. */

import { NONE } from "../core/replay.js";

/** @typedef {import("./panel.js").Panel} Panel */

export const STATIC = { staticPlot: true, displayModeBar: false, showSendToCloud: false };

/** Plotly ends a drawing in a promise, which throws if the plot is gone by then. @param {HTMLElement} node */
export function release(node) {
  setTimeout(() => window.Plotly.purge(node));
}

/** @param {{blocks: Int32Array, width: number}} reduced */
function rowsOf({ blocks, width }) {
  const rows = [];
  for (let first = 0; first < blocks.length; first += width) {
    const row = [];
    for (let index = first; index < first + width; index++) row.push(blocks[index] === NONE ? null : blocks[index]);
    rows.push(row);
  }
  return rows;
}

/** @param {Int32Array} one @param {Int32Array} other */
function same(one, other) {
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** A scale that goes in steps. Its colors may be names in the palette. @param {Panel} panel @param {Colors} palette */
function bandsOf({ coloring: { name, low, every, colors } }, palette) {
  const colorscale = colors.flatMap((color, band) =>
    [band, band + 1].map((edge) => [edge / colors.length, palette[color] ?? color]),
  );
  return { name, colorscale, zmin: low - 0.5, zmax: low + every * colors.length - 0.5 };
}

/** @param {Panel} panel @param {number} index */
function placeOf({ block: [down, across], top, left }, index) {
  const axis = index ? index + 1 : "";
  const [x0, y0] = [left + (across - 1) / 2, top + (down - 1) / 2];
  return { x0, dx: across, y0, dy: down, xaxis: `x${axis}`, yaxis: `y${axis}` };
}

export class Heatmap {
  #frame = "";
  /** @type {Int32Array[]} */ #drawn = [];

  /** @param {HTMLElement} node @param {Figure} figure */
  constructor(node, figure) {
    this.node = node;
    this.figure = figure;
  }

  /**
   * @param {Panel[]} all
   * @param {import("../core/replay.js").Replay} replay
   * @param {{width: number, height: number, colors: Colors}} box
   */
  draw(all, replay, box) {
    const panels = all.filter(({ isPlotted }) => isPlotted);
    this.node.style.visibility = panels.length ? "" : "hidden";
    if (!panels.length) return;
    const tinted = panels.filter(({ spec }) => spec.tint);
    const reduced = [
      ...panels.map((panel) => panel.plotted(replay)),
      ...tinted.map((panel) => panel.plotted(replay, panel.spec.tint)),
    ];
    const frame = JSON.stringify([panels, box]);
    if (frame !== this.#frame) {
      const [plain, tints] = this.figure.data;
      const data = [
        ...panels.map((panel, index) => ({ ...plain, ...bandsOf(panel, box.colors), ...placeOf(panel, index) })),
        ...tinted.map((panel) => ({ ...tints, name: panel.spec.tint, ...placeOf(panel, panels.indexOf(panel)) })),
      ].map((trace, index) => ({ ...trace, z: rowsOf(reduced[index]) }));
      window.Plotly.react(this.node, data, this.#layout(panels, box), STATIC);
    } else if (!reduced.every(({ blocks }, index) => same(blocks, this.#drawn[index]))) {
      window.Plotly.restyle(this.node, /** @type {any} */ ({ z: reduced.map(rowsOf) }));
    }
    this.#frame = frame;
    this.#drawn = reduced.map(({ blocks }) => blocks);
  }

  /** @param {Panel[]} panels @param {{width: number, height: number, colors: Colors}} box */
  #layout(panels, { width, height, colors }) {
    const layout = { ...structuredClone(this.figure.layout), width, height, plot_bgcolor: colors.open };
    /** @param {number[]} shares */
    const domain = (shares) => shares.map((share) => Math.max(0, Math.min(1, share)));
    panels.forEach((panel, index) => {
      const axis = index ? index + 1 : "";
      layout[`xaxis${axis}`] = {
        ...this.figure.layout.xaxis,
        anchor: `y${axis}`,
        domain: domain([panel.x / width, (panel.x + panel.width) / width]),
        range: [panel.left - 0.5, panel.left + panel.columns - 0.5],
      };
      layout[`yaxis${axis}`] = {
        ...this.figure.layout.xaxis,
        anchor: `x${axis}`,
        domain: domain([1 - (panel.y + panel.height) / height, 1 - panel.y / height]),
        range: [panel.top + panel.rows - 0.5, panel.top - 0.5],
      };
    });
    return layout;
  }
}
