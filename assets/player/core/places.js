/** Draws a board with no player and no plotly: for a phone to tap, and for two votes side by side. */

import { element, svgElement } from "./dom.js";

/**
 * Its colors are those of the light theme in either theme, as a heatmap's are.
 * @param {Places} board @param {(place: Places["places"][0]) => HTMLElement} nodeFor
 */
export function drawPlaces({ width, height, side, round, places, edges }, nodeFor) {
  const across = (/** @type {number} */ length) => `${(100 * length) / width}cqw`;
  const lines = svgElement(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true", "text-anchor": "middle", "font-size": 44 },
    ...edges.map(({ path }) => svgElement("path", { d: path, fill: "none", stroke: "#8590a6", "stroke-width": 5 })),
    ...edges.map(({ weight, at: [x, y] }) => svgElement("text", { x, y, fill: "currentcolor" }, weight)),
  );
  const nodes = places.map((place) => {
    const [node, [x, y]] = [nodeFor(place), place.at];
    const polygons = place.glyph.map(([fill, points]) => svgElement("polygon", { fill, points: points.join() }));
    const mark = polygons.length ? svgElement("svg", { viewBox: "0 0 100 100" }, ...polygons) : place.mark;
    if (mark) node.append(element("i", { "aria-hidden": "true" }, mark));
    if (!node.querySelector("b")) node.append(place.text);
    Object.assign(node.style, {
      position: "absolute",
      left: across(x - side / 2),
      top: across(y - side / 2),
      width: across(side),
      height: across(side),
      borderRadius: round ? "50%" : "0",
      backgroundColor: place.fill,
      color: place.ink,
      fontSize: across(side * Math.min(0.45, 1.6 / place.text.length)),
    });
    return node;
  });
  const node = element("div", { class: "places" }, lines, ...nodes);
  node.style.cssText = `position: relative; container-type: inline-size; aspect-ratio: ${width / height}`;
  node.style.setProperty("--ratio", String(width / height));
  return node;
}
