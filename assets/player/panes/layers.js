/** The Layers tab: how many cells have each distance. Of many layers, a bar stands for the largest of several. */

import { button, element, setText } from "../core/dom.js";
import { stepOfLayer } from "../core/finding.js";
import { worded } from "../core/words.js";

const MOST_BARS = 60;
const LETTERS_ACROSS = 50;

/**
 * @param {import("../core/replay.js").Replay} replay @param {import("../core/words.js").Words} words
 * @param {import("../board/viewing.js").Viewing} viewing @param {() => void} redraw
 * @returns {import("./tabs.js").Tab}
 */
export function layersTab(replay, words, viewing, redraw) {
  const [{ high }] = replay.scene.pictures[0].panels;
  const every = Math.ceil((high + 1) / MOST_BARS);
  /** @param {[number, number] | null} layers */
  const light = (layers) => () => {
    viewing.lit = layers;
    redraw();
  };
  const bars = Array.from({ length: Math.floor(high / every) + 1 }, (_, index) => {
    const [first, last] = [index * every, Math.min((index + 1) * every - 1, high)];
    const [count, bar, label] = [element("span"), element("i"), element("span")];
    const node = button(count, () => viewing.guided || viewing.goTo(replay, stepOfLayer(replay, first)));
    node.append(bar, label);
    node.addEventListener("pointerenter", light([first, last]));
    node.addEventListener("focus", () => node.matches(":focus-visible") && light([first, last])());
    for (const kind of ["pointerleave", "blur"]) node.addEventListener(kind, light(null));
    return { first, last, node, count, bar, label };
  });
  const draw = () => {
    const sizes = sizesOf(replay.layer("distance") ?? new Int32Array(), high);
    const shown = bars.map(({ first, last }) =>
      sizes.subarray(first, last + 1).reduce((one, other) => Math.max(one, other)),
    );
    const most = Math.max(1, ...shown);
    const labeled = Math.ceil((bars.length * worded(Math.max(high, most)).length) / LETTERS_ACROSS);
    const isSparse = shown.filter(Boolean).length === 1 && every > 1;
    bars.forEach(({ first, last, node, count, bar, label }, index) => {
      const [size, hasLabel] = [shown[index], isSparse ? !index || shown[index] : index % labeled === 0];
      setText(count, size && hasLabel ? worded(size) : "");
      setText(label, hasLabel ? worded(index === bars.length - 1 ? last : first) : "");
      bar.style.height = `${(75 * size) / most}%`;
      const layer = worded(first) + (last > first ? `–${worded(last)}` : "");
      node.ariaLabel = node.title = words.say("tab.layer_bar", { layer, size });
    });
  };
  const row = element("div", { class: "bars", "data-testid": "layers" }, ...bars.map(({ node }) => node));
  const help = element("p", { class: "help" }, words.say("tab.layer_help"));
  const node = element("div", {}, element("h3", {}, words.say("tab.per_layer")), row, help);
  return { node, draw, destroy: () => (viewing.lit = null) };
}

/** @param {Int32Array} distances @param {number} high */
function sizesOf(distances, high) {
  const sizes = new Int32Array(high + 1);
  for (let cell = 0; cell < distances.length; cell++) if (distances[cell] >= 0) sizes[distances[cell]]++;
  return sizes;
}
