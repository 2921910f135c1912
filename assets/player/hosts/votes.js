/** The teacher's end of bfslab/server/votes. This tab alone has the room's secret, which lasts through a reload. */

import { closedVotes, keepVote } from "../core/votes.js";
import { isToken, newToken } from "../core/token.js";
import { pause, post } from "../core/posting.js";
import { Stored } from "../core/storage.js";

const HOME = "../../../../"; // from this module's own address, which has the server's prefix
const [AGAIN, PATIENCE] = [700, 4000]; // milliseconds
const DISCUSSION = 30 * 60_000; // a vote that comes later is another class's first
const TAKEN = 409;

/** @param {Tally} tally */
const countOf = (tally) => tally.reduce((sum, [, count]) => sum + count, 0);

export class Votes {
  /** The latest. @type {Vote | null} */ vote;
  /** The students' address on each network. @type {{url: string, picture: string}[]} */ doors = [];
  /** Why no phone can get in, if that is so. */
  shut = "";
  onChange = () => {};
  /** @type {Stored<{secret: string, vote: Vote | null}>} */
  #stored = new Stored("room", 1, ({ secret, vote }) => isToken(secret) && vote.tally.map, { own: true });
  /** @type {string} */ #secret;
  #hasDoors = false;
  #isTelling = false;
  #pause = new AbortController();

  constructor() {
    ({ secret: this.#secret, vote: this.vote } = this.#stored.read() ?? { secret: newToken(), vote: null });
    this.#tell();
  }

  get count() {
    return countOf(this.vote?.tally ?? []);
  }

  /** The latest vote after the one that it repeats, as far as anyone took part in them. */
  get rounds() {
    return closedVotes().filter(({ id }) => id === this.vote?.id || id === this.vote?.after);
  }

  /** @param {Motion} motion */
  open(motion) {
    if (this.vote && this.vote.state !== "closed") this.#record(this.vote);
    const before = this.rounds.findLast(({ key, time }) => key === motion.key && Date.now() - time < DISCUSSION);
    const place = { id: newToken(), round: (before?.round ?? 0) + 1, after: before?.id ?? "" };
    this.vote = { ...motion, ...place, state: "open", tally: [], isTold: false, isShown: true };
    this.#hasDoors = false; // the computer may be on another network by now
    this.#changed();
  }

  close() {
    if (this.vote?.state !== "open") return;
    this.vote.state = "closing";
    this.#changed();
  }

  /** Closes the vote, and takes it off the screen. */
  putAway() {
    if (!this.vote?.isShown) return;
    this.vote.isShown = false;
    if (this.vote.state === "open") this.close();
    else this.#changed();
  }

  #changed() {
    this.#keep();
    this.#pause.abort();
    this.#tell();
  }

  #keep() {
    this.#stored.write({ secret: this.#secret, vote: this.vote });
    this.onChange();
  }

  /** Each request has the whole vote, so a server that has been restarted takes it up again. */
  async #tell() {
    if (this.#isTelling) return;
    this.#isTelling = true;
    while (this.vote && !this.vote.isTold) {
      const [vote, { signal }] = [this.vote, (this.#pause = new AbortController())];
      const [isOpen, before] = [vote.state === "open", String([vote.tally, this.shut, this.#hasDoors])];
      const isHeard = await this.#send(vote, isOpen);
      if (!isOpen) {
        if (isHeard || vote.state === "closing") this.#record(vote);
        Object.assign(vote, { state: "closed", isTold: isHeard });
      }
      if (!isOpen || before !== String([vote.tally, this.shut, this.#hasDoors])) this.#keep();
      await pause(AGAIN, signal);
    }
    this.#isTelling = false;
  }

  /** @param {Vote} vote @param {boolean} open */
  async #send(vote, open) {
    const [{ id, card }, home] = [vote, new URL(HOME, import.meta.url)];
    const values = card.board?.places.map(({ name }) => name) ?? card.choices.map(({ value }) => value);
    const sent = { secret: this.#secret, vote: { id, open, card, values }, home: this.#hasDoors ? "" : home };
    const { status, reply } = await post(new URL("votes", home), sent, PATIENCE);
    if (status === TAKEN) this.#secret = newToken();
    if (!reply) [this.shut, this.#hasDoors] = ["lost", false];
    if (reply?.doors) [this.doors, this.shut, this.#hasDoors] = [reply.doors, reply.shut ?? "", true];
    // No answer is ever taken back. Fewer mean a restart, after which the phones send theirs again.
    if (reply && countOf(reply.tally) >= countOf(vote.tally)) vote.tally = reply.tally;
    return Boolean(reply);
  }

  /** @param {Vote} vote */
  #record({ id, key, lesson, stop, round, card, options, tally }) {
    if (!tally.length) return;
    const counts = new Map(tally);
    const others = tally.filter(([value]) => !options.some((option) => option.value === value));
    const answers = [...options, ...others.map(([value]) => ({ value, label: value, right: false }))]
      .map((option) => ({ ...option, count: counts.get(option.value) ?? 0 }))
      .filter(({ count, right }) => count || right || card.kind === "choice");
    keepVote({ id, key, lesson, stop, round, time: Date.now(), question: card.ask, answers });
  }
}
