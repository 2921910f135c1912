/** The students' page, assets/phone.html. It shows the open vote, and sends the answer until the server has it. */

import { button, element, labeled, press, setText } from "../core/dom.js";
import { isToken, newToken } from "../core/token.js";
import { pause, post } from "../core/posting.js";
import { drawPlaces } from "../core/places.js";
import { numberField } from "../guides/number-field.js";
import { Stored } from "../core/storage.js";
import { Words } from "../core/words.js";

const [AGAIN, PATIENCE] = [1500, 9000]; // milliseconds
const [UNKNOWN, FULL] = [404, 429];
const HURRY = "hurry"; // why a wait is cut short

const catalogues = JSON.parse(document.querySelector("script[type='application/json']")?.textContent ?? "");
const [heading, body, status] = [element("h1"), element("div"), element("p", { role: "status" })];
document.querySelector("main")?.append(heading, body, status);

/** @type {Stored<{student: string, vote: string, answer: string | null}>} */
const stored = new Stored("student", 1, ({ student }) => isToken(student), { shared: true });
/** The answer is kept too, for a server that has been restarted. */
const mine = stored.read() ?? { student: newToken(), vote: "", answer: null };
stored.write(mine);
let words = wordsIn(navigator.language.slice(0, 2));
/** The vote on screen: "" between two, and null before the server is heard. @type {string | null} */
let vote = null;
let [isUnsent, isCounted, trouble] = [false, false, ""];
let request = new AbortController();
let isWaiting = false;

/** @param {string} language */
function wordsIn(language) {
  document.documentElement.lang = Object.hasOwn(catalogues, language) ? language : "en";
  return new Words(catalogues[document.documentElement.lang]);
}

/** @param {string} answer */
function choose(answer) {
  stored.write(Object.assign(mine, { vote, answer }));
  [isUnsent, isCounted] = [true, false];
  if (isWaiting) request.abort(HURRY); // an answer that is under way is left to arrive, or two might cross
  draw();
}

/** @param {string} value @param {string} text @param {Record<string, string>} [name] for one with no text */
const choice = (value, text, name) => button(text, () => choose(value), { value, "data-testid": "choice", ...name });

/** @param {Card} [card] */
function show(card) {
  if (!card) return body.replaceChildren();
  words = wordsIn(card.language);
  setText(heading, card.ask);
  const parts = card.board
    ? [drawPlaces(card.board, ({ name }) => choice(name, "", labeled(name)))]
    : card.choices.map(({ value, label }) => choice(value, label));
  const field = () => numberField(words.say("number"), words.say("send"), words.say("no_number"), choose);
  body.className = card.kind;
  body.replaceChildren(...(card.kind === "number" ? field() : parts));
}

function draw() {
  const answer = vote && mine.vote === vote ? mine.answer : null;
  const buttons = [...body.querySelectorAll("button")].filter(({ value }) => value);
  for (const node of buttons) press(node, node.value === answer);
  if (!vote) setText(heading, words.say(vote === null ? "joining" : "waiting"));
  const chosen = body.className === "choice" && buttons.find(({ value }) => value === answer)?.textContent;
  const progress =
    answer === null ? (body.className === "place" ? "tap" : "nameless") : isCounted ? "counted" : "sending";
  const state = trouble || (vote ? progress : vote === null ? "nameless" : isUnsent ? "late" : "stay");
  status.dataset.state = state;
  setText(status, words.say(state, { answer: chosen || answer || "" }));
}

/** @param {{vote: string, yours?: string | null, card?: Card}} reply @param {string | null} sent */
function take(reply, sent) {
  if (reply.vote !== vote) show(reply.card);
  vote = reply.vote;
  if (!vote) return;
  if (mine.vote !== vote) [mine.answer, isUnsent] = [null, false];
  if (sent === mine.answer && sent === reply.yours) isUnsent = false;
  // What the server has is newer than what was sent from here: it came from another tab.
  if (!isUnsent && reply.yours) Object.assign(mine, { vote, answer: reply.yours });
  isUnsent = mine.answer !== null && mine.answer !== reply.yours;
  isCounted = !isUnsent;
}

async function listen() {
  for (let isInTouch = false; ;) {
    const answer = vote && isUnsent ? mine.answer : null;
    /** @type {object} */
    const sent = { student: mine.student, vote, ...(answer === null ? { wait: isInTouch } : { answer }) };
    [request, isWaiting] = [new AbortController(), answer === null];
    const { status, reply } = await post(location.pathname, sent, PATIENCE, request);
    isInTouch = Boolean(reply);
    if (!reply && request.signal.reason === HURRY) continue;
    // A restarted server learns of the room again with the teacher's next vote.
    const isBetween = status === UNKNOWN && vote === "";
    trouble = reply || isBetween ? "" : status === FULL ? "full" : status === UNKNOWN && !vote ? "unknown" : "lost";
    if (reply) take(reply, answer);
    draw();
    [request, isWaiting] = [new AbortController(), true];
    if (!reply) await pause(AGAIN, request.signal);
  }
}

// A connection that has slept may be dead without knowing.
document.addEventListener("visibilitychange", () => !document.hidden && isWaiting && request.abort(HURRY));
draw();
listen();
