/** The Work tab: the runs on show, and in a comparison the other solvers on request. */

import { button, element } from "../core/dom.js";
import { Chart } from "./charts.js";
import { frontierLine } from "./frontier-line.js";
import { LINE_COLORS } from "./lines.js";
import { scroller } from "./scroller.js";
import { table } from "./tabs.js";
import { worded } from "../core/words.js";

/** @typedef {NonNullable<Payload["comparison"]>} Comparison @typedef {import("../core/words.js").Words} Words */

/** @param {Comparison["rows"]} rows @param {Words} words @param {Map<string, Scene>} scenes by title */
function workTable(rows, words, scenes) {
  const counters = [...new Set(rows.flatMap(({ run }) => Object.keys(run?.work ?? {})))];
  const measures = [...new Set(rows.flatMap(({ run }) => Object.keys(run?.measures ?? {})))];
  const lines = rows.map(({ title, run }) => {
    const least = run?.cut ? "≥" : "";
    const count = (/** @type {string} */ name) => (run && name in run.work ? least + worded(run.work[name]) : "");
    const headline = rows.length === scenes.size && scenes.get(title)?.headline;
    const answer = headline ? words.say(`headline.${headline.key}`, headline.values) : worded(run?.answer ?? "–");
    const results = measures.length ? measures.map((name) => worded(run?.measures?.[name] ?? "–")) : [answer];
    const peak = run?.peak === null ? words.say("work.no_frontier") : run ? least + worded(run.peak ?? "") : "";
    const cells = [...results.map((result) => (run ? result : "…")), ...counters.map(count), peak];
    return element("tr", {}, element("th", { scope: "row" }, title), ...cells.map((cell) => element("td", {}, cell)));
  });
  const names = ["solver", ...(measures.length ? measures : ["answer"]), ...counters, "peak"].map((name) =>
    words.say(`work.${name}`),
  );
  const node = table(names, lines);
  node.dataset.testid = "work";
  const units = [...counters, "peak"].map((name) => `${words.say(`work.${name}`)}: ${words.say(`counted.${name}`)}`);
  return [node, element("p", { class: "help" }, units.join(" · "))];
}

/**
 * @param {Payload} payload @param {import("../core/replay.js").Replay[]} replays @param {Words} words
 * @param {import("../board/viewing.js").Viewing} viewing
 * @param {{all: boolean}} choice outlives the tab @param {() => void} reopen
 * @returns {import("./tabs.js").Tab}
 */
export function workTab({ comparison, titles }, replays, words, viewing, choice, reopen) {
  const scenes = new Map(replays.map(({ scene }, index) => [titles[index], scene]));
  const rows = comparison?.rows ?? [...scenes].map(([title, scene]) => ({ title, run: scene.partial ? null : scene }));
  const { chart: figure, measuring } = comparison ?? {};
  const own = titles.flatMap((title) => rows.filter((row) => row.title === title));
  const others = rows.filter((row) => !own.includes(row));
  // A solver has one color in both charts.
  const recolored = (/** @type {any} */ each) =>
    scenes.has(each.meta) ? { ...each, line: { ...each.line, color: LINE_COLORS[titles.indexOf(each.meta)] } } : [];
  const lines = (choice.all ? figure?.data : figure?.data.flatMap(recolored)) ?? [];
  const chart = new Chart(words.say("work.by_size"));
  chart.node.dataset.testid = "work-chart";
  const heading = (/** @type {string} */ key) => element("h3", {}, words.say(key));
  const toggle = button(words.say(choice.all ? "work.fewer" : "work.all"), () => {
    choice.all = !choice.all;
    reopen();
  });
  const title = element("div", { class: "titled" }, heading("work.here"), ...(others.length ? [toggle] : []));
  const shown = choice.all ? [...own, ...others] : own;
  // The table of all solvers takes the line's room.
  const hasLine = shown.length === own.length && !replays.some(({ scene }) => scene.partial);
  const line = hasLine ? frontierLine(replays, titles, words, viewing) : null;
  return {
    node: element(
      "div",
      {},
      ...(comparison ? [title] : []),
      scroller("work", words.say("work.here"), ...workTable(shown, words, scenes)),
      ...(line ? [line.node] : []),
      ...(lines.length > 1 ? [heading("work.by_size"), chart.node] : []),
      ...(measuring ? [heading("work.by_size"), element("p", { role: "status" }, words.say("work.measuring"))] : []),
    ),
    draw: (layout) => {
      line?.draw();
      if (figure) chart.draw(layout, () => ({ ...figure, data: lines }));
    },
    destroy: () => chart.destroy(),
  };
}
