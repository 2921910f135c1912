/** The board on screen as plain data, for core/places.js to draw. */

import { placeValue } from "../core/answers.js";
import { NONE } from "../core/replay.js";
import { waitingRows } from "../core/waiting.js";
import { pointOn } from "./curves.js";

const IN_A_ROW = 8; // positions of a number line, so that each has room for a finger
const FEW_VERTICES = 14;
const FINGER = 112; // units of a graph's sheet, on a phone
const MOST_EDGES = 400;

/** @param {import("./board.js").Board} board @returns {Places} */
export function placesOf(board) {
  const { replay, payload, looks } = board;
  const { space, board: pieces, columns } = replay.run;
  const [colors, [panel]] = [payload.palette.colors.light, replay.scene.pictures[0].panels];
  const [{ diagram }, { network, height, cells }] = [panel, pieces];
  const isLine = space.kind === "positions";
  const width = isLine ? IN_A_ROW : pieces.width;
  const perBoard = network ? network.names.length : cells.length;
  const waiting = new Map(
    Object.entries(waitingRows(replay)).flatMap(([color, rows]) =>
      Array.from(rows, (row) => [columns.cell[row], color]),
    ),
  );
  const places = Array.from({ length: perBoard * replay.boards }, (_, place) => {
    const [name, cell] = [placeValue(space, place), place % perBoard];
    const look = looks[Math.max(replay.layer("piece")?.[cell] ?? 0, 0)];
    const value = replay.layer(panel.layer)?.[place] ?? NONE;
    const marker = payload.markers.find((each) => board.mark(each.name) === cell);
    const row = Math.floor(cell / width) + Math.floor(place / perBoard) * (height + 0.4);
    return {
      name,
      at: diagram?.points[place] ?? /** @type {Point} */ ([(cell % width) + 0.5, row + 0.5]),
      text: network || isLine ? name : look.text || (value === NONE || !panel.digits ? "" : String(value)),
      fill: colors[look.fill || waiting.get(place) || look.disc || (value === NONE ? "open" : "reached")],
      ink: colors[(look.text && look.ink) || "digit"],
      mark: marker?.letter ?? "",
      glyph: (payload.glyphs[marker?.glyph ?? ""] ?? []).map(
        ([color, points]) => /** @type {[string, number[]]} */ ([colors[color], points]),
      ),
    };
  });
  if (!diagram || !network)
    return { width, height: (places.at(-1)?.at[1] ?? 0) + 0.5, side: 1, round: false, places, edges: [] };
  const side = places.length <= FEW_VERTICES ? FINGER : 2.6 * diagram.radius;
  const edges = edgesOf(diagram, network, replay.scene.walk?.one_way ? side / 2 : 0);
  return { width: panel.columns, height: panel.rows, side, round: true, places, edges };
}

/** @param {Diagram} diagram @param {Network} network @param {number} clear how far from its vertex an arrow ends, or 0 for no arrows */
function edgesOf(diagram, network, clear) {
  const isWeighted = network.edges.some(([, , weight]) => weight !== 1);
  const written = (/** @type {number[][]} */ points) => `M${points.map((point) => point.map(Math.round)).join(" ")}`;
  return network.edges.slice(0, MOST_EDGES).map((ends, edge) => {
    const at = (/** @type {number} */ share) => pointOn(diagram, ends, diagram.bends[edge] ?? 0, share);
    const points = Array.from({ length: 9 }, (_, index) => at(index / 8));
    const [[x0, y0], [x1, y1]] = points.slice(-2);
    const angle = Math.atan2(y0 - y1, x0 - x1);
    const back = (/** @type {number} */ length, turn = 0) => [
      x1 + clear * Math.cos(angle) + length * Math.cos(angle + turn),
      y1 + clear * Math.sin(angle) + length * Math.sin(angle + turn),
    ];
    const head = clear ? written([back(28, 0.5), back(0), back(28, -0.5)]) : "";
    return { path: written(points) + head, weight: isWeighted ? String(ends[2]) : "", at: at(0.5) };
  });
}
