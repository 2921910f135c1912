/** A summary to hand in: text for people, and then a code that bfslab/model/summaries.py adds up. */

import { base64Of } from "../core/packing.js";
import { button, element } from "../core/dom.js";
import { reportOf } from "./report.js";
import { saveFile } from "../core/saving.js";
import { Stored } from "../core/storage.js";

const MOST_IN_A_NAME = 60;

/** @type {Stored<string>} */
const storedName = new Stored("name", 1, (name) => typeof name === "string", { shared: true });
let typedName = "";

/** @typedef {{id: string, attempt: number, answers: Record<string, string>, round?: unknown}} Handed */

/** @param {string} number @param {string} ask @param {{label: string, right: boolean, why: string}} option @param {import("../core/words.js").Words} words */
export function linesFor(number, ask, { label, right, why }, words) {
  const question = words.say("round.question", { number, result: words.say(right ? "round.right" : "round.wrong") });
  return `${question}. ${ask}\n  ${words.say("homework.chose", { answer: label })} ${right ? "" : why}`.trimEnd();
}

/** Adler-32 of the letters and digits. @param {string} text */
function checksum(text) {
  let [low, high] = [1, 0];
  for (const byte of new TextEncoder().encode(text.normalize("NFC").replace(/[^\p{L}\p{N}]/gu, "")))
    high = (high + (low = (low + byte) % 65521)) % 65521;
  return (high * 65536 + low).toString(16).padStart(8, "0");
}

/** @param {(string | undefined)[]} lines @param {Handed & {name: string}} data */
function written(lines, data) {
  // A name or a question must not pass for one of the two marks.
  const body = lines.filter(Boolean).join("\n");
  const text = `[BFS Lab summary v1]\n${body.replace(/\[(?=answers|BFS)/g, "(")}\n`;
  const code = base64Of(new TextEncoder().encode(JSON.stringify(data)));
  return `${text}[answers ${code}.${checksum(text + code)}]`;
}

/** The field for a name, the summary, and its buttons. @param {(string | undefined)[]} lines @param {Handed} handed @param {import("../core/words.js").Words} words */
export function summaryOf([title, ...lines], handed, words) {
  const label = words.say("homework.name");
  const field = element("input", { type: "text", "aria-label": label, placeholder: label, maxlength: MOST_IN_A_NAME });
  field.value = storedName.read() ?? typedName;
  const node = element("div", { class: "handing" }, field);
  const write = () => {
    const name = field.value.replace(/\p{Surrogate}/gu, "").trim();
    const all = [title, name && words.say("homework.named", { name }), ...lines, words.say("homework.aid")];
    const text = written(all, { ...handed, name });
    const file = `summary-${name.replace(/[^\p{L}\p{N}]+/gu, "-") || handed.id.slice(0, 6)}.txt`;
    const save = button(words.say("homework.save"), () => saveFile(`${text}\n`, file, "text/plain"));
    while (field.nextSibling) field.nextSibling.remove();
    node.append(...reportOf([text], words), save);
  };
  field.addEventListener("input", () => {
    storedName.write((typedName = field.value), { quiet: true });
    write();
  });
  write();
  return node;
}
