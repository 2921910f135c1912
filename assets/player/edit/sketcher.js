/** Drawing a graph. A drag from one point to another does what a click on each does, so keys and fingers can do it all. */

import { nearest, pointOn } from "../board/curves.js";
import { DiagramPanel, estimateSpot } from "../board/diagram.js";
import { clamp } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { askInPlace } from "./asking.js";
import { addVertex, removeVertex, setEstimate } from "./network.js";

const GRID = 10; // vertices snap to it, so that they line up
const MARGIN = 60;
const KEY_STRIDE = 110;
const SAMPLES = 40; // along an edge, to find the one under the pointer

/** @typedef {import("./network.js").GraphBoard} GraphBoard @typedef {import("./asking.js").Field} Field */

/** Words on why the picture on screen can't be drawn in, if it can't. @param {import("../board/board.js").Board} board */
export function obstacleToDrawing({ picture, replay }) {
  if (!replay.run.board.network?.points.length) return "too_large";
  return picture === replay.scene.pictures[0] ? "" : "other_picture";
}

export class Sketcher {
  /** @param {import("../board/board.js").Board} board @param {import("./editor.js").Editor} editor */
  constructor(board, editor) {
    this.board = board;
    this.editor = editor;
  }

  get #graph() {
    return /** @type {GraphBoard} */ (this.editor.board);
  }

  /** The picture in which the graph can be drawn, if that is on screen. */
  get #sheet() {
    const [panel] = this.board.panels;
    return panel instanceof DiagramPanel && !panel.diagram.columns.length ? panel : null;
  }

  /** @param {Spot} spot @returns {import("./pointer.js").Stroke} */
  press(spot) {
    const [from, { gesture, brush }] = [/** @type {Point} */ ([spot[1], spot[0]]), this.editor];
    const vertex = this.#vertexAt(from);
    let [to, dragged] = [from, false];
    return {
      move: ([y, x]) => {
        to = [x, y];
        dragged ||= Math.hypot(x - from[0], y - from[1]) > (this.#sheet?.reach ?? 0) / 2;
        if (!dragged || vertex === NONE || !this.#sheet || !["draw", "move"].includes(brush.name)) return;
        gesture.held = vertex;
        if (brush.name === "move") this.editor.alter(() => (this.#graph.network.points[vertex] = this.#placed(to)));
        else this.#aim(to);
      },
      end: () => {
        if (!dragged || gesture.held !== NONE) this.#click(dragged ? to : from, dragged);
        gesture.aim = null;
      },
    };
  }

  /** The cursor goes to the nearest thing that way which the tool can use. @param {number} down @param {number} across */
  moveCursor(down, across) {
    const [x, y] = this.editor.gesture.aim ?? this.#firstAim();
    const ahead = this.#targets([x + across * KEY_STRIDE, y + down * KEY_STRIDE]).map((point) => {
      const [along, aside] = [
        (point[0] - x) * across + (point[1] - y) * down,
        (point[0] - x) * down - (point[1] - y) * across,
      ];
      return { point, cost: along > 0 ? along + 2 * Math.abs(aside) : Infinity };
    });
    const best = ahead.reduce((one, other) => (other.cost < one.cost ? other : one));
    this.#aim(best.cost < Infinity ? best.point : [x, y]);
  }

  clickAtCursor() {
    const { gesture } = this.editor;
    this.#click((gesture.aim ??= this.#firstAim()), false);
  }

  /** @returns {Point} */
  #firstAim() {
    const [y, x] = this.board.panels[0].spot(this.#graph.marks.start, 0) ?? [0, 0];
    return [x, y];
  }

  /** @param {Point} stride where a step over the empty sheet would lead @returns {Point[]} */
  #targets(stride) {
    const [{ names, edges, points }, sheet, { name }] = [this.#graph.network, this.#sheet, this.editor.brush];
    if (!sheet)
      return names.map((_, vertex) => /** @type {Point} */ (this.board.panels[0].spot(vertex, 0)?.toReversed()));
    if (["rename", "delete"].includes(name)) return [...points, ...edges.map((_, edge) => this.#onEdge(edge))];
    return ["draw", "move"].includes(name) && this.#isFree(stride) ? [...points, this.#placed(stride)] : points;
  }

  /** @param {Point} point */
  #aim(point) {
    const { gesture } = this.editor;
    gesture.aim = point;
    gesture.wandered ||= gesture.held !== NONE && this.#vertexAt(point) !== gesture.held;
    this.editor.touch();
  }

  /** @param {Point} point @param {boolean} dragged */
  #click(point, dragged) {
    const [{ editor }, vertex] = [this, this.#vertexAt(point)];
    const [{ held, wandered }, { name, mark }] = [editor.gesture, editor.brush];
    Object.assign(editor.gesture, { held: NONE, wandered: false });
    if (!mark && !this.#sheet) return this.board.hint(obstacleToDrawing(this.board));
    if (name === "rename") return this.#rename(vertex, point);
    const holds = ["draw", "move"].includes(name) && held === NONE && vertex !== NONE;
    if (holds) editor.gesture.held = vertex;
    editor.alter(() => {
      const { network, marks } = this.#graph;
      if (mark && vertex !== NONE) marks[mark] = mark === "exit" && marks.exit === vertex ? NONE : vertex;
      if (name === "delete") this.#delete(vertex, point);
      if (name === "move" && held !== NONE && (dragged || vertex === NONE)) network.points[held] = this.#placed(point);
      if (name !== "draw" || holds) return;
      const added = vertex === NONE && this.#isFree(point) ? addVertex(this.#graph, this.#placed(point)) : NONE;
      const target = vertex === NONE && dragged ? added : vertex;
      if (held !== NONE && target !== NONE && (target !== held || wandered)) network.edges.push([held, target, 1]);
    });
    editor.end();
  }

  /** @param {number} vertex @param {Point} point */
  #delete(vertex, point) {
    const edge = this.#edgeAt(point);
    if (vertex !== NONE) removeVertex(this.#graph, vertex);
    else if (edge !== NONE) this.#graph.network.edges.splice(edge, 1);
  }

  /** @param {number} vertex @param {Point} point */
  #rename(vertex, point) {
    const [{ edges }, edge, estimated] = [this.#graph.network, this.#edgeAt(point), this.#estimateAt(point)];
    if (vertex !== NONE) return this.#askAbout(vertex, 0);
    if (estimated !== NONE) return this.#askAbout(estimated, 1);
    if (edge === NONE) return;
    this.#ask(this.#onEdge(edge), [this.#numberField("weight", edges[edge][2])], 0, ([weight]) => {
      this.#graph.network.edges[edge][2] = +weight;
    });
  }

  /** Its name, and its estimate if the question has any use for one. @param {number} vertex @param {number} first */
  #askAbout(vertex, first) {
    const [{ words, payload, replay }, { names, points, estimates }] = [this.board, this.#graph.network];
    const most = payload.tools.limits.name;
    /** @param {string} text */
    const faultOf = (text) => {
      if (!text || [...text].length > most || /[\p{C}\p{Z}]/u.test(text.replaceAll(" ", "")))
        return words.say("tool.name_unfit", { most });
      return names.some((name, other) => name === text && other !== vertex) ? words.say("tool.name_taken") : "";
    };
    const fields = [
      { label: words.say("tool.name"), text: names[vertex], faultOf },
      ...(replay.scene.unused.includes("estimates") ? [] : [this.#numberField("estimate", estimates?.[vertex])]),
    ];
    this.#ask(points[vertex], fields, first, ([name, estimate]) => {
      this.#graph.network.names[vertex] = name;
      if (estimate !== undefined) setEstimate(this.#graph, vertex, estimate);
    });
  }

  /** An estimate may be left empty. @param {"weight" | "estimate"} name @param {number} [number] @returns {Field} */
  #numberField(name, number) {
    const [{ words }, most, isOptional] = [this.board, this.board.payload.tools.limits.weight, name === "estimate"];
    const fits = (/** @type {string} */ text) => (text ? /^(\d+|\d*\.\d+)$/.test(text) && +text <= most : isOptional);
    return {
      label: words.say(`tool.${name}`),
      text: number?.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 15 }) ?? "",
      hint: isOptional ? words.say("tool.estimate_hint") : "",
      faultOf: (text) => (fits(text) ? "" : words.say(`tool.${name}_unfit`, { most })),
    };
  }

  /** @param {Point} point @param {Field[]} fields @param {number} first @param {(texts: string[]) => void} change */
  #ask([x, y], fields, first, change) {
    askInPlace(this.board.node, this.board.panels[0].center([y, x]), fields, first, (texts) => {
      this.editor.alter(() => change(texts));
      this.editor.end();
    });
  }

  /** The vertex whose estimate is written here. @param {Point} point */
  #estimateAt(point) {
    const [sheet, { replay, draft }] = [/** @type {DiagramPanel} */ (this.#sheet), this.board];
    const { diagram, network } = sheet.shown(replay.run.board, draft);
    const spots = (replay.scene.unused.includes("estimates") ? [] : (network.estimates ?? [])).map((_, vertex) => {
      const [[x, y], [right, down]] = [diagram.points[vertex], estimateSpot(diagram, vertex)];
      return /** @type {Point} */ ([x + right, y + down]);
    });
    return nearest(spots, point, 0.7 * sheet.reach);
  }

  /** @param {Point} point */
  #vertexAt([x, y]) {
    const sheet = this.#sheet;
    return sheet ? nearest(this.#graph.network.points, [x, y], sheet.reach) : this.board.panels[0].cellAt([y, x]);
  }

  /** @param {Point} point */
  #edgeAt(point) {
    const samples = this.#graph.network.edges.flatMap((_, edge) =>
      Array.from({ length: SAMPLES }, (_, sample) => this.#onEdge(edge, (sample + 0.5) / SAMPLES)),
    );
    return Math.floor(nearest(samples, point, 0.6 * (this.#sheet?.reach ?? 0)) / SAMPLES);
  }

  /** @param {number} edge @param {number} [share] by default, where its weight stands */
  #onEdge(edge, share) {
    const { diagram, network } = /** @type {DiagramPanel} */ (this.#sheet).shown(
      this.board.replay.run.board,
      this.board.draft,
    );
    return pointOn(diagram, network.edges[edge], diagram.bends[edge] ?? 0, share ?? diagram.labels[edge] ?? 0.5);
  }

  /** @param {Point} point */
  #isFree(point) {
    return nearest(this.#graph.network.points, this.#placed(point), 2.2 * (this.#sheet?.diagram.radius ?? 0)) === NONE;
  }

  /** @param {Point} point @returns {Point} */
  #placed([x, y]) {
    const { columns, rows } = this.board.panels[0].spec;
    const along = (/** @type {number} */ at, /** @type {number} */ length) =>
      clamp(Math.round(at / GRID) * GRID, MARGIN, length - MARGIN);
    return [along(x, columns), along(y, rows)];
  }
}
