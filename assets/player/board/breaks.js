/** What a search over several boards adds, as bfslab/exports/breaks.py does: broken walls, and moves that cross. */

import { NONE } from "../core/replay.js";

/** @typedef {import("./pen.js").Pen} Pen */

/** A wall that the search has entered has a hole. @param {Pen} pen @param {Spot} spot @param {string} color */
export function paintBroken({ context, panel, colors, width, height, side }, spot, color) {
  const [x, y] = panel.center(spot);
  const shape = new Path2D();
  shape.rect(x - width / 2, y - height / 2, width, height);
  shape.roundRect(x - 0.42 * side, y - 0.42 * side, 0.84 * side, 0.84 * side, side);
  context.fillStyle = colors[color];
  context.fill(shape, "evenodd");
}

/** Arrows from board to board: the route's, and that of the move being tried. @param {Pen} pen @param {import("./panel.js").Panel[]} panels @param {import("../core/replay.js").Replay} replay */
export function paintCrossings(pen, panels, replay) {
  const { x, y, top, left, cellWidth, cellHeight, cellCount } = pen.panel;
  /** As a spot of the pen's panel, far outside it. @param {number} place @returns {Spot | null} */
  const spotOf = (place) => {
    const panel = panels[Math.floor(place / cellCount)];
    const spot = panel?.spot(place, NONE);
    if (!spot || !panel.contains(...panel.center(spot))) return null;
    const [across, down] = panel.center(spot);
    return [top + (down - y) / cellHeight - 0.5, left + (across - x) / cellWidth - 0.5];
  };
  /** @param {number} from @param {number} to @param {string} color */
  const cross = (from, to, color) => {
    if (Math.floor(from / cellCount) === Math.floor(to / cellCount)) return;
    const [start, end] = [spotOf(from), spotOf(to)];
    if (start && end) pen.arrow(start, end, color, Math.max(2, Math.min(pen.side * 0.06, 4)));
  };
  const path = replay.run.paths.get(replay.step - 1) ?? [];
  for (let index = 1; index < path.length; index++) cross(path[index - 1], path[index], "route");
  if (replay.stepLook?.probe) cross(replay.number(replay.stepLook.probe), replay.number("cell"), "current");
}
