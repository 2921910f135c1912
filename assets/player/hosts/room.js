/** The player's room on a page: all of the window that is left below the page's controls. */

export class Room {
  /** Where the player was when its board was last pressed. An edit takes notes away, which must not move the board. */
  #heldTop = 0;

  /** @param {HTMLElement} parent @param {HTMLElement} player @param {AbortSignal} signal */
  constructor(parent, player, signal) {
    this.parent = parent;
    this.player = player;
    const page = new ResizeObserver(() => this.fill());
    page.observe(parent.closest("[data-testid=stMainBlockContainer]") ?? document.body);
    signal.addEventListener("abort", () => page.disconnect());
    /** @param {Event} event */
    const pressed = ({ target }) => {
      if (!(target instanceof Element && player.contains(target))) this.#hold(false);
      else if (target.closest(".editable .board")) this.#hold(true);
    };
    for (const kind of ["pointerdown", "resize"]) window.addEventListener(kind, pressed, { capture: true, signal });
  }

  get #top() {
    return this.parent.getBoundingClientRect().top + (this.parent.closest("[data-testid=stMain]")?.scrollTop ?? 0);
  }

  /** @param {boolean} on */
  #hold(on) {
    this.#heldTop = on ? Math.max(this.#heldTop, this.#top) : 0;
    const notice = /** @type {HTMLElement | null} */ (this.player.querySelector(":scope > .notice"));
    if (notice) notice.style.minHeight = on ? `${notice.getBoundingClientRect().height}px` : "";
    this.fill();
  }

  fill() {
    const top = this.#top;
    this.parent.style.paddingTop = `${Math.max(0, this.#heldTop - top)}px`;
    const above = Math.ceil(Math.max(top, this.#heldTop));
    this.player.style.setProperty("--above", `calc(${above}px + var(--bfs-unkept, 0px))`);
  }
}
