/** Gets each edit its run from the route, and tells Streamlit of the board only when the page needs it. */

import { EditRoute } from "./edit-route.js";

/** What Streamlit draws of a run, outside the player. @param {Partial<PagePayload>} run */
const captionsOf = ({ task, titles, exercise, practice }) => JSON.stringify([task, titles, exercise, practice?.mode]);

export class Edits {
  /** Streamlit's last payload, which says how a board is to be run. @type {PagePayload | null} */
  page = null;
  /** The latest edit, while the page lacks it. It takes a moment to pack. @type {Promise<Edit | null> | null} */
  #edit = null;
  /** @type {Edit | null} */ #told = null;
  #route = new EditRoute();
  #isReaching = false;
  /** @type {(payload: PagePayload) => void} */ #show;
  /** @type {() => void} */ #awaitPage;
  /** @type {(edit: object) => void} */ #tellPage;

  /**
   * @param {(payload: PagePayload) => void} show @param {() => void} awaitPage asks the page until it answers
   * @param {(edit: object) => void} tellPage
   */
  constructor(show, awaitPage, tellPage) {
    [this.#show, this.#awaitPage, this.#tellPage] = [show, awaitPage, tellPage];
  }

  /** @param {Promise<Edit | null>} edit */
  send(edit) {
    this.#edit = edit;
    this.answer();
  }

  /** Runs the latest edit under the page's settings. */
  async answer() {
    const edit = await this.#edit;
    const { page } = this;
    if (!edit || !page?.edit || edit.epoch !== page.edit.epoch) return;
    const settings = edit.settings ? undefined : page.edit.settings; // a stored board's are for the menus to take
    if (!settings || page.edit.listens || edit.rules || this.#isReaching) this.tell();
    if (this.#told?.epoch === edit.epoch && this.#told.revision > page.edit.revision) this.#awaitPage();
    if (!settings) return;
    const rules = edit.rules ?? page.edit.rules;
    /** @type {EditState} */
    const state = { ...page.edit, revision: edit.revision, rules, origin: "visitor" };
    this.#route.ask({
      setup: { problem: page.problem, language: page.language, board: edit.board, rules, settings },
      show: (run) => {
        if (page !== this.page) return;
        if (captionsOf(run) !== captionsOf(page)) this.tell();
        this.#show({ ...page, ...run, edit: state });
      },
      refused: () => this.tell(), // the page says what is wrong
    });
  }

  /** False if the run on screen is the page's own. */
  retry() {
    if (!this.#edit || !this.page?.edit?.settings) return false;
    if (!this.#route.wanted) this.answer();
    return true;
  }

  /** Call this at each press. One on a menu may itself end an edit, as in a field for a size. @param {boolean} isOnPage */
  reach(isOnPage) {
    this.#isReaching = isOnPage;
    if (isOnPage) this.tell();
  }

  async tell() {
    const edit = await this.#edit;
    if (!edit || edit === this.#told) return;
    this.#told = edit;
    this.#tellPage({ ...edit, place: this.page?.place });
    this.#awaitPage();
  }

  /** The page has the board now, or has put another in its place. */
  settle() {
    this.#edit = null;
    this.#route.stop();
  }

  close() {
    this.tell();
    this.page &&= { ...this.page }; // so that no reply is shown
    this.settle();
  }
}
