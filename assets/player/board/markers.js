/** The marks that can be dragged: letters, and glyphs with what they wear. */

/** @typedef {import("./pen.js").Pen} Pen @typedef {import("./overlay.js").Frame} Frame */

const MOST_PIPS = 12; // more are one arc

/** @param {Pen} pen @param {Frame} frame @param {Marker} marker @param {Spot} spot @param {boolean} makesRoom for a number in its cell */
export function paintMarker(pen, frame, { name, glyph, letter, badge, filled }, spot, makesRoom) {
  const { panel } = pen;
  const [x, y] = panel.center(spot);
  if (glyph) {
    const size = Math.max(pen.side * (makesRoom ? 0.45 : 0.85), (badge ? 2.2 : 1.2) * pen.em);
    const shift = makesRoom && pen.side > 20 ? Math.max(pen.side * 0.3, badge ? 0.6 * size : 0) : 0;
    const radius = badge ? Math.max(0.27 * size, 0.8 * pen.em) : 0;
    pen.glyph(frame.payload.glyphs[glyph], [x + shift, y - shift + radius / 2], size);
    const { replay } = frame;
    /** @type {Point} */
    const center = [x + shift + 0.26 * size, y - shift - 0.26 * size];
    if (badge) paintBadge(pen, center, radius, replay.register(badge), replay.register(filled));
    return;
  }
  const radius = panel.isOneRow ? 0.7 * pen.em : Math.max(0.5 * pen.em, Math.min(pen.side * 0.17, pen.em));
  const [shift, side] = [pen.side > 20 ? 0.32 : 0, panel.spec.corner ? 1 : -1];
  // Letters on one cell stand side by side.
  const earliest = frame.payload.markers.find((other) => other.letter && frame.mark(other.name) === frame.mark(name));
  const aside = earliest?.name === name ? 0 : 2 * radius;
  /** @type {Point} */
  const center = panel.isOneRow
    ? [x + aside, y + pen.height / 2 + radius + 3]
    : [x + side * (pen.width * shift - aside), y - pen.height * shift];
  pen.disc(center, radius, "digit", "white");
  pen.write(letter, center, radius * 1.4, "white");
}

/** A number in a ring of as many pips. @param {Pen} pen @param {Point} center @param {number} radius @param {number} number @param {number} filled */
function paintBadge(pen, center, radius, number, filled) {
  pen.disc(center, radius, "digit", "white");
  const [turn, gap] = [(2 * Math.PI) / number, number > MOST_PIPS ? 0 : 0.14];
  for (let pip = 0; pip < number; pip++) {
    const arc = new Path2D();
    arc.arc(...center, 0.76 * radius, pip * turn + gap - Math.PI / 2, (pip + 1) * turn - gap - Math.PI / 2);
    pen.trace(arc, pip < filled ? "fed" : "unfed", 0.24 * radius);
  }
  pen.write(String(number), center, radius * (number > 9 ? 0.85 : 1.1), "white");
}
