/** Grids of one shape that stand side by side. */

/** @typedef {import("./panel.js").Panel} Panel */

const LARGE_ENOUGH = 5; // a cell's side, in letter heights
const WORTH_WRAPPING = 1.1; // how much larger the cells must get for panels to take another row

/** @param {PanelSpec[]} panels */
export function standAbreast(panels) {
  return panels.length > 1 && panels.every(({ kind }) => kind === "grid");
}

/**
 * In one row, unless the cells are small and more rows make them larger.
 * @param {Panel[]} panels @param {{width: number, height: number, em: number}} box @param {Margins} margins of each
 */
export function fitAbreast(panels, { width, height, em }, { left, head, right, foot }) {
  const [first] = panels;
  /** @param {number} across @returns {[number, number]} */
  const room = (across) => [
    Math.max(width / across - left - right, 10),
    Math.max(height / Math.ceil(panels.length / across) - head - foot, 10),
  ];
  /** The whole grid counts, so that zooming moves no panel. @param {number} across */
  const side = (across) => Math.min(room(across)[0] / first.spec.columns, room(across)[1] / first.spec.rows);
  let across = panels.length;
  for (let fewer = across - 1; fewer > 0; fewer--) {
    if (side(across) < LARGE_ENOUGH * em && side(fewer) > WORTH_WRAPPING * side(across)) across = fewer;
  }
  const rows = Math.ceil(panels.length / across);
  across = Math.ceil(panels.length / rows); // rows of like length
  panels.forEach((panel, index) => {
    panel.fit(0, 0, ...room(across), em);
    const pitch = left + panel.width + right;
    panel.x = (width - across * pitch) / 2 + (index % across) * pitch + left;
    const down = head + panel.height + foot;
    panel.y = (height - rows * down) / 2 + Math.floor(index / across) * down + head;
  });
}

/** Zooming or moving one panel does the same to the others. */
export class SharedView {
  #last = "";

  /** @param {Panel[]} panels */
  spread(panels) {
    /** @param {Panel} panel */
    const viewOf = ({ top, left, rows, columns, zoom }) => ({ top, left, rows, columns, zoom });
    const view = viewOf(panels.find((panel) => JSON.stringify(viewOf(panel)) !== this.#last) ?? panels[0]);
    for (const panel of panels) Object.assign(panel, view);
    this.#last = JSON.stringify(view);
  }
}
