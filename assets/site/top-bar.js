/** The links to the site's pages. */

import { element } from "../player/core/dom.js";
import { menu } from "./menu.js";

/** A link that the site follows itself. @param {string} page @param {string} text @param {Record<string, string>} query */
export function pageLink(page, text, query) {
  return element("a", { href: `${page}.html?${new URLSearchParams(query)}`, "data-page": page }, text);
}

/** On a phone, or in another site's frame, all pages share the menu. @param {Visit} visit */
export function topBar({ name, language, frame: { titles, folded, words }, go }) {
  /** @param {string} page */
  const link = (page) => {
    const node = pageLink(page, page === "index" ? "BFS Lab" : titles[page], { lang: language });
    return Object.assign(node, { ariaCurrent: page === name ? "page" : null });
  };
  /** @param {string} label @param {string[]} pages */
  const menuOf = (label, pages) => {
    const entries = pages.map((key) => ({ key, title: titles[key], is_chosen: key === name }));
    return menu(label, entries, (page) => go(`${page}.html?lang=${language}`));
  };
  const [all, more] = [
    Object.keys(titles),
    menuOf(folded.includes(name) ? titles[name] : words["menu.more_problems"], folded),
  ];
  const wide = all.filter((page) => !folded.includes(page, 1)).map((page) => (page === folded[0] ? more : link(page)));
  return [
    element("nav", { class: "wide" }, ...wide),
    element("nav", { class: "narrow" }, link("index"), menuOf(titles[name], all)),
  ];
}
