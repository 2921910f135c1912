/** The row of tools above the board. */

import { button, clamp, element, icon, labeled, press, REPEATS, setText } from "../core/dom.js";
import { lastPress } from "../core/presses.js";
import { NONE } from "../core/replay.js";
import { obstacleToDrawing } from "./sketcher.js";

export class Tools {
  /** Each brings one control up to date. @type {(() => void)[]} */
  #refreshers = [];
  #pictures = element("div", { class: "group" });
  #pictureNames = "";

  /**
   * @param {Payload} payload
   * @param {import("../core/words.js").Words} words
   * @param {import("../board/viewing.js").Viewing} viewing
   * @param {import("../board/board.js").Board[]} boards
   * @param {() => void} redraw
   */
  constructor(payload, words, viewing, boards, redraw) {
    this.words = words;
    this.viewing = viewing;
    this.boards = boards;
    this.redraw = redraw;
    const editing = viewing.editor ? this.#editing(payload, viewing.editor) : [];
    const parts = [...editing, this.#looking(), ...this.#hint(viewing.editor), this.#pictures];
    this.node = element("div", { class: "tools", role: "group", "aria-label": words.say("tool.label") }, ...parts);
  }

  /** Runs with other pictures start on their first. Tools that are made anew keep the choice. */
  load() {
    const names = [...new Set(this.boards.flatMap(({ replay }) => replay.scene.pictures.map(({ name }) => name)))];
    if (String(names) !== this.#pictureNames) {
      if (this.#pictureNames || !names.includes(this.viewing.picture)) this.viewing.picture = names[0];
      this.#pictureNames = String(names);
      const show = (/** @type {string} */ picture) => () => Object.assign(this.viewing, { picture, finale: false });
      const choices = names.map((value) => this.#button(this.words.say(`picture.${value}`), show(value), { value }));
      this.#pictures.replaceChildren(...(names.length > 1 ? choices : []));
    }
  }

  /** The picture on screen: the chosen one, or the first run's finale in its place. */
  get picture() {
    const [{ picture, replay }] = this.boards;
    return picture.name === replay.scene.finale ? picture.name : this.viewing.picture;
  }

  refresh() {
    for (const choice of this.#pictures.querySelectorAll("button")) press(choice, choice.value === this.picture);
    for (const refresh of this.#refreshers) refresh();
  }

  /** @param {Node | string} content @param {() => unknown} action @param {Record<string, string>} [attributes] */
  #button(content, action, attributes) {
    const act = () => {
      action();
      this.redraw();
    };
    return button(content, act, attributes);
  }

  /** @param {Parameters<typeof icon>[0]} name @param {() => unknown} action */
  #iconButton(name, action, attributes = {}) {
    return this.#button(icon(name), action, { ...labeled(this.words.say(`tool.${name}`)), ...attributes });
  }

  /** @param {HTMLButtonElement} node @param {() => boolean} isOn */
  #toggle(node, isOn) {
    this.#refreshers.push(() => press(node, isOn()));
    return node;
  }

  /** @param {Payload} payload @param {import("./editor.js").Editor} editor */
  #editing({ tools }, editor) {
    const { viewing, words } = this;
    const brushes = tools.brushes.map((brush) => {
      const isOn = () =>
        editor.brush.name === brush.name && !viewing.panning && (editor.isPicked || !lastPress.byTouch);
      // A finger puts the tool down again, to scroll.
      const choose = () => {
        editor.isPicked = !(lastPress.byTouch && isOn());
        editor.pick(brush);
        viewing.panning = false;
      };
      return this.#ifUsed(brush.name, this.#toggle(this.#button(words.say(`brush.${brush.name}`), choose), isOn));
    });
    const undo = this.#iconButton("undo", () => editor.undo(), REPEATS);
    const redo = this.#iconButton("redo", () => editor.redo(), REPEATS);
    this.#refreshers.push(() => {
      undo.ariaDisabled = String(!editor.past.length);
      redo.ariaDisabled = String(!editor.future.length);
    });
    const isKeyed = () => editor.cursor !== NONE;
    const keys = this.#iconButton("keys", () => editor.useKeyboard(!isKeyed()), { class: "keyboard" });
    this.#toggle(keys, isKeyed);
    const clear = tools.maxSide ? [this.#button(words.say("tool.clear"), () => editor.clear())] : [];
    const sizes = tools.maxSide && !editor.board.network ? this.#sizeFields(tools, editor) : [];
    const shaping = editor.board.network ? [this.#direction(editor)] : sizes;
    const groups = [brushes, [undo, redo, ...clear, ...(brushes.length ? [keys] : [])], shaping];
    return groups.map((group) => element("div", { class: "group" }, ...group));
  }

  /** A tool that makes no difference to the run is put away. @param {string} name @param {HTMLElement} node */
  #ifUsed(name, node) {
    this.#refreshers.push(() => node.toggleAttribute("hidden", this.boards[0].replay.scene.unused.includes(name)));
    return node;
  }

  /** @param {import("./editor.js").Editor} editor */
  #direction(editor) {
    const turn = () => {
      editor.alter(({ network }) => network && (network.directed = !network.directed));
      editor.end();
    };
    const toggle = this.#toggle(this.#button(this.words.say("tool.directed"), turn), () =>
      Boolean(editor.board.network?.directed),
    );
    return this.#ifUsed("directed", toggle);
  }

  /** How to use the tool, where that is not plain. @param {import("./editor.js").Editor | null} editor */
  #hint(editor) {
    if (!editor?.brush || !this.words.has(`hint.${editor.brush.name}`)) return [];
    const hint = element("p", { class: "tool-hint" });
    this.#refreshers.push(() => {
      const obstacle = !editor.brush.mark && obstacleToDrawing(this.boards[0]);
      setText(hint, this.words.say(obstacle ? `editing.${obstacle}` : `hint.${editor.brush.name}`));
    });
    return [hint];
  }

  /** @param {Payload["tools"]} tools @param {import("./editor.js").Editor} editor */
  #sizeFields({ maxSide, square }, editor) {
    /** @param {string} name @param {"height" | "width"} side */
    const field = (name, side) => {
      const label = this.words.say(`tool.${name}`);
      const input = element("input", { type: "number", min: 1, max: maxSide, ...labeled(label) });
      input.addEventListener("change", () => {
        const length = clamp(Math.round(input.valueAsNumber), 1, maxSide) || editor.board[side];
        input.value = String(length);
        const { height, width } = editor.board;
        editor.resize(square || side === "height" ? length : height, square || side === "width" ? length : width);
      });
      let shown = 0;
      this.#refreshers.push(() => shown !== editor.board[side] && (input.value = String((shown = editor.board[side]))));
      return input;
    };
    return square ? ["N", field("side", "height")] : [field("rows", "height"), "×", field("columns", "width")];
  }

  #looking() {
    const { viewing, boards } = this;
    const arrows = this.#iconButton("arrows", () => (viewing.parents = !viewing.parents), { class: "parents" });
    /** @param {number} factor */
    const zoom = (factor) => () => boards.forEach((board) => board.zoomBy(factor));
    const pan = this.#button(this.words.say("tool.pan"), () => (viewing.panning = !viewing.panning));
    const zooming = [
      this.#iconButton("zoom_in", zoom(2), REPEATS),
      this.#iconButton("zoom_out", zoom(0.5), REPEATS),
      pan,
    ];
    this.#refreshers.push(() => {
      const canZoom = boards[0].panels.some((panel) => panel.canZoom);
      for (const node of zooming) node.toggleAttribute("hidden", !canZoom || (node === pan && !viewing.editor));
      const { run, scene } = boards[0].replay;
      arrows.hidden = Boolean(run.board.network || scene.art); // tree edges always show
      viewing.panning &&= canZoom;
    });
    this.#toggle(arrows, () => viewing.parents);
    this.#toggle(pan, () => viewing.panning);
    return element("div", { class: "group looking" }, ...zooming, arrows);
  }
}
