/** Starts the download of a file that has just been made, so that one click both makes and saves it. */

const LOOK_AGAIN = 50; // milliseconds; Streamlit may have yet to fetch its download button's code

/** @param {{data: {key: string}}} component */
export default function mount({ data: { key } }) {
  // The page may draw the same order again, and this module may be loaded anew for it.
  const page = /** @type {{bfsDelivered?: Set<string>}} */ (window);
  const delivered = (page.bfsDelivered ??= new Set());
  const timer = setInterval(() => {
    const button = /** @type {HTMLElement | null} */ (document.querySelector(`.st-key-${key} button:enabled`));
    if (!button) return;
    clearInterval(timer);
    if (!delivered.has(key)) button.click();
    delivered.add(key);
  }, LOOK_AGAIN);
  return () => clearInterval(timer);
}
