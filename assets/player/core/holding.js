/**
 * Lists the classes of a node's children in its `data-holds`, for the style sheets.
 * `:has()` would say the same, but beside Streamlit's own rules it makes Chromium restyle the whole node at each new chip.
 * @param {HTMLElement} node @returns {() => void} brings the list up to date at once
 */
export function listHoldings(node) {
  const update = () => {
    const held = [...node.children].map(({ className }) => className).join(" ");
    if (node.dataset.holds !== held) node.dataset.holds = held;
  };
  new MutationObserver(update).observe(node, { childList: true, subtree: true, attributeFilter: ["class"] });
  return update;
}
