/** The tab of a student's program: its source with the lines to look at, and the evidence under that. */

import { button, element } from "../core/dom.js";
import { codeTab } from "./code.js";
import { distancesBox } from "./distances.js";
import { growthBox } from "./growth.js";
import { saveInput } from "../core/saving.js";
import { unpackBytes } from "../core/packing.js";
import { scroller } from "./scroller.js";

/** @param {string} kind @param {string} summary @param {Node} content */
const folded = (kind, summary, content) =>
  element("details", { class: kind }, element("summary", {}, summary), content);

/** @param {import("../core/words.js").Words} words @param {() => void} save */
export const saveButton = (words, save) =>
  button(words.say("program.save"), save, { title: words.say("program.save_help") });

/** @param {Program} program @param {import("../core/words.js").Words} words */
function evidence({ distances, growth, blank, outputs, input, longInput, notes }, words) {
  const table = distances && distancesBox(distances);
  const shown = outputs.map(([label, text]) =>
    element("div", {}, element("dt", {}, label), element("dd", { translate: "no" }, text)),
  );
  const save = () => longInput && unpackBytes(longInput[1]).then(saveInput);
  return [
    table && (distances.differ ? table : folded("", words.say("program.same_table"), table)),
    growth && !blank && growthBox(growth),
    ...notes.map((note) => element("p", { class: "note told" }, note)),
    shown.length > 0 && element("dl", { class: "told" }, ...shown),
    input && folded("told", words.say("program.input"), element("pre", { translate: "no" }, input)),
    longInput && button(words.say("program.save_input", { described: longInput[0] }), save, { class: "told" }),
  ].flatMap((part) => part || []);
}

/**
 * @param {Program} program @param {import("../core/replay.js").Replay} replay @param {string} name of its file
 * @param {import("../core/words.js").Words} words @param {import("../core/timeline.js").Timeline} timeline
 * @param {(() => void) | null} save
 * @returns {import("./tabs.js").Tab}
 */
export function programTab(program, replay, name, words, timeline, save) {
  const code = codeTab([replay], [name], words, suspectsOf(program, replay, timeline));
  const facts = scroller("evidence", words.say("tab.program"), ...evidence(program, words));
  const controls = element("div", { class: "group" });
  if (timeline.meeting) controls.append(button(words.say("mistake.jump"), () => timeline.goTo(timeline.meeting)));
  if (save) controls.append(saveButton(words, save));
  return { node: element("div", { class: "program" }, code.node, facts), controls, draw: code.draw };
}

/**
 * @param {Program} program @param {import("../core/replay.js").Replay} replay
 * @param {import("../core/timeline.js").Timeline} timeline @returns {import("./code.js").Suspects}
 */
export function suspectsOf({ lines }, replay, timeline) {
  return { replay, lines: lines.map(([line]) => line), areAtIssue: () => timeline.position === timeline.meeting };
}
