/** Programs for a task that we don't list: what was seen of them over the boards, and their tabs. */

import { element } from "../core/dom.js";
import { codeTab } from "./code.js";
import { quoted } from "./finding.js";
import { saveButton } from "./program.js";
import { scroller } from "./scroller.js";
import { tableTab } from "./tabs.js";

/** @typedef {import("./tabs.js").Tab} Tab @typedef {import("../core/words.js").Words} Words */

/** @param {HTMLElement} node @param {Unjudged} unjudged */
export function tellUnjudged(node, { failure, together, sides }) {
  Object.assign(node, { className: "finding unjudged", hidden: false });
  node.dataset.verdict = failure;
  node.replaceChildren(
    ...(together ? [element("b", { "data-testid": "together" }, together)] : []),
    ...sides.map(({ name, said, lines }) =>
      element("span", { "data-testid": "seen" }, element("b", {}, name), " ", said, quoted(lines)),
    ),
  );
}

/** @param {Unjudged} unjudged @param {Words} words @returns {Tab} */
function outputTab({ sides, input }, words) {
  /** @param {string} label @param {string} text @param {string} hook */
  const box = (label, text, hook) => [
    element("h3", {}, label),
    element("pre", { translate: "no", "data-testid": hook }, text),
  ];
  const outputs = sides.map(({ name, output, errors }) =>
    element("div", {}, ...box(name, output, "output"), ...(errors ? box(words.say("errors"), errors, "errors") : [])),
  );
  const parts = [element("div", { class: "abreast" }, ...outputs), ...box(words.say("input"), input, "given")];
  return { node: element("div", {}, scroller("outputs", words.say("tab.output"), ...parts)) };
}

/**
 * @param {Payload} payload @param {Unjudged} unjudged @param {import("../core/replay.js").Replay[]} replays
 * @param {import("./aside.js").Aside} aside @returns {Record<string, () => Tab>}
 */
export function unjudgedTabs({ titles, savable }, unjudged, replays, { words, timeline, viewing, ask }) {
  const [own] = replays;
  const { table } = own.scene;
  const lines = unjudged.sides[0].lines.map(([line]) => line);
  const code = () => codeTab(replays, titles, words, { replay: own, lines, areAtIssue: () => timeline.atEnd });
  const controls = savable
    ? element(
        "div",
        { class: "group" },
        saveButton(words, () => ask({ save: true })),
      )
    : undefined;
  return {
    ...(lines.length > 0 && { code }),
    ...(table && { searches: () => tableTab(own, table, words, (step) => viewing.goTo(own, step)) }),
    code,
    output: () => ({ ...outputTab(unjudged, words), controls }),
  };
}
