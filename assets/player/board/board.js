/** One board: a plotly heatmap with a canvas over it. */

import { element } from "../core/dom.js";
import { fitAbreast, SharedView, standAbreast } from "./abreast.js";
import { paintCrossings } from "./breaks.js";
import { DiagramPanel } from "./diagram.js";
import { EntriesPanel } from "./entries.js";
import { Film } from "./film.js";
import { Handles } from "../edit/handles.js";
import { Heatmap, release } from "./heatmap.js";
import { Hover } from "./hover.js";
import { Overlay } from "./overlay.js";
import { Panel, TITLE } from "./panel.js";
import { Pen } from "./pen.js";
import { NONE } from "../core/replay.js";
import { paintGaps, paintLabels, Walls } from "./scenery.js";
import { isReduced, paintShares } from "./shares.js";
import { paintHeat } from "./heat.js";
import { paintLit } from "./lit.js";
import { paintShapes } from "./shapes.js";
import { paintSymbols } from "./symbols.js";
import { SketchPanel } from "./sketch.js";
import { WavePanel } from "./wave.js";

/** @typedef {import("./viewing.js").Viewing} Viewing */

const TOO_LOW = 18; // letter heights, in which the titles of a line and its layers would leave them no room

/** @type {Partial<Record<PanelSpec["kind"], typeof Panel>>} */
const OWN_PANELS = { diagram: DiagramPanel, matrix: EntriesPanel, lists: EntriesPanel, sketch: SketchPanel };

export class Board {
  /** @type {Panel[]} */ panels = [];
  /** @type {Walls[]} */ #walls = [];
  #view = new SharedView();
  #canvas = element("canvas", { "aria-hidden": "true" });
  #hint = element("p", { class: "board-hint", role: "status" });
  #box = { width: 0, height: 0, em: 16, font: "sans-serif" };
  alarm = NONE;
  hover = new Hover(this);
  #handles = new Handles(this);
  #film = new Film(() => this.paint());

  /** @param {Payload} payload @param {import("../core/replay.js").Replay} replay @param {import("../core/words.js").Words} words @param {Viewing} viewing */
  constructor(payload, replay, words, viewing) {
    this.payload = payload;
    this.replay = replay;
    this.words = words;
    this.viewing = viewing;
    const plot = element("div", { class: "plot", "data-testid": "board" });
    this.heatmap = new Heatmap(plot, payload.figures.board);
    this.node = element("div", { class: "board", role: "img", "aria-label": words.say("board") }, plot, this.#canvas);
    this.node.append(this.hover.node);
    this.#hint.addEventListener("animationend", () => this.#hint.remove());
  }

  get picture() {
    const { scene, step } = this.replay;
    const [{ attempt }, [first]] = [this.viewing, scene.pictures];
    if (attempt) return { ...first, legend: [], panels: [{ ...first.panels[0], sheets: attempt.sheets }] };
    const named = (/** @type {string} */ wanted) => scene.pictures.find(({ name }) => name === wanted);
    const chosen = named(this.viewing.picture) ?? scene.pictures[0];
    const isFinale = this.viewing.finale && chosen === scene.pictures[0] && step === scene.steps && !scene.partial;
    const allHaveOne = this.payload.runs?.every(({ finale }) => finale);
    return (isFinale && allHaveOne && named(scene.finale)) || chosen;
  }

  /** The editor's board, while the run on screen is not yet the run of it. */
  get draft() {
    const [{ editor }, { height, width }] = [this.viewing, this.replay.run.board];
    const fits = editor?.board.network || (editor?.board.height === height && editor.board.width === width);
    return editor?.ahead && fits ? editor.board : null;
  }

  get looks() {
    const { looks, looksBy } = this.payload;
    return looks[Math.min(Math.max(this.replay.register(looksBy), 0), looks.length - 1)];
  }

  /** @param {string} name */
  mark(name) {
    return this.draft?.marks[name] ?? this.replay.register(name);
  }

  /** Says for a moment why a press did not edit. @param {string} name */
  hint(name) {
    this.#hint.textContent = this.words.say(`editing.${name}`);
    this.node.append(this.#hint);
  }

  get resized() {
    return this.#box.width !== this.node.clientWidth || this.#box.height !== this.node.clientHeight;
  }

  measure() {
    const { fontSize, fontFamily } = getComputedStyle(this.node);
    const [width, height] = [this.node.clientWidth, this.node.clientHeight];
    this.#box = { width, height, em: parseFloat(fontSize), font: fontFamily };
    const pixels = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (pixels.width !== this.#canvas.width || pixels.height !== this.#canvas.height)
      Object.assign(this.#canvas, pixels);
  }

  draw() {
    const { width, height } = this.#box;
    if (width < 40 || height < 40) return;
    this.#arrange();
    const hasTool = Boolean(this.viewing.editor?.isPicked && !this.viewing.panning);
    this.node.classList.toggle("takes-touch", hasTool || this.panels.some(({ zoom }) => zoom > 1));
    this.heatmap.draw(this.panels, this.replay, { width, height, colors: this.viewing.colors });
    this.paint();
    this.#handles.draw(this.panels.find((panel) => panel instanceof SketchPanel));
  }

  /** A panel of the same size as before keeps its zoom. */
  #arrange() {
    const [{ width, height, em }, cellCount] = [this.#box, this.replay.run.board.cells.length];
    this.panels = this.picture.panels.map((given, index) => {
      const [register, value] = given.search_while ?? [];
      const search = register ? this.replay.register(register) === value : given.search;
      const spec = { ...given, search, title: given.kind !== "grid" && height < TOO_LOW * em ? null : given.title };
      const old = this.panels[index];
      const fits = old?.spec.kind === spec.kind && old.spec.rows === spec.rows && old.spec.columns === spec.columns;
      const sameAxis = old?.spec.wave?.first === spec.wave?.first && old?.spec.wave?.doubling === spec.wave?.doubling;
      if (fits && sameAxis) return Object.assign(old, { spec, cellCount });
      return new (spec.wave ? WavePanel : (OWN_PANELS[spec.kind] ?? Panel))(spec, cellCount);
    });
    this.panels.forEach((panel, index) => (panel.first = this.replay.boards > 1 ? index * cellCount : 0));
    for (const panel of this.panels) if (panel instanceof EntriesPanel) panel.follow(this.replay);
    const margins = this.panels.map((panel) => panel.margins(this.words, em));
    if (standAbreast(this.picture.panels)) {
      this.#view.spread(this.panels);
      return fitAbreast(this.panels, this.#box, margins[0]);
    }
    const left = Math.max(...margins.map((each) => each.left));
    let top = 0;
    this.panels.forEach((panel, index) => {
      const { right, foot } = margins[index];
      const head = this.#labelsColumns(index) ? margins[index].head : panel.spec.title ? TITLE * em : 0;
      const room =
        index === this.panels.length - 1 ? height - top : Math.max(height * panel.spec.share, head + foot + 1.7 * em);
      panel.fit(left, top + head, width - left - right, Math.max(room - head - foot, 10), em);
      top += head + panel.height + foot;
    });
  }

  /** Layers under a line of one row share its numbers, unless they have an axis of their own. @param {number} index */
  #labelsColumns(index) {
    return this.panels[index] instanceof WavePanel || !this.panels[index - 1]?.isOneRow;
  }

  /** What lies over the heatmap. */
  paint() {
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const { replay, draft, viewing } = this;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, this.#box.width, this.#box.height);
    const frame = {
      replay,
      payload: this.payload,
      pieces: draft?.cells ?? replay.layer("piece") ?? [],
      looks: this.looks,
      mark: this.mark.bind(this),
      parents: viewing.parents,
      alarm: this.alarm,
      lit: viewing.lit,
      pointed: draft ? NONE : this.hover.cell,
      shapes: draft ? [] : this.picture.shapes,
      words: this.words,
      cursor: viewing.editor?.cursor ?? NONE,
      draft,
      gesture: viewing.editor?.gesture,
    };
    const version = draft ? `draft ${viewing.editor?.touches}` : replay.scene.id;
    const entered = replay.boards > 1 ? replay.layer("distance") : undefined;
    this.panels.forEach((panel, index) => {
      const pen = new Pen(context, panel, { ...this.#box, colors: viewing.colors });
      if (panel instanceof DiagramPanel || panel instanceof EntriesPanel) return panel.paint(pen, frame, this.words);
      if (panel instanceof SketchPanel) {
        const { length } = replay.step === replay.scene.steps ? panel.sheet.film : [];
        return panel.paint(pen, frame, this.#film.beat(length ? replay.scene.id : "", length), viewing.attempt?.moves);
      }
      this.#paintTitle(pen);
      if (panel instanceof WavePanel) return panel.paint(pen, frame, this.words);
      const overlay = new Overlay(pen, frame);
      pen.clipped(() => {
        const walls = (this.#walls[index] ??= new Walls());
        if (isReduced(panel)) {
          paintShares(pen, frame);
        } else {
          if (panel.spec.kind !== "layers") walls.paint(pen, frame.pieces, frame.looks, version, entered);
          overlay.frontier();
          paintShapes(pen, frame, ["patches"]);
        }
        paintGaps(pen);
        overlay.details();
        paintSymbols(pen, replay);
        paintShapes(pen, frame, ["trail", "discs", "rings"]);
        paintLit(pen, frame);
      });
      paintLabels(pen, this.words, this.#labelsColumns(index));
      overlay.pointers();
      if (index && index === replay.boards - 1) paintCrossings(pen, this.panels, replay);
    });
    const style = { ...this.#box, colors: viewing.colors };
    if (viewing.heat) for (const panel of this.panels) paintHeat(new Pen(context, panel, style), replay, viewing.heat);
  }

  /** A title is made smaller if it would run into the next one, or off the board. @param {Pen} pen */
  #paintTitle(pen) {
    const { panel, em } = pen;
    if (!panel.spec.title) return;
    const text = this.words.say(`panel.${panel.spec.title.key}`, panel.spec.title.values);
    const room = this.panels.every(({ x }) => x === panel.x) ? this.#box.width - 2 * em : panel.width + 1.5 * em;
    const size = Math.floor(Math.min(em, (em * room) / pen.measure(text, em)));
    const numbers = this.#labelsColumns(this.panels.indexOf(panel)) ? 1.3 : 0;
    pen.write(text, [panel.x + panel.width / 2, panel.y - (numbers + TITLE / 2) * em], size, "ink");
  }

  /** The panel and spot under a pointer. @param {MouseEvent} event @param {Panel} [held] keeps a drag in its panel */
  locate(event, held) {
    const corner = this.node.getBoundingClientRect();
    const [x, y] = [event.clientX - corner.left, event.clientY - corner.top];
    // A line's marks hang below it, and can be picked up there.
    const under = (/** @type {Panel} */ one) => one.isOneRow && one.contains(x, y - 1.6 * this.#box.em);
    const panel = held ?? this.panels.find((one) => one.contains(x, y) || under(one));
    return panel && { panel, spot: panel.spotNear(x, y), x, y };
  }

  /** Zooms toward the current cell if it is in view, else toward the middle. @param {number} factor */
  zoomBy(factor) {
    const focus = this.replay.register("focus");
    for (const panel of this.panels.filter(({ canZoom }) => canZoom)) {
      const spot = panel.spot(panel.first + (focus % panel.cellCount), this.replay.layer("distance")?.[focus] ?? NONE);
      const middle = panel.spotNear(panel.x + panel.width / 2, panel.y + panel.height / 2);
      panel.zoomBy(factor, spot && panel.contains(...panel.center(spot)) ? spot : middle);
    }
  }

  destroy() {
    this.#film.stop();
    release(this.heatmap.node);
  }
}
