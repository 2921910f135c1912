/** The tab of a student's program: what is wrong, what it printed, and its own source with the line lit. */

import { button, element } from "../core/dom.js";
import { codeTab } from "./code.js";
import { scroller } from "./scroller.js";

/**
 * @param {Program} program @param {import("../core/replay.js").Replay} replay @param {string} name of its file
 * @param {import("../core/words.js").Words} words @param {import("../core/timeline.js").Timeline} timeline
 * @param {(() => void) | null} save
 * @returns {import("./tabs.js").Tab}
 */
export function programTab({ verdict, said, outputs, input, notes }, replay, name, words, timeline, save) {
  const jump = button(words.say("mistake.jump"), () => timeline.goTo(timeline.meeting));
  jump.className = "primary";
  const shown = outputs.map(([label, text]) =>
    element("div", {}, element("dt", {}, label), element("dd", { translate: "no" }, text)),
  );
  const given = input
    ? [element("details", {}, element("summary", {}, input[0]), element("pre", { translate: "no" }, input[1]))]
    : [];
  const facts = scroller(
    "prose",
    words.say("tab.program"),
    element("p", { class: "verdict", "data-testid": "difference", "data-verdict": verdict }, said),
    element("div", { class: "outputs" }, ...(timeline.meeting ? [jump] : []), element("dl", {}, ...shown), ...given),
    ...notes.map((note) => element("p", { class: "note" }, note)),
  );
  const code = codeTab([replay], [name], words);
  const controls = save ? button(words.say("program.save"), save) : undefined;
  if (controls) Object.assign(controls, { className: "save", title: words.say("program.save_help") });
  return { node: element("div", { class: "program" }, facts, code.node), controls, draw: code.draw };
}
