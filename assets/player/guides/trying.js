/** Try it first: a person makes their own moves before the search is shown. Python says what each leads to. */

import { Band } from "./band.js";
import { button, PRIMARY, REPEATS } from "../core/dom.js";
import { EditRoute } from "../hosts/edit-route.js";
import { KeptRound } from "./kept-round.js";
import { NONE } from "../core/replay.js";
import { Words } from "../core/words.js";

/** @typedef {{subject: string, walk: string[], ended: boolean}} Round */

const MOST_CHOICES = 60;

export class Trying extends Band {
  marked = NONE;
  #route = new EditRoute();
  /** The moves that have been asked for. The picture may be behind them. @type {string[]} */
  #walk = [];
  #hasGivenUp = false;
  #drawn = "";
  /** @type {KeptRound<Round>} */ #kept;

  /** @param {import("../player.js").Player} player @param {Payload} payload */
  constructor(player, payload) {
    super("trying", "quiz", "verdict");
    this.player = player;
    this.payload = payload;
    this.words = new Words(payload.words);
    this.attempt = /** @type {TryPractice} */ (payload.practice).attempt;
    this.#kept = new KeptRound(`try ${payload.problem}`, this.#scene.id, ({ walk }) => Array.isArray(walk));
  }

  get #scene() {
    return this.player.panes[0].replay.scene;
  }

  /** @param {Payload} payload */
  speak(payload) {
    const isOther = payload.language !== this.payload.language;
    [this.payload, this.words] = [payload, new Words(payload.words)];
    if (isOther) this.#ask(this.#walk);
  }

  get concealing() {
    return !(this.attempt.solved || this.#hasGivenUp);
  }

  /** The picture of the attempt stands in for the run's, until the run is stepped. */
  get #shown() {
    const press = (/** @type {string} */ state) => this.concealing && this.#ask([...this.#walk, state]);
    return this.player.timeline.position ? null : { ...this.attempt, press };
  }

  begin() {
    const round = this.#kept.news();
    this.#hasGivenUp = Boolean(round?.ended);
    if (round?.walk.length) this.#ask(round.walk);
    this.#hold();
  }

  #hold() {
    const { timeline } = this.player;
    timeline.barrier = this.concealing ? 0 : Infinity;
    timeline.goTo(0);
  }

  /** @param {string[]} walk */
  #ask(walk) {
    const { problem, language } = this.payload;
    const board = { ...this.#scene.board, cells: "" };
    this.#walk = walk;
    this.#route.ask({
      setup: { problem, language, board, rules: {}, settings: {}, walk },
      show: ({ attempt }) => {
        if (!attempt || walk !== this.#walk || this.player.guide !== this) return;
        [this.attempt, this.#walk, this.#drawn] = [attempt, attempt.walk, ""];
        this.#keep();
      },
      refused: () => (this.#walk = this.attempt.walk),
    });
  }

  #keep() {
    this.#kept.write({ subject: this.#scene.id, walk: this.#walk, ended: this.#hasGivenUp });
    this.#hold();
  }

  #giveUp() {
    this.#hasGivenUp = true;
    this.#keep();
  }

  #again() {
    this.#hasGivenUp = false;
    this.#ask([]);
  }

  draw() {
    this.player.viewing.attempt = this.#shown;
    const state = String([this.concealing, this.attempt.walk.length, this.payload.language]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const [heading, text, ...actions] = this.concealing ? this.#moving() : this.#ended();
    this.tell(this.concealing ? "question" : this.attempt.solved ? "right" : "score", heading, text, actions);
  }

  /** @param {string} key @param {Values} [values] */
  #say(key, values) {
    return this.words.say(`trying.${key}`, values);
  }

  /** @returns {[string, string, ...Node[]]} */
  #moving() {
    const { walk, choices } = this.attempt;
    const moves = choices
      .slice(0, MOST_CHOICES)
      .map(([state, label]) => button(label, () => this.#shown?.press(state), { class: "move", ...REPEATS }));
    const back = button(this.#say("back"), () => this.#ask(this.#walk.slice(0, -1)), REPEATS);
    back.ariaDisabled = String(!walk.length);
    const ending = button(this.#say("give_up"), () => this.#giveUp());
    const heading = this.#say("so_far", { made: walk.length });
    return [heading, this.#say(moves.length ? "choose" : "stuck"), ...moves, back, ending];
  }

  /** @returns {[string, string, ...Node[]]} */
  #ended() {
    const [{ walk, solved }, { timeline }] = [this.attempt, this.player];
    const [made, fewest] = [walk.length, this.#scene.answer ?? NONE];
    const verdict = solved ? (made === fewest ? "best" : "longer") : fewest < 0 ? "impossible" : "possible";
    const watch = button(this.#say("watch"), () => timeline.goTo(1), PRIMARY);
    const route = button(this.#say("route"), () => {
      this.player.look({ ...this.player.outlook, picture: "route" });
      timeline.goTo(timeline.total);
    });
    return [
      this.#say(solved ? "solved" : "stopped", { made }),
      this.#say(verdict, { fewest, more: made - fewest }),
      watch,
      route,
      button(this.#say("again"), () => this.#again()),
    ];
  }
}
