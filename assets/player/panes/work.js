/** A comparison's Work tab: its own two solvers, and the others on request. */

import { button, element } from "../core/dom.js";
import { Chart } from "./charts.js";
import { scroller } from "./scroller.js";
import { table } from "./tabs.js";
import { worded } from "../core/words.js";

/** @typedef {NonNullable<Payload["comparison"]>} Comparison @typedef {import("../core/words.js").Words} Words */

/** @param {Comparison["rows"]} rows @param {Words} words @param {Map<string, Scene>} scenes by title */
function workTable(rows, words, scenes) {
  const counters = [...new Set(rows.flatMap(({ run }) => Object.keys(run?.work ?? {})))];
  const measures = [...new Set(rows.flatMap(({ run }) => Object.keys(run?.measures ?? {})))];
  const lines = rows.map(({ title, run }) => {
    const count = (/** @type {string} */ name) =>
      run && name in run.work ? (run.cut ? "≥" : "") + worded(run.work[name]) : "";
    const headline = rows.length === scenes.size && scenes.get(title)?.headline;
    const answer = headline ? words.say(`headline.${headline.key}`, headline.values) : worded(run?.answer ?? "–");
    const results = measures.length ? measures.map((name) => worded(run?.measures?.[name] ?? "–")) : [answer];
    const cells = [...results.map((result) => (run ? result : "…")), ...counters.map(count)];
    return element("tr", {}, element("th", { scope: "row" }, title), ...cells.map((cell) => element("td", {}, cell)));
  });
  const names = ["solver", ...(measures.length ? measures : ["answer"]), ...counters].map((name) =>
    words.say(`work.${name}`),
  );
  const node = table(names, lines);
  node.dataset.testid = "work";
  const units = counters.map((name) => `${words.say(`work.${name}`)}: ${words.say(`counted.${name}`)}`);
  return [node, element("p", { class: "help" }, units.join(" · "))];
}

/**
 * @param {Comparison} comparison @param {Payload} payload @param {Words} words
 * @param {{all: boolean}} choice outlives the tab @param {() => void} reopen
 * @returns {import("./tabs.js").Tab}
 */
export function workTab({ rows, chart: figure, measuring }, { runs, titles }, words, choice, reopen) {
  const scenes = new Map((runs ?? []).map((scene, index) => [titles[index], scene]));
  const own = titles.flatMap((title) => rows.filter((row) => row.title === title));
  const others = rows.filter((row) => !own.includes(row));
  const lines = figure?.data.filter(({ meta }) => choice.all || scenes.has(meta)) ?? [];
  const chart = new Chart(words.say("work.by_size"));
  chart.node.dataset.testid = "work-chart";
  const heading = (/** @type {string} */ key) => element("h3", {}, words.say(key));
  const toggle = button(words.say(choice.all ? "work.fewer" : "work.all"), () => {
    choice.all = !choice.all;
    reopen();
  });
  const title = element("div", { class: "titled" }, heading("work.here"), ...(others.length ? [toggle] : []));
  const shown = choice.all ? [...own, ...others] : own;
  return {
    node: element(
      "div",
      {},
      title,
      scroller("work", words.say("work.here"), ...workTable(shown, words, scenes)),
      ...(lines.length > 1 ? [heading("work.by_size"), chart.node] : []),
      ...(measuring ? [heading("work.by_size"), element("p", { role: "status" }, words.say("work.measuring"))] : []),
    ),
    draw: (layout) => figure && chart.draw(layout, () => ({ ...figure, data: lines })),
    destroy: () => chart.destroy(),
  };
}
