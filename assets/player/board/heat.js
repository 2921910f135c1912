/** A class's votes as a heatmap over the board, and the right place once it is told. */

/** @param {import("./pen.js").Pen} pen @param {import("../core/replay.js").Replay} replay @param {VoteHeat} heat */
export function paintHeat(pen, replay, { counts, right }) {
  const { panel, context, colors, em } = pen;
  const most = Math.max(...counts.map(([, count]) => count));
  const radius = panel.spec.diagram && Math.min(panel.spec.diagram.radius * panel.cellWidth, 2.4 * em);
  const spotOf = (/** @type {number} */ place) => {
    const spot = place < 0 ? null : panel.spot(place, replay.layer("distance")?.[place] ?? -1);
    return spot && panel.contains(...panel.center(spot)) ? spot : null;
  };
  const voted = counts.flatMap(([place, count]) => [spotOf(place)].flatMap((spot) => (spot ? [{ spot, count }] : [])));
  // A vertex gets a halo behind it, and a cell a tint that its number shows through.
  if (radius) context.globalCompositeOperation = "destination-over";
  for (const { spot, count } of voted) {
    context.globalAlpha = (0.15 + (0.4 * count) / most) * (radius ? 1.8 : 1);
    if (radius) pen.disc(panel.center(spot), 1.75 * radius, "vote");
    else pen.fill(spot, "vote");
  }
  Object.assign(context, { globalAlpha: 1, globalCompositeOperation: "source-over" });
  const told = spotOf(right);
  if (told && radius) pen.pill(panel.center(told), 1.8 * radius, 1.8 * radius, "", "good", 5);
  else if (told) pen.outline(told, "good", { grow: 4 });
  for (const { spot, count } of voted) {
    const [[x, y], size] = [panel.center(spot), radius ? 0.9 * em : Math.max(11, Math.min(0.3 * pen.side, 1.2 * em))];
    const shift = radius ? 1.4 * radius : 0.3 * pen.side;
    const corner = /** @type {Point} */ ([x + shift, y - shift]);
    const half = Math.max(0.65 * size, pen.measure(String(count), size) / 2 + 0.3 * size);
    pen.pill(corner, half, 0.65 * size, colors.vote, "white", 1.5);
    pen.write(String(count), corner, size, "white");
  }
}
