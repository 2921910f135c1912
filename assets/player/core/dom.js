/** Building elements. Text only ever goes in as text. */

/** @typedef {Record<string, string | number>} Attributes */

/** @template {Element} Made @param {Made} node @param {Attributes} attributes @param {(Node | string)[]} children */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes} [attributes] @param {...(Node | string)} children */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {...(Node | string)} children */
export function svgElement(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Node | string} content @param {() => void} action @param {Attributes} [attributes] */
export function button(content, action, attributes = {}) {
  const node = element("button", { type: "button", ...attributes }, content);
  node.addEventListener("click", action);
  return node;
}

export const PRIMARY = { class: "primary" };
/** For a button that people press fast on purpose: see presses.js. */
export const REPEATS = { "data-repeats": "" };
/** For a control that shows no words. @param {string} label */
export const labeled = (label) => ({ "aria-label": label, title: label });

const ICONS = {
  back: "M16 6l-8 6 8 6z",
  forward: "M8 6l8 6-8 6z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  keys: "M2 6h20v12H2zM6 10h1m4.5 0h1m4.5 0h1M7 14h10",
  arrows: "M2.5 2.5h5v5h-5zM21 5h-9m3-3l-3 3 3 3M5 21v-9m-3 3l3-3 3 3M21 18h-9m3-3l-3 3 3 3",
  zoom_in: "M12 5v14M5 12h14",
  zoom_out: "M5 12h14",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svgElement("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svgElement("path", { d: ICONS[name] }));
}

/** Children that are equal to new ones stay, with their style and layout. @param {Element} parent @param {Element[]} nodes */
export function replaceChanged(parent, nodes) {
  const old = [...parent.children];
  for (const node of nodes) {
    const match = old.findIndex((child) => child.isEqualNode(node));
    if (match < 0) parent.insertBefore(node, old[0] ?? null);
    else for (const passed of old.splice(0, match + 1).slice(0, -1)) passed.remove();
  }
  for (const child of old) child.remove();
}

/** If the focus was on an old child, it goes to the first new button. @param {Element} parent @param {(Node | string)[]} nodes */
export function replaceButtons(parent, nodes) {
  const hadFocus = parent.contains(document.activeElement);
  parent.replaceChildren(...nodes);
  if (hadFocus) parent.querySelector("button")?.focus();
}

/** Gives the style sheets the palette. @param {HTMLElement} node @param {Colors} colors */
export function setColors(node, colors) {
  for (const [name, color] of Object.entries(colors)) node.style.setProperty(`--${name}`, color);
}

/** Writing the same text again would cost a layout. @param {Element} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {Element} node @param {boolean} pressed */
export function press(node, pressed) {
  node.setAttribute("aria-pressed", String(pressed));
}

/** Scrolls only the box, where `scrollIntoView` would move the page too. @param {HTMLElement} box @param {HTMLElement} line */
export function keepInView(box, line) {
  const margin = Math.min(2 * line.offsetHeight, (box.clientHeight - line.offsetHeight) / 2);
  const latest = line.offsetTop - margin;
  const earliest = line.offsetTop + line.offsetHeight + margin - box.clientHeight;
  box.scrollTop = Math.max(earliest, Math.min(box.scrollTop, latest));
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
