/** Code on screen: the Code tab, and a mistake's diff. */

import { button, element, keepInView, press } from "../core/dom.js";
import { FORMS, codeChoice } from "./code-choice.js";
import { lighter, scroller } from "./scroller.js";

/** @typedef {import("../core/words.js").Words} Words */
/**
 * The lines to look at in one run's code, the likeliest first. While they are at issue, that one is kept in view.
 * @typedef {{replay: import("../core/replay.js").Replay, lines: number[], areAtIssue: () => boolean}} Suspects
 */

const WIDEST = 64; // columns that the type shrinks to fit; longer lines scroll
const COPIED_FOR = 2000;

/** A Korean letter takes up to two. @param {string} line */
const columnsOf = (line) => line.length + (line.match(/\p{Script=Hangul}/gu)?.length ?? 0);

/** An element for each line. @param {Colored} code */
function linesOf({ text, colors }) {
  const characters = [...text];
  const lines = [element("div")];
  let at = 0;
  for (const [, length, letter] of colors.matchAll(/(\d+)(\D)/g)) {
    const stretch = characters.slice(at, (at += Number(length))).join("");
    for (const [index, part] of stretch.split("\n").entries()) {
      if (index) lines.push(element("div"));
      if (part) lines.at(-1)?.append(letter === "p" ? part : element("span", { class: letter }, part));
    }
  }
  return lines;
}

/** @param {string} kind @param {string} label @param {string} text @param {HTMLElement[]} lines */
function codeBox(kind, label, text, lines) {
  const columns = text.split("\n").reduce((most, line) => Math.max(most, columnsOf(line)), 0);
  const sheet = element("div", { class: "sheet", style: `--columns:${Math.min(columns, WIDEST)}`, translate: "no" });
  for (const line of lines) sheet.append(line);
  return scroller(`code ${kind}`, label, sheet);
}

/** @param {Diff} diff @param {Words} words */
export function diffBox(diff, words) {
  const { sides } = diff;
  const lines = linesOf(diff).flatMap((line, row) => {
    const side = (line.className = sides[row]);
    const begins = (side === "right" || side === "mistake") && side !== sides[row - 1];
    return begins ? [element("div", { class: `${side} side` }, words.say(`diff.${side}`)), line] : [line];
  });
  const box = codeBox("diff", words.say("diff.title"), diff.text, lines);
  box.dataset.testid = "diff";
  return box;
}

/** @param {string} text @param {HTMLElement} box @param {Words} words */
export function copyButton(text, box, words, label = "code.copy") {
  const node = button(words.say(label), async () => {
    try {
      await navigator.clipboard.writeText(text);
      node.textContent = words.say("code.copied");
    } catch {
      getSelection()?.selectAllChildren(box);
      node.textContent = words.say("code.selected");
    }
    setTimeout(() => (node.textContent = words.say(label)), COPIED_FOR);
  });
  Object.assign(node, { className: "copy", ariaLive: "polite" });
  return node;
}

/** @param {HTMLElement} box @param {HTMLElement[]} lines @param {number[]} numbers from 1 @param {Words} words */
function accuse(box, lines, numbers, words) {
  box.classList.toggle("accused", numbers.length > 0);
  return numbers.map((number, rank) =>
    Object.assign(lines[number - 1] ?? element("div"), {
      className: rank ? "suspect" : "suspect likeliest",
      title: words.say(rank ? "program.suspect" : "program.likeliest"),
    }),
  );
}

/**
 * @param {import("../core/replay.js").Replay[]} replays @param {string[]} titles @param {Words} words
 * @param {Suspects} [suspects] @returns {import("./tabs.js").Tab}
 */
export function codeTab(replays, titles, words, suspects) {
  const node = element("div", { class: "listings" });
  const offered = FORMS.filter((form) => replays.some(({ scene }) => scene.code[form]));
  const choices = offered.map((form) =>
    button(words.say(`code.${form}`), () => codeChoice.change({ form }), {
      value: form,
      title: words.say(`code.${form}_help`),
    }),
  );
  const controls = element("div", { class: "group forms", role: "group", "aria-label": words.say("code.form") });
  if (offered.length > 1) controls.append(...choices);
  /** @type {(() => void)[]} */ let lights = [];
  let shown = "";

  /** @param {keyof Code} form */
  function show(form) {
    for (const choice of choices) press(choice, choice.value === form);
    node.replaceChildren();
    lights = replays.map((replay, index) => {
      const { text, colors, lit } = replay.scene.code[form] ?? replay.scene.code.plain;
      const lines = linesOf({ text, colors });
      const box = codeBox("numbered", `${words.say("tab.code")}: ${titles[index]}`, text, lines);
      box.dataset.testid = "code";
      const title = replays.length > 1 ? [element("h3", {}, titles[index])] : [];
      node.append(element("div", { class: "listing" }, ...title, copyButton(`${text}\n`, box, words), box));
      const light = lighter(box, lines);
      const accused = accuse(box, lines, suspects?.replay === replay ? suspects.lines : [], words);
      return () => {
        light(lit[replay.run.line[replay.step - 1]]);
        if (suspects?.areAtIssue()) for (const line of accused.toReversed()) keepInView(box, line);
      };
    });
    shown = form;
  }

  function draw() {
    const form = offered.includes(codeChoice.form) ? codeChoice.form : "plain";
    if (form !== shown) show(form);
    for (const light of lights) light();
  }
  return { node, controls, draw };
}
