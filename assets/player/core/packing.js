/** Numbers as compact text, as bfslab/scene/packing.py reads and writes it. */

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} stream */
async function through(bytes, stream) {
  const writer = stream.writable.getWriter();
  writer.write(bytes).then(() => writer.close());
  return new Uint8Array(await new Response(stream.readable).arrayBuffer());
}

/** @param {string} text */
function decoded(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** @param {Packed} packed @param {Uint8Array<ArrayBuffer>} bulk */
export function unpackBytes(packed, bulk = new Uint8Array()) {
  const bytes = typeof packed === "string" ? decoded(packed) : bulk.subarray(...packed);
  return through(bytes, new DecompressionStream("deflate"));
}

/** @param {Packed} packed @param {Uint8Array<ArrayBuffer>} [bulk] @param {number} [rows] to tell decimals by their width */
async function unpackColumn(packed, bulk, rows = NaN) {
  const { buffer } = await unpackBytes(packed, bulk);
  // Costs with decimals are only read and compared, as the whole ones are.
  if (buffer.byteLength === 8 * rows)
    return /** @type {Int32Array} */ (/** @type {unknown} */ (new Float64Array(buffer)));
  const column = new Int32Array(buffer);
  for (let row = 1; row < column.length; row++) column[row] += column[row - 1];
  return column;
}

/** @param {Uint8Array} bytes */
export function base64Of(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function packBytes(bytes) {
  return base64Of(await through(bytes, new CompressionStream("deflate")));
}

/** The names of discovered places come packed. @param {Space} space @param {Uint8Array<ArrayBuffer>} [bulk] @returns {Promise<Space>} */
async function unpackSpace(space, bulk) {
  if (space.kind !== "discovered") return space;
  const bytes = await unpackBytes(/** @type {any} */ (space.names), bulk);
  return { ...space, names: JSON.parse(new TextDecoder().decode(bytes)) };
}

/** @param {Scene} scene @param {Uint8Array<ArrayBuffer>} [bulk] unless the scene holds its own numbers @returns {Promise<Run>} */
export async function unpackRun(scene, bulk) {
  const names = Object.keys(scene.columns);
  const [cells, look, line, routes, ...columns] = await Promise.all([
    unpackBytes(scene.board.cells, bulk),
    unpackBytes(scene.look, bulk),
    unpackBytes(scene.line, bulk),
    unpackColumn(scene.paths.cells, bulk),
    ...names.map((name) => unpackColumn(scene.columns[name], bulk, scene.steps)),
  ]);
  const { rows, ends } = scene.paths;
  const space = await unpackSpace(scene.space, bulk);
  const boards = space.kind === "cells with state" ? space.states : 1;
  return {
    scene,
    space,
    size: space.kind === "discovered" ? space.names.length : cells.length * boards,
    board: { ...scene.board, cells },
    look,
    line: new Uint16Array(line.buffer),
    columns: Object.fromEntries(names.map((name, index) => [name, columns[index]])),
    paths: new Map(rows.map((row, index) => [row, routes.subarray(ends[index - 1] ?? 0, ends[index])])),
  };
}
