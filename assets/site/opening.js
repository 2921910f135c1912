/** Shows a page's published run at once, where that is the run which the address asks for. */

import { element } from "../player/core/dom.js";

/** What each page last showed in this tab. @type {Map<string, StageReply>} */
export const lastReplies = new Map();

/** @param {Record<string, string>} link @param {Record<string, string> | null} query of a run */
function asksFor({ step = "0", ...link }, query) {
  const isSame = ([name = "", value = ""]) => name === "lang" || query?.[name] === value;
  return /^(\d{1,9}|end)$/.test(step) && Object.entries(link).every(isSame);
}

/**
 * Python follows the link in any case, and takes the published run over if that is on screen.
 * @template {StageReply & {payload: PagePayload}} Reply
 * @param {import("../browser/stage.js").Stage<Reply>} stage @param {Visit} visit @param {string} published its name
 */
export async function openStage(stage, { name, link, language, frame, built, outlook }, published) {
  const last = /** @type {Reply | undefined} */ (lastReplies.get(name));
  stage.node.append(element("p", { class: "awaited" }, frame.words.awaited));
  if (last && Object.keys(link).every((key) => key === "lang") && last.payload.language === language) stage.show(last);
  /** @type {Reply | null} */ const first = last || !published ? null : await built(published);
  const isBuilt = first !== null && asksFor(link, first.payload.query);
  if (isBuilt) {
    const { opening, edit } = first.payload;
    if (link.step) opening.step = link.step === "end" ? "end" : Number(link.step);
    else if (link.input ?? link.solver) opening.step = 0;
    if (edit && link.input) edit.origin = "link";
    opening.outlook = outlook;
    stage.show(first);
  }
  // Drawing comes first, since the question starts Python.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  stage.send({ link, isBuilt, outlook });
}

/** @param {StageReply} reply */
export function noticesOf({ errors = [], notes = [] }) {
  return [
    ...errors.map((text) => element("p", { class: "error", role: "alert" }, text)),
    ...(notes.length ? [element("p", { class: "note" }, notes.join(" "))] : []),
  ];
}
