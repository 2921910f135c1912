/** The table of inputs against mistakes. A plotly heatmap lies under it, and gives its cells their colors. */

import { button, element, labeled } from "../core/dom.js";
import { release, STATIC } from "../board/heatmap.js";

/** A row, and a column's number. The row's own name is in column -1. @typedef {{row: CatchRow, column: number}} Spot */

/** @param {CatchesPayload} payload @param {Spot} spot */
export function addressOf({ problem }, { row, column }) {
  const cell = row.cells[column];
  if (column < 0 ? !row.links.length : !cell?.link) return "";
  const step = column < 0 ? (row.step ?? "end") : cell.link?.compare ? "difference" : "end";
  return `${problem}?${new URLSearchParams({ ...row.links[cell?.case ?? 0], ...cell?.link, step })}`;
}

export class Grid {
  #plot = element("div", { class: "plot", "data-testid": "catches", "aria-hidden": "true" });
  table = element("table");
  node = element("div", { class: "grid" }, this.#plot, this.table);
  /** What can be pointed at, row by row, with each row's name first. @type {HTMLElement[][]} */ targets = [];
  /** @type {WeakMap<Element, Spot>} */ spots = new WeakMap();
  #sizes = new ResizeObserver(() => this.#paint());
  /** @type {{z: (number | null)[][], fills: string[]}} */ #heat = { z: [], fills: [] };

  constructor() {
    this.#sizes.observe(this.table);
  }

  /** @param {CatchesPayload} payload @param {Colors} colors @param {(input: OwnInput) => void} remove */
  show(payload, colors, remove) {
    const { columns, groups, looks, words } = payload;
    const names = columns.map(({ id, name }) =>
      element("th", { scope: "col", "data-mistake": id }, element("span", { title: name }, name)),
    );
    this.targets = [];
    const bodies = groups.map(({ id, title, score, rows }) => {
      const heading = element(
        "th",
        { scope: "rowgroup", colspan: columns.length + 1 },
        title,
        element("span", {}, score),
      );
      const lines = rows.map((row) => this.#line(payload, row, remove));
      return element("tbody", { "data-group": id }, element("tr", {}, heading), ...lines);
    });
    this.table.ariaLabel = words.label;
    this.node.style.setProperty("--columns", String(columns.length));
    this.node.style.setProperty("--rows", String(groups.length + this.targets.length));
    this.table.replaceChildren(element("thead", {}, element("tr", {}, element("td"), ...names)), ...bodies);
    const blank = columns.map(() => null);
    const z = groups.flatMap(({ rows }) => [
      blank,
      ...rows.map(({ cells }) => (cells.length ? cells.map(({ look }) => look) : blank)),
    ]);
    this.#heat = { z, fills: looks.map(({ fill }) => colors[fill]) };
    this.#paint();
  }

  /** @param {CatchesPayload} payload @param {CatchRow} row @param {(input: OwnInput) => void} remove */
  #line(payload, row, remove) {
    const { columns, looks, words } = payload;
    /** @param {number} column @param {string} text @param {Record<string, string>} attributes */
    const target = (column, text, attributes) => {
      const href = addressOf(payload, { row, column });
      /** @type {Record<string, string>} */
      const role = href ? { href } : { role: "img" };
      const node = element("a", { tabindex: -1, ...role, ...attributes }, text);
      this.spots.set(node, { row, column });
      return node;
    };
    const name = target(-1, row.name, { class: row.isNamed ? "" : "text", "aria-label": row.name });
    const cells = columns.map(({ id }, column) => {
      const cell = row.cells[column];
      const look = cell && looks[cell.look];
      const label = look?.name ?? (row.isPending ? words.running : row.why);
      const node = target(column, look?.sign ?? (row.isPending ? "…" : "–"), {
        "aria-label": label,
        "data-mistake": id,
      });
      node.style.color = `var(--${look?.ink ?? "muted"})`;
      return node;
    });
    this.targets.push([name, ...cells]);
    const { entry } = row;
    const removal = entry ? [button("×", () => remove(entry), labeled(`${words.remove}: ${row.name}`))] : [];
    const heading = element("th", { scope: "row" }, element("div", {}, name, ...removal));
    return element("tr", {}, heading, ...cells.map((cell) => element("td", {}, cell)));
  }

  #paint() {
    const [{ z, fills }, head] = [this.#heat, this.table.tHead];
    const first = head?.querySelector("th");
    this.#plot.hidden = !first;
    if (!head || !first || !this.table.offsetWidth) return;
    const [left, top] = [first.offsetLeft, head.offsetHeight];
    const [width, height] = [this.table.offsetWidth - left, this.table.offsetHeight - top];
    Object.assign(this.#plot.style, { left: `${left}px`, top: `${top}px` });
    const colorscale = fills.flatMap((fill, at) => [at, at + 1].map((edge) => [edge / fills.length, fill]));
    const heatmap = { type: "heatmap", name: "catches", z, colorscale, zmin: -0.5, zmax: fills.length - 0.5 };
    const clear = "rgba(0,0,0,0)";
    const layout = {
      ...{ width, height, margin: { l: 0, t: 0, r: 0, b: 0 }, paper_bgcolor: clear, plot_bgcolor: clear },
      xaxis: { visible: false, range: [-0.5, z[0].length - 0.5] },
      yaxis: { visible: false, range: [z.length - 0.5, -0.5] },
    };
    const data = [{ ...heatmap, xgap: 2, ygap: 2, showscale: false }];
    window.Plotly.react(this.#plot, /** @type {any} */ (data), layout, STATIC);
  }

  destroy() {
    this.#sizes.disconnect();
    release(this.#plot);
  }
}
