/** Tells the presses that a person meant from the second of a double click, and from those that only end something. */

/** Every click counts on these, however fast they come. */
const REPEATING = [
  "[data-repeats]",
  ".transport .buttons :not(.play)",
  "[data-testid^=stNumberInputStep]",
  "input:not([type=checkbox], [type=file])",
  "textarea",
].join();
const MENUS = "[role=menu], [role=listbox], [data-testid=stPopoverBody]";
const DOUBLE_TAP = { time: 350, reach: 24 }; // a touch screen may not count its clicks

export const lastPress = {
  /** Whether it was by finger or pen. Before the first, whether the device mostly is. */
  byTouch: matchMedia("(pointer: coarse)").matches,
  /** Whether it closed a menu or ended typing in a field, and should do no more. */
  isSpent: false,
  isSecond: false,
};

/** The second click of a double click would land on whatever the first has put under the pointer. @param {AbortSignal} signal */
export function watchPresses(signal) {
  const options = { capture: true, signal };
  let [isTyping, before] = [false, { timeStamp: -Infinity, x: 0, y: 0 }];
  window.addEventListener("input", ({ target }) => (isTyping = isNumberField(target)), options);
  window.addEventListener("keydown", ({ key }) => (isTyping &&= key !== "Enter"), options);
  for (const kind of ["change", "focusout"]) window.addEventListener(kind, () => (isTyping = false), options);

  /** @param {PointerEvent} event */
  const begin = (event) => {
    const byTouch = event.pointerType !== "mouse";
    const isNear = Math.hypot(event.x - before.x, event.y - before.y) < DOUBLE_TAP.reach;
    const isSecond = byTouch && isNear && event.timeStamp - before.timeStamp < DOUBLE_TAP.time;
    const hasMenu = [...document.querySelectorAll(MENUS)].some((menu) => menu.getClientRects().length);
    Object.assign(lastPress, { byTouch, isSecond, isSpent: isTyping || hasMenu });
    before = event;
  };
  window.addEventListener("pointerdown", begin, options);

  /** @param {MouseEvent} event */
  const countPress = (event) => {
    lastPress.isSecond ||= event.detail > 1;
    // The focus would make the button look chosen, and give it the next Enter.
    if (lastPress.isSecond && /** @type {Element} */ (event.target).closest(".guide button")) event.preventDefault();
  };
  window.addEventListener("mousedown", countPress, options);

  /** @param {MouseEvent} event */
  const dropSecond = (event) => {
    if (!event.detail) lastPress.isSecond = false; // by a key
    if (!lastPress.isSecond || /** @type {Element} */ (event.target).closest(REPEATING)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener("click", dropSecond, options);
}

/** @param {EventTarget | null} target */
export function isNumberField(target) {
  return target instanceof HTMLInputElement && target.type === "number";
}
