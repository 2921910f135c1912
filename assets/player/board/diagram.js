/** A graph as vertices and edges. The panel's cells are the units of a sheet, so it zooms and pans as a grid does. */

import { NONE } from "../core/replay.js";
import { worded } from "../core/words.js";
import { controlOf, loopOf, nearest, pointOn } from "./curves.js";
import { Panel } from "./panel.js";
import { SMALLEST_LABEL, TINIEST, Vertices } from "./vertices.js";

const MOST_EDGES = 2500; // of more, only the tree and the current edge are drawn
const FEW_VERTICES = 36;
const FEW_NAMES = 12;
const ESTIMATE_SIZE = 0.9; // of a weight's letters

export class DiagramPanel extends Panel {
  get diagram() {
    return /** @type {Diagram} */ (this.spec.diagram);
  }

  get canZoom() {
    return this.cellCount > FEW_VERTICES || (this.diagram.letter > 0 && this.cellCount > FEW_NAMES);
  }

  get isPlotted() {
    return false;
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  fit(x, y, width, height) {
    this.cellWidth = this.cellHeight = Math.min(width / this.columns, height / this.rows);
    [this.x, this.y] = [x + (width - this.width) / 2, y + (height - this.height) / 2];
  }

  /** @param {number} vertex @returns {Spot | null} */
  spot(vertex) {
    const point = this.diagram.points[vertex];
    return point ? [point[1], point[0]] : null;
  }

  /** A finger needs more room than a small vertex has. */
  get reach() {
    return Math.max(1.3 * this.diagram.radius, 14 / this.cellWidth);
  }

  /** @param {Spot} spot */
  cellAt([y, x]) {
    return nearest(this.diagram.points, [x, y], this.reach);
  }

  /** The graph on screen: the editor's, while its run has yet to come. @param {Pieces} board @param {Pieces | null} draft */
  shown(board, draft) {
    const network = /** @type {Network} */ ((draft ?? board).network);
    const old = /** @type {Network} */ (board.network);
    // After a deletion the numbers have moved, and the run's colors would be on the wrong vertices.
    const running = network.names.length >= old.names.length && network.edges.length >= old.edges.length;
    if (!draft) return { network, diagram: this.diagram, running };
    if (this.diagram.columns.length) return { network: old, diagram: this.diagram, running: true };
    return {
      network,
      diagram: {
        ...this.diagram,
        points: network.points,
        ...(!running && { bends: [], labels: [], names: [], estimates: [], too_high: [] }),
      },
      running,
    };
  }

  /** @param {import("./pen.js").Pen} pen @param {import("./overlay.js").Frame} frame @param {import("../core/words.js").Words} words */
  paint(pen, frame, words) {
    pen.clipped(() => new Drawing(pen, frame, this).paint(words));
  }
}

class Drawing {
  /** @param {import("./pen.js").Pen} pen @param {import("./overlay.js").Frame} frame @param {DiagramPanel} panel */
  constructor(pen, frame, panel) {
    const { network, diagram, running } = panel.shown(frame.replay.run.board, frame.draft);
    this.pen = pen;
    this.frame = frame;
    this.panel = panel;
    this.network = network;
    this.diagram = diagram;
    this.running = running;
    this.vertices = new Vertices(pen, frame, running);
    this.radius = Math.max(2, Math.min(diagram.radius * panel.cellWidth, 2.4 * pen.em));
    this.centers = diagram.points.map((point) => this.#onScreen(point));
    this.unit = this.radius / diagram.radius; // a unit of the sheet, in what stops growing when zoomed in
    this.letter = diagram.letter * this.unit;
    this.halves = network.names.map((name) => diagram.half * this.unit || this.vertices.halfWidth(name, this.radius));
    this.walk = /** @type {Walk} */ (frame.replay.scene.walk);
    this.oneWay = frame.replay.scene.unused.includes("directed") ? this.walk.one_way : network.directed;
  }

  /** @param {Point} point */
  #onScreen([x, y]) {
    return this.panel.center([y, x]);
  }

  /** @param {import("../core/words.js").Words} words */
  paint(words) {
    this.#layers(words);
    this.#edges();
    this.#weights();
    this.#estimates();
    this.#vertices();
    this.#editing();
  }

  /** A vertex holds its name, or its number if the names stand beside them. */
  #vertices() {
    const { vertices, centers, radius, halves, letter, unit } = this;
    this.network.names.forEach((name, vertex) => {
      const [x, y] = centers[vertex];
      vertices.paint(vertex, letter ? vertices.number(vertex) : name, [x, y], radius, halves[vertex], 0.85 * letter);
      const [right, down, width] = this.diagram.names[vertex] ?? [0, 1.4 * this.diagram.letter, Infinity];
      if (letter >= TINIEST) vertices.label(name, [x + right * unit, y + down * unit], letter, width * unit, "ink");
    });
    centers.forEach((center, vertex) => vertices.badges(vertex, center, radius, halves[vertex], letter > 0));
  }

  /** Every other layer has a band behind it. @param {import("../core/words.js").Words} words */
  #layers(words) {
    const { pen, panel } = this;
    const heads = this.diagram.columns.map(([x, layer]) => ({ x: this.#onScreen([x, 0])[0], layer }));
    const width = heads.length > 1 ? Math.abs(heads[1].x - heads[0].x) : 6 * this.radius;
    const size = 0.9 * pen.em;
    const every = Math.ceil((2.2 * size) / Math.max(width, 0.01));
    heads.forEach(({ x, layer }, index) => {
      pen.context.fillStyle = pen.colors.panel;
      if (index % 2 === 0 && width > 6) pen.context.fillRect(x - width / 2, panel.y, width, panel.height);
      const full = layer === NONE ? words.say("unreached") : words.say("layer", { number: layer });
      const short = layer === NONE ? "∞" : worded(layer);
      if (index % every === 0) pen.write(width > 5.2 * size ? full : short, [x, panel.y + size], size, "muted");
    });
  }

  #edges() {
    const { walk, running } = this;
    const { replay } = this.frame;
    const [tried, tree] = [new Set(), new Set()];
    const few = this.network.edges.length <= MOST_EDGES;
    if (running && few) walk.tried_at.forEach((step, entry) => step <= replay.step && tried.add(walk.edge[entry]));
    for (const entry of (running && replay.layer("via")) || []) if (entry !== NONE) tree.add(walk.edge[entry]);
    const others = few ? [...this.network.edges.keys()].filter((edge) => !tree.has(edge)) : [];
    const thin = Math.max(0.25, Math.min(this.radius / 12, 2));
    const [dashed, plain] = [true, false].map((isTried) => others.filter((edge) => tried.has(edge) === isTried));
    this.#stroke(plain, "faint", thin);
    this.#stroke(dashed, "faint", thin, this.radius >= SMALLEST_LABEL);
    this.#stroke(tree, "tree", 2.4 * thin);
    if (!running) return;
    this.#stroke(this.#edgesOf(replay.run.paths.get(replay.step - 1) ?? [], tree), "route", Math.max(3, 3.2 * thin));
    const entry = replay.step ? replay.number("entry") : NONE;
    if (entry !== NONE) this.#stroke([walk.edge[entry]], "current", Math.max(2.5, 2.4 * thin));
  }

  /** The edges along a way. Of repeated ones, that of the tree. @param {ArrayLike<number>} way @param {Set<number>} tree */
  #edgesOf(way, tree) {
    if (way.length < 2) return [];
    const between = new Map();
    this.walk.edge.forEach((edge, entry) => {
      const pair = this.walk.owner[entry] * this.centers.length + this.walk.neighbor[entry];
      if (!between.has(pair) || tree.has(edge)) between.set(pair, edge);
    });
    return Array.from({ length: way.length - 1 }, (_, at) => between.get(way[at] * this.centers.length + way[at + 1]));
  }

  /** @param {Iterable<number>} edges @param {string} color @param {number} thickness */
  #stroke(edges, color, thickness, dashed = false) {
    const [lines, heads] = [new Path2D(), new Path2D()];
    const head = this.radius < 5 ? 0 : 0.32 * this.radius + 1.4 * thickness;
    for (const edge of edges) {
      const [source, target] = this.network.edges[edge];
      const [from, to] = [this.centers[source], this.centers[target]];
      const bend = (this.diagram.bends[edge] ?? 0) * this.panel.cellWidth;
      if (source === target) {
        const [x, y, size] = loopOf(from, this.radius, bend);
        lines.moveTo(x + size, y);
        lines.arc(x, y, size, 0, 2 * Math.PI);
        if (this.oneWay) arrowhead(heads, [x - size, y - head / 2], -Math.PI / 2, head);
        continue;
      }
      const control = controlOf(from, to, bend);
      const angle = Math.atan2(to[1] - control[1], to[0] - control[0]);
      const rim = this.radius + (this.halves[target] - this.radius) * Math.cos(angle) ** 4 + 1;
      /** @param {number} gap @returns {Point} */
      const before = (gap) => [to[0] - gap * Math.cos(angle), to[1] - gap * Math.sin(angle)];
      lines.moveTo(...from);
      lines.quadraticCurveTo(...control, ...before(this.oneWay ? rim + 0.8 * head : 0));
      if (this.oneWay) arrowhead(heads, before(rim), angle, head);
    }
    this.pen.trace(lines, color, thickness, dashed);
    this.pen.context.fillStyle = this.pen.colors[color];
    this.pen.context.fill(heads);
  }

  /** 0 where weights would be too small to read. */
  get #weightSize() {
    const size = Math.min(0.85 * this.letter || 0.8 * this.radius, 1.15 * this.pen.em);
    return size < (this.letter ? TINIEST : SMALLEST_LABEL) ? 0 : size;
  }

  #estimates() {
    const [{ pen, diagram, unit }, size] = [this, ESTIMATE_SIZE * this.#weightSize];
    if (!size || diagram.columns.length || this.frame.replay.scene.unused.includes("estimates")) return;
    this.network.estimates?.forEach((estimate, vertex) => {
      const [[x, y], [right, down]] = [this.centers[vertex], estimateSpot(diagram, vertex)];
      const [center, text] = [/** @type {Point} */ ([x + right * unit, y + down * unit]), `h=${worded(estimate)}`];
      const isHigh = diagram.too_high.includes(vertex);
      if (isHigh) pen.pill(center, pen.measure(text, size) / 2 + 0.3 * size, 0.6 * size, pen.colors.too_high);
      pen.write(text, center, size, isHigh ? "white" : "estimate");
    });
  }

  #weights() {
    const [{ pen, diagram, network }, size] = [this, this.#weightSize];
    if (!size || network.edges.every(([, , weight]) => weight === 1)) return;
    network.edges.forEach((ends, edge) => {
      const center = this.#onScreen(pointOn(diagram, ends, diagram.bends[edge] ?? 0, diagram.labels[edge] ?? 0.5));
      const text = worded(ends[2]);
      pen.pill(center, Math.max(pen.measure(text, size) / 2 + 2, 0.6 * size), 0.6 * size, pen.colors.page);
      pen.write(text, center, size, "ink");
    });
  }

  /** The vertex that is held, the edge that is being drawn, and the keyboard's cursor. */
  #editing() {
    const { pen, radius } = this;
    const { held = NONE, aim = null } = this.frame.gesture ?? {};
    const [from, to] = [this.centers[held], aim && this.#onScreen(aim)];
    if (from) pen.pill(from, this.halves[held] + 5, radius + 5, "", "accent", 3);
    if (from && to) pen.trace(new Path2D(`M${from}L${to}`), "accent", 2, true);
    if (this.frame.cursor !== NONE && to) pen.pill(to, radius + 9, radius + 9, "", "accent", 2.5, true);
  }
}

/** How far right of and below its vertex an estimate stands. @param {Diagram} diagram @param {number} vertex @returns {Point} */
export function estimateSpot(diagram, vertex) {
  return diagram.estimates[vertex] ?? [0, 2.4 * diagram.letter || 1.6 * diagram.radius];
}

/** @param {Path2D} path @param {Point} tip @param {number} angle @param {number} length */
function arrowhead(path, [x, y], angle, length) {
  path.moveTo(x, y);
  for (const turn of [-0.42, 0.42])
    path.lineTo(x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn));
  path.closePath();
}
