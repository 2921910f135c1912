/** Mouse, pen and touch on a board: strokes, panning, zoom, and details on hover. */

import { lastPress } from "../core/presses.js";
import { painting } from "./painting.js";
import { Sketcher } from "./sketcher.js";

/**
 * @typedef {import("../board/board.js").Board} Board
 * @typedef {{move: (spot: Spot) => void, end: () => void}} Stroke what a press goes on to do
 */

/** @param {Board} board @param {() => void} redraw */
export function listenToPointer(board, redraw) {
  const { node, viewing, hover } = board;
  /** @type {{panel: import("../board/panel.js").Panel, spot: Spot, pointer: number, stroke: Stroke | null} | null} */
  let drag = null;
  const isOnTip = (/** @type {Event} */ { target }) => hover.node.contains(/** @type {Node} */ (target));

  node.addEventListener("pointerdown", (event) => {
    const at = board.locate(event);
    if (!at || drag || event.button > 1 || lastPress.isSpent || lastPress.isSecond || isOnTip(event)) return;
    if (event.shiftKey && hover.leadsToStep) return hover.goToStep();
    // A finger scrolls until a tool is picked.
    const hasTool = !viewing.panning && event.button === 0 && (!lastPress.byTouch || viewing.editor?.isPicked);
    const editing = hasTool && viewing.editor?.brush ? viewing.editor : null;
    if (!editing && at.panel.zoom <= 1) return;
    const stroke =
      editing && (editing.board.network ? new Sketcher(board, editing).press(at.spot) : painting(board, editing, at));
    if (editing && !stroke) return;
    node.setPointerCapture(event.pointerId);
    hover.point(undefined);
    drag = { panel: at.panel, spot: at.spot, pointer: event.pointerId, stroke };
  });
  node.addEventListener("click", (event) => {
    if (!lastPress.byTouch || viewing.editor?.isPicked || viewing.panning) return;
    hover.point(isOnTip(event) || viewing.guided ? undefined : board.locate(event), true);
    if (viewing.editor?.brush && !isOnTip(event)) board.hint("pick_tool");
  });
  node.addEventListener("selectstart", (event) => event.preventDefault()); // Safari, as a stroke leaves the board

  node.addEventListener("pointermove", (event) => {
    const at = board.locate(event, drag?.panel);
    if (!drag) {
      if (event.pointerType !== "touch") hover.point(at);
    } else if (!at || event.pointerId !== drag.pointer) {
      return;
    } else if (!drag.stroke) {
      at.panel.pan(drag.spot, at.spot);
      redraw();
    } else {
      for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
        drag.stroke.move(board.locate(move, drag.panel)?.spot ?? at.spot);
      }
    }
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const { stroke } = drag;
    drag = null;
    stroke?.end();
  };
  const takeBack = () => {
    drag = null;
    viewing.editor?.cancel();
  };
  node.addEventListener("pointerup", release);
  node.addEventListener("pointercancel", takeBack);
  // Only the mouse event that follows the pointer's knows of a double click, which would erase what it has painted.
  node.addEventListener("mousedown", () => lastPress.isSecond && (!drag || drag.stroke) && takeBack());
  node.addEventListener("lostpointercapture", release);
  node.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hover.point(undefined));

  node.addEventListener(
    "wheel",
    (event) => {
      const at = board.locate(event);
      if (!at?.panel.canZoom || board.payload.demo) return;
      event.preventDefault();
      at.panel.zoomBy(2 ** (-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 200, 0.6)), at.spot);
      redraw();
    },
    { passive: false },
  );
}
