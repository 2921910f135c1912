/** The closed votes. The teacher's browser keeps them, so a restart of the server loses none. */

import { saveFile } from "./saving.js";
import { Stored } from "./storage.js";

const COLUMNS = ["time", "lesson", "stop", "question", "round", "answer", "right", "votes"];
const FORMULA = /^(?!-[0-9.]+$)(\s*[=+\-@＝＋－＠]|[\t\r\n])/; // as in bfslab/exports/tables.py

/** @type {Stored<ClosedVote[]>} */
const stored = new Stored("votes", 1, (votes) => votes.every((/** @type {ClosedVote} */ vote) => vote.answers.map), {
  shared: true,
});
/** Those for which storage had no room. @type {ClosedVote[]} */
let unkept = [];

export function closedVotes() {
  return [...(stored.read() ?? []).filter(({ id }) => !unkept.some((vote) => vote.id === id)), ...unkept];
}

/** @param {ClosedVote} vote */
export function keepVote(vote) {
  const others = (/** @type {ClosedVote[]} */ votes) => votes.filter(({ id }) => id !== vote.id);
  unkept = stored.write([...others(closedVotes()), vote]) ? [] : [...others(unkept), vote];
}

export function forgetVotes() {
  unkept = [];
  stored.remove();
}

/** A row for each answer of each vote. An apostrophe keeps text from being a formula. @param {(column: string) => string} headOf */
export function saveVotes(headOf) {
  const rows = closedVotes().flatMap(({ time, lesson, stop, question, round, answers }) => {
    const when = new Date(time).toLocaleString("sv"); // which writes 2026-03-09 14:05:00
    return answers.map(({ label, right, count }) => [when, lesson, stop, question, round, label, Number(right), count]);
  });
  const cell = (/** @type {unknown} */ value) => `"${String(value).replace(FORMULA, "'$1").replaceAll('"', '""')}"`;
  const lines = [COLUMNS.map(headOf), ...rows].map((row) => `${row.map(cell).join()}\r\n`);
  saveFile(`\ufeff${lines.join("")}`, "votes.csv", "text/csv");
}
