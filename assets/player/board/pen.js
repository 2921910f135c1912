/** Shapes on a canvas, in the cells of one panel and the palette's colors. */

const FINEST = 3; // pixels: anything smaller would not be seen from the back of a room
export const ROOMY = 12; // pixels: a cell with room for an outline
const MOST_RECTANGLES = 1000;

export class Pen {
  #font = "";

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./panel.js").Panel} panel
   * @param {{colors: Colors, font: string, em: number}} style
   */
  constructor(context, panel, { colors, font, em }) {
    this.context = context;
    this.panel = panel;
    this.colors = colors;
    this.font = font;
    this.em = em;
    this.width = Math.max(panel.cellWidth, FINEST);
    // Tall rows of layers leave room between them for the moves.
    this.banded = panel.spec.kind === "layers" && !panel.spec.wave && panel.cellHeight >= 1.8 * em;
    this.height = this.banded ? Math.min(panel.cellHeight * 0.62, 2.6 * em) : Math.max(panel.cellHeight, FINEST);
    this.side = Math.min(this.width, this.height);
  }

  /** Nothing that this paints reaches past the panel. @param {() => void} paint */
  clipped(paint) {
    const { context, panel } = this;
    context.save();
    context.beginPath();
    context.rect(panel.x - 1, panel.y - 1, panel.width + 2, panel.height + 2);
    context.clip();
    paint();
    context.restore();
    this.#font = ""; // restoring took it away
  }

  /** A disc that may be wider than high. @param {Point} center @param {number} half its half width @param {number} radius @param {string} fill a CSS color @param {string} [ring] */
  pill([x, y], half, radius, fill, ring = "", thickness = 1, dashed = false) {
    const shape = new Path2D();
    shape.roundRect(x - half, y - radius, 2 * half, 2 * radius, radius);
    this.context.fillStyle = fill;
    if (fill) this.context.fill(shape);
    if (ring) this.trace(shape, ring, thickness, dashed);
  }

  /** @param {Path2D} path @param {string} color @param {number} thickness */
  trace(path, color, thickness, dashed = false) {
    this.#stroke(color, thickness);
    this.context.setLineDash(dashed ? [3 + 1.5 * thickness, 2 + thickness] : []);
    this.context.stroke(path);
    this.context.setLineDash([]);
  }

  /** The width of bold text. @param {string} text @param {number} size */
  measure(text, size) {
    this.#useFont(700, size);
    return this.context.measureText(text).width;
  }

  /** @param {number} weight @param {number} size */
  #useFont(weight, size) {
    const font = `${weight} ${Math.round(size)}px ${this.font}`;
    if (this.#font !== font) this.context.font = this.#font = font;
  }

  /** @param {Spot} spot @param {string} color */
  fill(spot, color) {
    const [x, y] = this.panel.center(spot);
    this.context.fillStyle = this.colors[color];
    this.context.fillRect(x - this.width / 2, y - this.height / 2, this.width, this.height);
  }

  /**
   * Many cells, each patch of the screen once. Roomy ones get the edge.
   * @param {number} count @param {(index: number) => Spot | null} spotAt @param {string} color
   */
  fillMany(count, spotAt, color, { edge = "", grow = 0 } = {}) {
    const { panel, context, width, height } = this;
    const [hasEdge, inset] = [edge && this.side >= ROOMY, this.side > 24 ? 3 : 2];
    if (hasEdge) this.#stroke(edge, inset / 2);
    const across = Math.ceil(panel.width / FINEST) + 1;
    const filled = new Uint8Array(across * (Math.ceil(panel.height / FINEST) + 1));
    const asImage = count > MOST_RECTANGLES && width === FINEST && height === FINEST;
    context.fillStyle = this.colors[color];
    for (let index = 0; index < count; index++) {
      const spot = spotAt(index);
      if (!spot) continue;
      const x = (spot[1] - panel.left + 0.5) * panel.cellWidth;
      const y = (spot[0] - panel.top + 0.5) * panel.cellHeight;
      const patch = Math.floor(y / FINEST) * across + Math.floor(x / FINEST);
      if (filled[patch] || !panel.contains(panel.x + x, panel.y + y)) continue;
      filled[patch] = 1;
      const [left, top] = [panel.x + x - width / 2, panel.y + y - height / 2];
      if (!asImage) context.fillRect(left - grow, top - grow, width + 2 * grow, height + 2 * grow);
      if (hasEdge) context.strokeRect(left + inset / 2, top + inset / 2, width - inset, height - inset);
    }
    if (asImage) this.#fillPatches(filled, across, color, grow);
  }

  /** One image costs far less than thousands of rectangles. @param {Uint8Array} filled @param {number} across @param {string} color @param {number} grow */
  #fillPatches(filled, across, color, grow) {
    const mask = new ImageData(across, filled.length / across);
    const { data, width, height } = mask;
    for (let patch = 0; patch < filled.length; patch++) data[4 * patch + 3] = 255 * filled[patch];
    const image = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d")
    );
    image.putImageData(mask, 0, 0);
    Object.assign(image, { globalCompositeOperation: "source-in", fillStyle: this.colors[color] });
    image.fillRect(0, 0, width, height);
    this.context.imageSmoothingEnabled = false;
    for (const shift of new Set([-grow, grow]))
      this.context.drawImage(image.canvas, this.panel.x + shift, this.panel.y + shift, width * FINEST, height * FINEST);
  }

  /** @param {Spot} spot @param {string} color @param {{dashed?: boolean, grow?: number}} [style] */
  outline(spot, color, { dashed = false, grow = 0 } = {}) {
    const [x, y] = this.panel.center(spot);
    const thickness = Math.max(2, Math.min(this.side * 0.08, 5));
    const [width, height] = [this.width, this.height].map((length) => Math.max(length, 10) - thickness + 2 * grow);
    this.#stroke(color, thickness);
    this.context.setLineDash(dashed ? [thickness * 1.5, thickness] : []);
    this.context.strokeRect(x - width / 2, y - height / 2, width, height);
    this.context.setLineDash([]);
  }

  /** @param {[number, number]} center @param {number} radius @param {string} fill @param {string} [ring] */
  disc([x, y], radius, fill, ring = "") {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    if (fill) {
      this.context.fillStyle = this.colors[fill];
      this.context.fill();
    }
    if (ring) {
      this.#stroke(ring, Math.max(1, radius / 12));
      this.context.stroke();
    }
  }

  /** @param {string} text @param {[number, number]} center @param {number} size @param {string} color @param {CanvasTextAlign} [align] */
  write(text, [x, y], size, color, align = "center", halo = "") {
    this.#useFont(color === "muted" ? 400 : 700, size);
    this.context.textAlign = align;
    if (halo) {
      this.#stroke(halo, size / 3.5);
      this.context.strokeText(text, x, y + size * 0.34);
    }
    this.context.fillStyle = this.colors[color];
    this.context.fillText(text, x, y + size * 0.34);
  }

  /** @param {Payload["glyphs"][string]} polygons @param {[number, number]} center @param {number} size */
  glyph(polygons, [x, y], size) {
    const paths = polygons.map(([, points]) => {
      const path = new Path2D();
      for (let index = 0; index < points.length; index += 2) {
        path.lineTo(x + (points[index] / 100 - 0.5) * size, y + (points[index + 1] / 100 - 0.5) * size);
      }
      path.closePath();
      return path;
    });
    this.#stroke("white", Math.max(2, size / 16));
    for (const path of paths) this.context.stroke(path);
    polygons.forEach(([color], index) => {
      this.context.fillStyle = this.colors[color];
      this.context.fill(paths[index]);
    });
  }

  /** A line through cells. @param {number} count @param {(index: number) => Spot | null} spotAt @param {string} color @param {boolean} wide with room for an arrow along it */
  line(count, spotAt, color, wide = false) {
    this.context.beginPath();
    let [lastX, lastY] = [-Infinity, -Infinity];
    for (let index = 0; index < count; index++) {
      const spot = spotAt(index);
      if (!spot) continue;
      const [x, y] = this.panel.center(spot);
      if (Math.abs(x - lastX) + Math.abs(y - lastY) < 2 && index < count - 1) continue;
      this.context.lineTo((lastX = x), (lastY = y));
    }
    const band = Math.min(this.side * 0.6, Math.max(this.side * 0.2, this.em));
    this.#stroke(color, Math.max(2.5, wide ? band : Math.min(this.side * 0.1, 6)));
    this.context.stroke();
  }

  /** An arrow that leaves the middles of both cells clear. @param {Spot} from @param {Spot} to @param {string} color @param {number} thickness */
  arrow(from, to, color, thickness) {
    let [[x0, y0], [x1, y1]] = [this.panel.center(from), this.panel.center(to)];
    let bend = 0;
    if (this.panel.spec.kind === "layers" && to[0] > from[0]) {
      [y0, y1] = [y0 + this.height / 2, y1 - this.height / 2];
    } else {
      const length = Math.hypot(x1 - x0, y1 - y0);
      if (length < 6) return;
      const clear = Math.min(this.side * 0.3, length / 3) / length;
      const [dx, dy] = [(x1 - x0) * clear, (y1 - y0) * clear];
      [x0, y0, x1, y1] = [x0 + dx, y0 + dy, x1 - dx, y1 - dy];
      if (from[0] === to[0] && Math.abs(from[1] - to[1]) > 1) {
        // Along a row, a long arrow would strike out the digits between.
        [y0, y1] = [y0 + this.height * 0.3, y1 + this.height * 0.3];
        bend = Math.min(length / 4, 2 * this.em);
      }
    }
    const [midX, midY] = [(x0 + x1) / 2, (y0 + y1) / 2 + bend];
    const [angle, head] = [Math.atan2(y1 - midY, x1 - midX), 2 + thickness * 2.2];
    const { context } = this;
    context.beginPath();
    context.moveTo(x0, y0);
    context.quadraticCurveTo(midX, midY, x1, y1);
    context.moveTo(x1 - head * Math.cos(angle - 0.55), y1 - head * Math.sin(angle - 0.55));
    context.lineTo(x1, y1);
    context.lineTo(x1 - head * Math.cos(angle + 0.55), y1 - head * Math.sin(angle + 0.55));
    this.#stroke(color, thickness);
    context.stroke();
  }

  /** @param {string} color @param {number} thickness */
  #stroke(color, thickness) {
    this.context.strokeStyle = this.colors[color];
    this.context.lineWidth = thickness;
    this.context.lineJoin = "round";
  }
}
