/** A button that opens a list to choose from. */

import { button, element } from "../player/core/dom.js";

const GAP = 4; // pixels

/** @param {string} label @param {MenuEntry[]} entries @param {(key: string) => void} choose */
export function menu(label, entries, choose) {
  const list = element("div", { role: "menu", popover: "auto", "aria-label": label });
  const opener = element("button", { type: "button", "aria-haspopup": "menu" }, label);
  opener.popoverTargetElement = list;
  const items = entries.map(({ key, title, is_chosen, is_unfit }) => {
    const item = button(is_chosen ? `${title} ✓` : title, () => {
      list.hidePopover();
      opener.blur(); // so that Space plays the run
      choose(key);
    });
    return Object.assign(item, { role: "menuitem", className: is_chosen ? "chosen" : is_unfit ? "unfit" : "" });
  });
  list.append(...items);
  list.addEventListener("toggle", () => {
    const isOpen = list.matches(":popover-open");
    list.classList.toggle("placed", isOpen);
    if (!isOpen) return;
    const { left, bottom } = opener.getBoundingClientRect();
    const most = document.documentElement.clientWidth - list.offsetWidth - GAP;
    const place = {
      left: Math.max(GAP, Math.min(left, most)),
      top: bottom + GAP,
      maxHeight: innerHeight - bottom - 4 * GAP,
    };
    for (const [name, pixels] of Object.entries(place)) Object.assign(list.style, { [name]: `${pixels}px` });
    items[0].focus();
  });
  list.addEventListener("keydown", (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    items.at((items.indexOf(/** @type {any} */ (event.target)) + move) % items.length)?.focus();
  });
  return element("div", { class: "menu" }, opener, list);
}
