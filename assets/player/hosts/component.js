/** What the hosts of Streamlit components share. loader.js calls a host's `update` and `unmount`. */

/** @typedef {import("./streamlit.js").Page} Page */

/**
 * Keeps a host for each component on the page.
 * @template Sent @template {{take: (page: Page, sent: Sent) => unknown, destroy: () => void}} Host
 * @param {new (page: Page, sent: Sent) => Host} Kind
 */
export function hosting(Kind) {
  /** @type {WeakMap<HTMLElement, Host>} */ const hosts = new WeakMap();
  /** @param {Page} page @param {Sent} sent */
  const show = (page, sent) => {
    const host = hosts.get(page.parentElement) ?? new Kind(page, sent);
    hosts.set(page.parentElement, host);
    return host.take(page, sent);
  };
  /** @param {import("./streamlit.js").Component} component */
  const update = (component) => show(component, JSON.parse(new TextDecoder().decode(component.data)));
  /** @param {HTMLElement} parent */
  const unmount = (parent) => {
    hosts.get(parent)?.destroy();
    hosts.delete(parent);
  };
  return { hosts, show, update, unmount };
}

/** Streamlit says which theme is on only through its colors. @param {HTMLElement} node */
export function themeOf(node) {
  const [red, green, blue] = (getComputedStyle(node).color.match(/[\d.]+/g) ?? []).map(Number);
  return red + green + blue > 384 ? "dark" : "light";
}
