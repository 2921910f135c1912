/** What the viewer has chosen or points at. All boards follow it. */

export class Viewing {
  picture = "";
  /** Whether a run that has ended shows its finale in place of its first picture. */
  finale = true;
  parents = false;
  panning = false;
  /** The layers whose bar is pointed at. @type {[first: number, last: number] | null} */
  lit = null;
  /** Whether a round of practice does the stepping. */
  guided = false;
  /** @type {VoteHeat | null} */
  heat = null;
  /** @type {Colors} */
  colors = {};
  /** @type {import("../edit/editor.js").Editor | null} */
  editor = null;
  /** A person's own moves, which are shown in place of the run. @type {(Attempt & {press: (state: string) => unknown}) | null} */
  attempt = null;

  /** @param {(replay: import("../core/replay.js").Replay, step: number) => void} goTo a step of one of the runs */
  constructor(goTo) {
    this.goTo = goTo;
  }
}
