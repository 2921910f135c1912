/** The frontier's size over each run on show, with a dot at the current step. */

import { button, element, setText } from "../core/dom.js";
import { dotOf, Lines } from "./lines.js";

/**
 * @param {import("../core/replay.js").Replay[]} replays @param {string[]} titles
 * @param {import("../core/words.js").Words} words @param {import("../board/viewing.js").Viewing} viewing
 */
export function frontierLine(replays, titles, words, viewing) {
  const points = replays.map(({ scene }) => scene.sizes ?? { x: [], y: [] });
  const end = Math.max(0, ...points.flatMap(({ x }) => x));
  const title = words.say("work.over_run");
  const lines = new Lines(points, end, ["0", words.say("work.last_step", { step: end })], title);
  const texts = titles.map((title) => element("span", {}, words.say("work.holds_none", { title })));
  const keys = replays.map((replay, index) => {
    const { x, y } = points[index];
    const toPeak = () => viewing.guided || viewing.goTo(replay, x[y.indexOf(Math.max(...y))]);
    const jump = button(words.say("work.to_peak"), toPeak);
    return element("p", {}, ...(x.length ? [dotOf(index), texts[index], jump] : [texts[index]]));
  });
  const parts = [element("h3", {}, title), ...keys, ...(end ? [lines.node] : [])];
  const draw = () =>
    replays.forEach((replay, index) => {
      const { peak, cut } = replay.scene;
      if (typeof peak !== "number") return;
      const size = replay.list("frontier").length;
      lines.moveDot(index, replay.step, size);
      setText(texts[index], words.say(cut ? "work.held_until_cut" : "work.held", { title: titles[index], size, peak }));
    });
  const kind = end ? "frontier-line drawn" : "frontier-line";
  return { node: element("div", { class: kind, "data-testid": "frontier-line" }, ...parts), draw };
}
