/** Changes to a graph on the editor's board. Vertices and edges go by their numbers, which close up after a deletion. */

import { NONE } from "../core/replay.js";

/** @typedef {Pieces & {network: Network}} GraphBoard */

/** @type {Point} */
const FIRST_POINT = [120, 350];

/** The next number among numbers, or the next free letter among letters. @param {string[]} names */
function freshName(names) {
  const lettered = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letters) =>
    names.every((name) => name.length === 1 && letters.includes(name)),
  );
  const after = lettered ? lettered.indexOf(names.at(-1) ?? "") : 0;
  const letter = [...(lettered?.slice(after) ?? ""), ...(lettered ?? "")].find((each) => !names.includes(each));
  return letter ?? String(Math.max(0, ...names.filter((name) => /^\d{1,9}$/.test(name)).map(Number)) + 1);
}

/** Returns the new vertex. @param {GraphBoard} board @param {Point} point */
export function addVertex(board, point) {
  const { names, points, listed, estimates } = board.network;
  names.push(freshName(names));
  points.push(point);
  if (listed.length) listed.push([]);
  if (estimates?.length) estimates.push(0);
  recount(board);
  return names.length - 1;
}

/** The last vertex stays, as a search needs a start. @param {GraphBoard} board @param {number} gone */
export function removeVertex(board, gone) {
  const { network, marks } = board;
  if (network.names.length === 1) return;
  const moved = (/** @type {number} */ vertex) => (vertex > gone ? vertex - 1 : vertex);
  for (const each of [network.names, network.points, network.listed, network.estimates]) each?.splice(gone, 1);
  network.listed = network.listed.map((list) => list.filter((vertex) => vertex !== gone).map(moved));
  network.edges = network.edges
    .filter(([source, target]) => source !== gone && target !== gone)
    .map(([source, target, weight]) => [moved(source), moved(target), weight]);
  marks.start = marks.start === gone ? 0 : moved(marks.start);
  marks.exit = marks.exit === gone ? NONE : moved(marks.exit);
  recount(board);
}

/** The first estimate gives the other vertices 0. With none given, it is 0 too, or the last one is gone. @param {GraphBoard} board @param {number} vertex @param {string} text */
export function setEstimate({ network }, vertex, text) {
  const estimates = network.names.map((_, each) => (each === vertex ? +text : (network.estimates?.[each] ?? 0)));
  network.estimates = text || estimates.some(Boolean) ? estimates : [];
}

/** Leaves one vertex, to start from. @param {GraphBoard} board */
export function clearNetwork(board) {
  const { names, directed } = board.network;
  board.network = {
    names: [/^\d+$/.test(names[0]) ? "1" : "a"],
    edges: [],
    directed,
    listed: [],
    points: [FIRST_POINT],
    estimates: [],
  };
  board.marks = { start: 0, exit: NONE };
  recount(board);
}

/** @param {GraphBoard} board */
function recount(board) {
  board.width = board.network.names.length;
  board.cells = new Uint8Array(board.width);
}
