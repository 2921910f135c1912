/** A graph's adjacency matrix or lists: a heatmap with a row for each vertex, colored as its entries are tried. */

import { clamp } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { worded } from "../core/words.js";
import { Panel } from "./panel.js";
import { paintGaps } from "./scenery.js";
import { SMALLEST_LABEL, Vertices } from "./vertices.js";

const [UNTRIED, TRIED, IN_TREE] = [1, 2, 3];
const LIST_CELL = { width: 2.6, height: 1.5, largest: 3.8 }; // in letter heights

export class EntriesPanel extends Panel {
  /** @type {string[]} */ #names = [];
  /** @type {Walk} */ #walk = { owner: [], neighbor: [], edge: [], tried_at: [], one_way: false };
  /** @type {number[]} */ #columnOf = [];
  #focus = /** @type {Spot | null} */ (null);

  get isLists() {
    return this.spec.kind === "lists";
  }

  get canZoom() {
    return !this.isLists && super.canZoom;
  }

  get coloring() {
    return { name: "adjacency", low: UNTRIED, every: 1, colors: ["entry", "entry_tried", "tree"] };
  }

  /** @param {import("../core/replay.js").Replay} replay */
  follow(replay) {
    const walk = /** @type {Walk} */ (replay.scene.walk);
    if (walk !== this.#walk) {
      let first = 0;
      const inList = walk.owner.map(
        (owner, entry) => entry - (first = owner === walk.owner[entry - 1] ? first : entry),
      );
      [this.#walk, this.#columnOf] = [walk, this.isLists ? inList : walk.neighbor];
    }
    this.#names = replay.run.board.network?.names ?? [];
    const [entry, row] = [replay.step ? replay.number("entry") : NONE, replay.register("focus")];
    this.#focus = entry !== NONE ? [walk.owner[entry], this.#columnOf[entry]] : row === NONE ? null : [row, 0];
  }

  /** The width of the longest name, in letter heights. */
  get #nameWidth() {
    const widths = this.#names.map((name) => [...name].reduce((sum, letter) => sum + (letter > "\u1100" ? 1 : 0.6), 0));
    return Math.min(Math.max(...widths), 6);
  }

  /** @param {unknown} _words @param {number} em @returns {Margins} */
  margins(_words, em) {
    return {
      left: (1.3 * this.#nameWidth + 3.6) * em,
      head: (this.isLists ? 0.3 : 1.7) * em,
      right: 0.5 * em,
      foot: 0.4 * em,
    };
  }

  /** Lists that don't fit show the part that is being walked. @param {number} x @param {number} y @param {number} width @param {number} height @param {number} em */
  fit(x, y, width, height, em) {
    if (!this.isLists) {
      this.cellWidth = this.cellHeight = Math.min(width / this.columns, height / this.rows, 4 * em);
    } else {
      this.cellWidth = Math.max(LIST_CELL.width, this.#nameWidth + 1.2) * em;
      this.rows = clamp(Math.floor(height / (LIST_CELL.height * em)), 1, this.spec.rows);
      this.columns = clamp(Math.floor(width / this.cellWidth), 1, this.spec.columns);
      this.cellHeight = Math.min(height / this.rows, LIST_CELL.largest * em);
      const grown = this.cellWidth * Math.max(1, this.cellHeight / (LIST_CELL.width * em));
      this.cellWidth = Math.min(width / this.columns, grown);
      this.reveal(this.#focus ?? [this.top, this.left]);
    }
    [this.x, this.y] = [x + (width - this.width) / 2, y];
  }

  /** @param {number} vertex @returns {Spot | null} */
  spot(vertex) {
    return vertex === NONE ? null : [vertex, this.isLists ? this.left : vertex];
  }

  /** @param {Spot} spot */
  cellAt([row]) {
    return row;
  }

  /** @param {(entry: number, row: number, column: number) => void} visit */
  #eachEntry(visit) {
    this.#walk.owner.forEach((row, entry) => {
      const column = this.#columnOf[entry];
      const inView =
        row >= this.top && row < this.top + this.rows && column >= this.left && column < this.left + this.columns;
      if (inView) visit(entry, row, column);
    });
  }

  /** @param {import("../core/replay.js").Replay} replay */
  plotted(replay) {
    const [[down, across], via] = [this.block, replay.layer("via")];
    const width = Math.ceil(this.columns / across);
    const blocks = new Int32Array(Math.ceil(this.rows / down) * width).fill(NONE);
    const { owner, neighbor, tried_at: triedAt } = this.#walk;
    this.#eachEntry((entry, row, column) => {
      const inTree = via?.[neighbor[entry]] === entry || via?.[owner[entry]] === entry;
      const block = Math.floor((row - this.top) / down) * width + Math.floor((column - this.left) / across);
      blocks[block] = Math.max(blocks[block], inTree ? IN_TREE : triedAt[entry] <= replay.step ? TRIED : UNTRIED);
    });
    return { blocks, width };
  }

  /** @param {import("./pen.js").Pen} pen @param {import("./overlay.js").Frame} frame */
  paint(pen, frame) {
    const vertices = new Vertices(pen, frame);
    pen.clipped(() => {
      paintGaps(pen);
      if (this.isLists) this.#blankPastEnds(pen);
      this.#entries(pen, vertices, frame.replay.run.board.network?.edges ?? []);
    });
    this.#heads(pen, vertices);
    const [row, column] = this.#focus ?? [NONE, NONE];
    const aim = frame.cursor !== NONE && frame.gesture?.aim;
    if (aim) pen.outline([aim[1], aim[0]], "accent", { grow: 3, dashed: true });
    if (row < this.top || row >= this.top + this.rows) return;
    const [middle, height] = [this.center([row, 0])[1], Math.max(this.cellHeight, 5)];
    pen.trace(new Path2D(`M${this.x} ${middle - height / 2}h${this.width}v${height}h${-this.width}z`), "current", 2.5);
    if (vertices.tried !== NONE && this.contains(...this.center([row, column])))
      pen.outline([row, column], "current", { dashed: true });
  }

  /** @param {import("./pen.js").Pen} pen */
  #blankPastEnds({ context, colors }) {
    const lengths = new Int32Array(this.rows);
    this.#eachEntry((_, row) => lengths[row - this.top]++);
    context.fillStyle = colors.page;
    lengths.forEach((length, row) =>
      context.fillRect(
        this.x + length * this.cellWidth,
        this.y + row * this.cellHeight - 1,
        this.width + 1,
        this.cellHeight + 2,
      ),
    );
  }

  /** In a list, the neighbor. In the matrix, the least weight, or with no weights how many edges there are. @param {import("./pen.js").Pen} pen @param {Vertices} vertices @param {Network["edges"]} edges */
  #entries(pen, vertices, edges) {
    const size = Math.min(0.6 * this.cellHeight, 1.6 * pen.em);
    if (size < SMALLEST_LABEL) return;
    const weighted = edges.some(([, , weight]) => weight !== 1);
    /** @type {Map<string, {spot: Spot, name: string, number: number}>} */
    const cells = new Map();
    this.#eachEntry((entry, row, column) => {
      const [known, weight] = [cells.get(`${row} ${column}`)?.number, edges[this.#walk.edge[entry]][2]];
      const number = weighted ? Math.min(known ?? weight, weight) : (known ?? 0) + 1;
      cells.set(`${row} ${column}`, { spot: [row, column], name: this.#names[this.#walk.neighbor[entry]], number });
    });
    for (const { spot, name, number } of cells.values()) {
      const text = !this.isLists ? worded(number) : weighted ? `${name} (${number})` : name;
      vertices.label(text, this.center(spot), size, this.cellWidth - 5, "digit");
    }
  }

  /** Names along the side and the top: all that fit. @param {import("./pen.js").Pen} pen @param {Vertices} vertices */
  #heads(pen, vertices) {
    const radius = clamp(0.44 * this.cellHeight, 0.55 * pen.em, 1.3 * pen.em);
    const half = Math.max(radius, (this.#nameWidth * radius) / 2 + 0.4 * radius);
    const everyRow = Math.ceil((2 * radius) / this.cellHeight - 0.05);
    for (let row = this.top; row < this.top + this.rows; row += everyRow) {
      const [x, y] = [this.x - half - 0.5 * pen.em, this.center([row, 0])[1]];
      vertices.paint(row, this.#names[row], [x, y], radius, half);
      const letters = vertices.marks(row).map(({ letter }) => letter);
      pen.write(letters.join(""), [x - half - 5, y], 0.9 * pen.em, "ink", "right");
    }
    const everyColumn = Math.ceil((Math.min(this.#nameWidth, 3) * 0.65 * pen.em + 4) / this.cellWidth);
    for (let column = this.left; column < this.left + this.columns && !this.isLists; column += everyColumn) {
      const center = /** @type {Point} */ ([this.center([0, column])[0], this.y - 0.8 * pen.em]);
      vertices.label(this.#names[column], center, pen.em, everyColumn * this.cellWidth - 5, "ink");
    }
  }
}
