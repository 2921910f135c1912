/** What the tabs beside the board hold. Each has a node, and may follow the steps. */

import { button, element, PRIMARY, setText } from "../core/dom.js";
import { diffBox } from "./code.js";
import { lighter, scroller } from "./scroller.js";
import { worded } from "../core/words.js";

/**
 * @typedef {import("../core/replay.js").Replay} Replay
 * @typedef {import("../core/words.js").Words} Words
 * @typedef {{node: HTMLElement, controls?: HTMLElement, draw?: (layout: string) => void, destroy?: () => void}} Tab
 */

/** @param {string[]} names @param {HTMLElement[]} rows */
export function table(names, rows) {
  const head = element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, name)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
}

/** @param {Replay} replay @param {NonNullable<Scene["table"]>} spec @param {Words} words @param {(step: number) => void} goTo @returns {Tab} */
export function tableTab(replay, { title, columns, rows, steps, goals = steps }, words, goTo) {
  const lines = rows.map(([first, ...rest], index) => {
    // The button is for the keyboard; its click reaches the row.
    const cells = [element("button", { type: "button" }, String(first)), ...rest.map(worded)];
    const line = element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
    line.addEventListener("click", () => goTo(goals[index]));
    return line;
  });
  const names = columns.map((name) => words.say(`column.${name}`));
  const box = scroller("rows", words.say(`tab.${title}`), table(names, lines));
  box.dataset.testid = title;
  const light = lighter(box, lines);
  return { node: element("div", {}, box), draw: () => light(steps.findLastIndex((step) => step <= replay.step)) };
}

/** @param {string} label @param {...(Node | string)} paragraphs @returns {Tab} */
export function textTab(label, ...paragraphs) {
  return { node: element("div", {}, scroller("prose", label, ...paragraphs.map((text) => element("p", {}, text)))) };
}

/** @param {Words} words @param {string} part @param {Node | string} text */
function labelled(words, part, text) {
  return element("span", {}, element("b", {}, words.say(`rules_tab.${part}`), ": "), text);
}

/** @param {Words} words @param {string} judge @param {string} url */
function credit(words, judge, url) {
  return url
    ? element("a", { href: url, target: "_blank", rel: "noreferrer" }, words.say("rules_tab.link", { judge }))
    : words.say("rules_tab.credit", { judge });
}

/** @param {Exercise} exercise @param {Words} words */
function statement({ title, task, input, output, limits, wanted, judge, url }, words) {
  const printed = element("code", { style: "display: block; white-space: pre-wrap" }, wanted ?? "");
  return [
    element("b", {}, title),
    task,
    ...Object.entries({ input, output, limits }).map(([part, text]) => labelled(words, part, text)),
    ...(wanted === null ? [] : [labelled(words, "wanted", printed)]),
    credit(words, judge, url),
  ];
}

/** @param {Payload} payload @param {Words} words @param {Node[]} changes to the usual rules @returns {Tab} */
export function rulesTab({ exercise, judge: url }, words, changes) {
  const changed = changes.map((text) => labelled(words, "changed", text));
  if (exercise) return textTab(words.say("tab.rules"), ...statement(exercise, words), ...changed);
  const [usual, ...more] = words.say("rules").split("\n");
  const parts = ["input", "output", "limits", "here"].filter((part) => words.has(`task.${part}`));
  return textTab(
    words.say("tab.rules"),
    ...changed,
    changed.length ? labelled(words, "usual", usual) : usual,
    ...more,
    ...parts.map((part) => labelled(words, part, words.say(`task.${part}`))),
    ...(words.has("beyond") ? [credit(words, words.say("judge"), url)] : []),
  );
}

/** @param {NonNullable<Payload["mistake"]>} mistake @param {Words} words @param {import("../core/timeline.js").Timeline} timeline @param {(() => void) | null} search @returns {Tab} */
export function mistakeTab({ why, diff, difference, run }, words, timeline, search) {
  const verdict = element("p", { class: "verdict", "data-testid": "difference", "aria-live": "polite" });
  const jump = button(words.say("mistake.jump"), () => timeline.goTo(timeline.meeting), PRIMARY);
  const buttons = [
    ...(difference ? [jump] : []),
    ...(search && run ? [button(words.say("mistake.search"), search)] : []),
  ];
  const parts = [
    element("div", { class: "actions" }, ...buttons),
    verdict,
    element("p", { class: "why" }, why),
    element("h3", {}, words.say("diff.title")),
    diffBox(diff, words),
  ];
  const draw = () => {
    const met = timeline.position === timeline.meeting;
    const text = difference ? (met ? difference.text : "") : run ? words.say("mistake.same") : "";
    setText(verdict, text);
  };
  return { node: element("div", {}, scroller("prose", words.say("tab.mistake"), ...parts)), draw };
}
