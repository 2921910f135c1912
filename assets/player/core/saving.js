/** Has the browser save an input that is too long to show. */

import { element } from "./dom.js";

const KEPT_FOR = 60_000; // milliseconds; a browser may ask where to save it first

/** @param {BlobPart} content */
export function saveInput(content) {
  const href = URL.createObjectURL(new Blob([content], { type: "text/plain" }));
  element("a", { href, download: "failing-input.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
