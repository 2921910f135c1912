/** Lights the layers whose bar is pointed at, by veiling all else. */

const VEIL = 0.72;
const ROOMY = 9; // pixels: a smaller cell is filled, since its outline would be all that is seen of it

/** @param {import("./pen.js").Pen} pen @param {import("./overlay.js").Frame} frame */
export function paintLit(pen, { lit, replay }) {
  const { panel, context } = pen;
  const values = replay.layer("distance");
  if (!lit || !values) return;
  const veil = new Path2D();
  veil.rect(panel.x, panel.y, panel.width, panel.height);
  /** @type {Spot[]} */
  const spots = [];
  const isRoomy = panel.cellSide >= ROOMY;
  if (panel.spec.kind === "layers") {
    veil.rect(panel.x, panel.center([lit[0] - 0.5, 0])[1], panel.width, (lit[1] - lit[0] + 1) * panel.cellHeight);
  } else {
    panel.eachCell(
      values,
      (cell, row, column) => values[cell] >= lit[0] && values[cell] <= lit[1] && spots.push([row, column]),
    );
    for (const [row, column] of isRoomy ? spots : [])
      veil.rect(...panel.center([row - 0.5, column - 0.5]), panel.cellWidth, panel.cellHeight);
  }
  Object.assign(context, { fillStyle: pen.colors.page, globalAlpha: VEIL });
  context.fill(veil, "evenodd");
  context.globalAlpha = 1;
  if (isRoomy) for (const spot of spots) pen.outline(spot, "accent");
  else pen.fillMany(spots.length, (index) => spots[index], "accent");
}
