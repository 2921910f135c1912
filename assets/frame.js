/** Puts the language in the address, and tells screen readers of it. */

/** @param {{data: {language: string}}} component */
export default function mount({ data: { language } }) {
  document.documentElement.lang = language;
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
}
