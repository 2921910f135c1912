/** What was found in a student's program, over the boards: the verdict, the word on its search, and why. */

import { element } from "../core/dom.js";

/** @param {string} search as in `check --json` @param {string} label */
export function searchLabel(search, label) {
  return search ? element("span", { class: "bfs-search", "data-testid": "search", "data-value": search }, label) : "";
}

/** The likeliest line, for a screen that has no room for the code. @param {[line: number, text: string][]} lines */
export function quoted([first]) {
  return first
    ? element("code", { class: "bfs-quoted", translate: "no" }, element("b", {}, `${first[0]} `), first[1])
    : "";
}

/** @param {HTMLElement} node @param {Program | undefined} program */
export function tellFinding(node, program) {
  node.className = program ? "finding" : "";
  node.hidden = !program;
  if (!program) return;
  const { verdict, headline, search, label, said, lines } = program;
  node.dataset.verdict = verdict;
  const sentence = element("span", { "data-testid": "difference" }, said);
  node.replaceChildren(element("b", {}, headline), " ", searchLabel(search, label), " ", sentence, quoted(lines));
}
