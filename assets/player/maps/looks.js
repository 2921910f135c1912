/** How a map's cell looks when its color is not on the scale, and where each cell is. */

/** As CellKind has them, in solvers/analysis/measuring.py. */
export const [NOT_RUN, NO_INPUT, VALUE, NO_ROUTE, CUT, SAME, ROUTE, CRASH, RUNAWAY, VAST] = Array(10).keys();

/** @type {Record<string, string>} */
const SIGNS = { start: "S", shark: "S", exit: "E", mud: "~" };

/** @typedef {{fill: string, sign?: string, hatched?: boolean}} CellLook */

/** @param {number} kind @param {string} piece @param {MapPayload} map @param {Colors} colors @returns {CellLook | null} */
export function lookOf(kind, piece, map, colors) {
  switch (kind) {
    case NOT_RUN:
      return { fill: colors.page };
    case NO_INPUT:
    case SAME:
      return { fill: piece === "wall" ? colors.wall : colors.open, sign: SIGNS[piece] };
    case NO_ROUTE:
      return { fill: map.comparing ? colors.broken : colors.open, sign: "✕" };
    case ROUTE:
      return { fill: colors.good, sign: "○" };
    case CRASH:
      return { fill: colors.ink, sign: "!" };
    case CUT:
      return { fill: colors.faint, hatched: true };
    case RUNAWAY:
      return { fill: colors.alarm, hatched: true };
    case VAST:
      return { fill: colors.broken, sign: "≫" };
    default:
      return null;
  }
}

/** @param {MapAxis} axis @param {number} index */
export function numberAt({ first, step }, index) {
  return first + index * step;
}

/** The numbers of a cell's row and column. @param {MapPayload} map @param {number} cell */
export function placeOf({ rows, columns }, cell) {
  return { row: numberAt(rows, Math.floor(cell / columns.count)), column: numberAt(columns, cell % columns.count) };
}
