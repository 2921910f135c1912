/** The panel beside the board while the class is asked: the way in and the count, and then the votes. */

import { button, element, setText } from "../core/dom.js";
import { drawPlaces } from "../core/places.js";
import { optionFor } from "../core/answers.js";
import { saveVotes } from "../core/votes.js";

const MOST_BARS = { choice: 8, number: 5, place: 3 };

/** @typedef {import("../core/words.js").Words} Words */

/** @param {ClosedVote} round @param {string} wanted */
const countIn = (round, wanted) => round.answers.find(({ value }) => value === wanted)?.count ?? 0;
/** @param {ClosedVote} round */
const totalOf = (round) => round.answers.reduce((sum, { count }) => sum + count, 0);

export class Ballot {
  /** Only a host with a server has any. Without, the class shows hands. @type {import("../hosts/votes.js").Votes | null} */
  static votes = null;
  static #door = 0;
  node = element("section", { class: "ballot", "data-testid": "ballot" });
  #tally = element("p", { class: "tally", "data-testid": "tally", role: "status" });
  /** Those that are on screen. @type {ClosedVote[]} */
  rounds = [];
  #showsHands = false;
  #drawn = "";

  /** @param {string} key of its question */
  constructor(key) {
    this.key = key;
  }

  /** @returns {"" | Vote["state"]} */
  get state() {
    const vote = Ballot.votes?.vote;
    return vote?.isShown && vote.key === this.key ? vote.state : this.#showsHands ? "closed" : "";
  }

  /** @param {() => Motion} motion */
  open(motion) {
    if (Ballot.votes) Ballot.votes.open(motion());
    else this.#showsHands = true;
  }

  putAway() {
    this.#showsHands = false;
    Ballot.votes?.putAway();
  }

  /** @param {Question} question @param {boolean} revealed @param {Words} words */
  draw(question, revealed, words) {
    const [{ state }, { votes }] = [this, Ballot];
    const isOpen = state !== "closed";
    this.#tally.dataset.count = String(votes?.count ?? 0);
    setText(this.#tally, words.say("vote.count", { count: votes?.count ?? 0 }));
    const door = isOpen && [votes?.shut, votes?.doors.map(({ url }) => url), Ballot.#door];
    const outline = String([!state, isOpen, votes?.vote?.id, question.ask, door || [revealed, votes?.count]]);
    if (outline === this.#drawn) return;
    this.#drawn = outline;
    this.rounds = state === "closed" && votes?.count ? votes.rounds : [];
    this.node.dataset.state = isOpen ? "open" : this.rounds.length ? "closed" : "hands";
    this.node.ariaLabel = words.say("vote.ask");
    if (!state) return;
    if (isOpen && votes) {
      const needsHands = question.kind === "choice" || votes.shut;
      const redraw = () => this.draw(question, revealed, words);
      this.node.replaceChildren(
        ...this.#wayIn(votes, words, redraw),
        ...(needsHands ? large(question, false, words) : []),
      );
    } else if (this.rounds.length) {
      const save = button(words.say("vote.save"), () => saveVotes((name) => words.say(`vote.column.${name}`)));
      const board = this.rounds.length > 1 ? votes?.vote?.card.board : null;
      this.node.replaceChildren(
        element("header", {}, this.#tally, save),
        ...(board ? [heatmaps(board, this.rounds, words)] : []),
        ...bars(question, this.rounds, revealed, words),
      );
    } else {
      this.node.replaceChildren(element("h2", {}, words.say("vote.hands")), ...large(question, revealed, words));
    }
  }

  /** @param {import("../hosts/votes.js").Votes} votes @param {Words} words @param {() => void} redraw */
  #wayIn({ doors, shut }, words, redraw) {
    const door = doors[Ballot.#door % doors.length];
    const side = element("div", {}, this.#tally);
    const way = element("div", { class: "way-in" }, side);
    if (door?.picture && !shut) way.prepend(element("img", { src: door.picture, alt: words.say("vote.code") }));
    if (door?.picture && !shut) side.append(element("p", {}, words.say("vote.scan")));
    if (doors.length > 1) side.append(button(words.say("vote.network"), () => (Ballot.#door++, redraw())));
    const link = { href: door?.url, target: "_blank", class: shut && "shut", "data-testid": "join" };
    return [
      way,
      ...(door ? [element("a", link, door.url.replace(/^http:\/\//, ""))] : []),
      ...(shut ? [element("p", { class: "shut" }, words.say(`vote.${shut}`))] : []),
    ];
  }
}

/** The choices, for the back of a room. One alone would be the answer. @param {Question} question @param {boolean} revealed @param {Words} words */
function large({ options, kind }, revealed, words) {
  const offered = options.filter(({ label }) => label);
  if (offered.length < 2) return [element("p", {}, words.say(`vote.call_out.${kind}`))];
  // A right number or place that its author did not list would always stand last.
  if (kind !== "choice") offered.sort((one, other) => one.value.localeCompare(other.value, "en", { numeric: true }));
  const item = (/** @type {Question["options"][0]} */ { label, right }) =>
    element("li", { class: revealed && right ? "right" : "" }, label ?? "");
  return [element("ol", { class: offered.length > 4 ? "many" : "" }, ...offered.map(item))];
}

/** @param {ClosedVote} round @param {Words} words */
const titleOf = (round, words) => words.say("vote.round", { number: round.round, count: totalOf(round) });

/** @param {Places} board @param {ClosedVote[]} rounds @param {Words} words */
function heatmaps(board, rounds, words) {
  const heatmap = (/** @type {ClosedVote} */ round) =>
    drawPlaces(board, ({ name }) => {
      const count = countIn(round, name);
      const style = `--share: ${count / totalOf(round)}`;
      return count ? element("span", { class: "voted", style }, element("b", {}, String(count))) : element("span");
    });
  const figures = rounds.map((round) =>
    element("figure", {}, element("figcaption", {}, titleOf(round, words)), heatmap(round)),
  );
  return element("div", { class: "heatmaps" }, ...figures);
}

/** Nothing in them tells the answer before it is revealed. @param {Question} question @param {ClosedVote[]} rounds @param {boolean} revealed @param {Words} words */
function bars(question, rounds, revealed, words) {
  const { kind } = question;
  const votesFor = (/** @type {string} */ value) => rounds.reduce((sum, round) => sum + countIn(round, value), 0);
  const all = [...new Set(rounds.flatMap(({ answers }) => answers.map(({ value }) => value)))];
  const voted = all.filter(votesFor).sort((one, other) => votesFor(other) - votesFor(one) || one.localeCompare(other));
  const told = all.filter((value) => revealed && optionFor(question, value).right);
  const shown = kind === "choice" ? all : [...new Set([...told, ...voted])].slice(0, MOST_BARS[kind]);
  if (kind === "number") shown.sort((one, other) => Number(one) - Number(other));
  const rest = voted.filter((value) => !shown.includes(value));
  /** @param {string} label @param {string[]} values @param {boolean} right */
  const row = (label, values, right) => {
    const cells = rounds.map((round) => {
      const count = values.reduce((sum, value) => sum + countIn(round, value), 0);
      return element("td", { style: `--share: ${count / totalOf(round)}` }, element("i"), String(count));
    });
    return element("tr", { class: right ? "right" : "" }, element("th", { scope: "row" }, label), ...cells);
  };
  const heads = rounds.map(({ round }) => element("th", {}, words.say("vote.number", { number: round })));
  const table = element(
    "table",
    { class: `${kind} ${shown.length > 4 ? "many" : ""}` },
    ...(rounds.length > 1 ? [element("tr", { class: "heads" }, element("td"), ...heads)] : []),
    ...shown.map((value) => row(optionFor(question, value).label, [value], told.includes(value))),
    ...(rest.length ? [row(words.say("vote.others"), rest, false)] : []),
  );
  const slip = revealed && voted.map((value) => optionFor(question, value)).find(({ right, why }) => !right && why);
  return [table, ...(slip ? [element("p", { class: "slip" }, element("b", {}, slip.label), ` — ${slip.why}`)] : [])];
}
