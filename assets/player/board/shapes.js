/** Draws the shapes that bfslab/scene/shapes.py lays out. */

/** @typedef {import("./pen.js").Pen} Pen */

const ROOMY = 36; // pixels across a cell
const STRIPES = [
  [-1, 0, 0, -1],
  [-1, 1, 1, -1],
  [0, 1, 1, 0],
];

/** @param {Pen} pen @param {import("./overlay.js").Frame} frame @param {Shapes["kind"][]} kinds */
export function paintShapes(pen, { shapes: all, replay: { step } }, kinds) {
  for (const shapes of all.filter(({ kind }) => kinds.includes(kind))) {
    const first = shapes.passing ? shapes.steps.indexOf(step) : 0;
    const end = shapes.steps.findLastIndex((own) => own <= step) + 1;
    if (first < 0 || !end) continue;
    const centers = shapes.spots.slice(first, end).map((spot) => pen.panel.center(spot));
    PAINTERS[shapes.kind](pen, centers, shapes);
  }
}

/** @param {import("./overlay.js").Frame} frame @param {Spot} spot */
export function hasDiscAt({ shapes: all, replay }, [row, column]) {
  const holds = (/** @type {Shapes} */ { spots, steps }) =>
    spots.some((spot, index) => spot[0] === row && spot[1] === column && steps[index] <= replay.step);
  return all.some((shapes) => shapes.kind === "discs" && holds(shapes));
}

/** @type {Record<Shapes["kind"], (pen: Pen, centers: Point[], shapes: Shapes) => void>} */
const PAINTERS = {
  trail(pen, centers, { color, steps }) {
    const [path, width] = [new Path2D(), Math.max(1.5, Math.min(pen.side * 0.07, 0.7 * pen.em))];
    for (const center of centers) path.lineTo(...center);
    // An arrowhead stands before the spot at which a step's part of the trail ends.
    for (let index = 1; pen.side >= ROOMY && index < centers.length; index++) {
      if (steps[index] === steps[index + 1]) continue;
      const [[x, y], [fromX, fromY]] = [centers[index], centers[index - 1]];
      const [dx, dy] = [x - fromX, y - fromY];
      path.moveTo(x - 0.6 * dx + 0.17 * dy, y - 0.6 * dy - 0.17 * dx);
      path.lineTo(x - 0.42 * dx, y - 0.42 * dy);
      path.lineTo(x - 0.6 * dx - 0.17 * dy, y - 0.6 * dy + 0.17 * dx);
    }
    pen.trace(path, "ink", width + Math.min(2, width / 2));
    pen.trace(path, color, width);
  },

  discs(pen, centers, { color, labels, ink }) {
    const radius = pen.side * (pen.side < ROOMY ? 0.42 : 0.27);
    centers.forEach((center, index) => {
      pen.disc(center, radius, color, radius > 5 ? "ink" : "");
      const size = radius * Math.min(1.25, 2.9 / String(labels[index]).length);
      if (size >= 8) pen.write(String(labels[index]), center, size, ink);
    });
  },

  rings(pen, centers, { color }) {
    const width = Math.max(2, pen.side * 0.09);
    const radius = Math.max(pen.side * 0.48, 4) - width / 2;
    for (const center of centers) {
      pen.pill(center, radius, radius, "", "digit", width + 2);
      pen.pill(center, radius, radius, "", color, width);
    }
  },

  patches(pen, centers, { color }) {
    const [stripes, half] = [new Path2D(), pen.side / 2];
    pen.context.fillStyle = pen.colors[color];
    for (const [x, y] of centers) {
      pen.context.fillRect(x - half, y - half, pen.side, pen.side);
      for (const [x0, y0, x1, y1] of STRIPES) {
        stripes.moveTo(x + half * x0, y + half * y0);
        stripes.lineTo(x + half * x1, y + half * y1);
      }
    }
    pen.trace(stripes, "good", Math.max(1, pen.side * 0.03));
  },
};
