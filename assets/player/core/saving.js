/** Has the browser save a file that the page has made. */

import { element } from "./dom.js";

const KEPT_FOR = 60_000; // milliseconds; a browser may ask where to save it first

/** @param {BlobPart} content @param {string} name @param {string} type */
export function saveFile(content, name, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

/** For an input that is too long to show. @param {BlobPart} content */
export const saveInput = (content) => saveFile(content, "failing-input.txt", "text/plain");
