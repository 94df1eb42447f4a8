/** @import { Game } from "carom" */
/** @import { Hint, PageButton, Setup } from "./types.js" */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} text
 */
function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {number} steps */
export function clockText(steps) {
  const tenths = Math.floor(steps / 6);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** All that is not drawn on the canvas. A level's texts only ever become text nodes. */
export class Hud {
  #setup;
  #shownKeys = "";
  #hasKeyboard = !matchMedia("(pointer: coarse)").matches;

  /**
   * @param {Setup} setup
   * @param {(button: PageButton, pointerId: number) => void} onPress
   */
  constructor(setup, onPress) {
    this.#setup = setup;
    element("commands").hidden = false;
    element("restart").textContent = element("again").textContent = setup.texts.restart;
    element("download").textContent = setup.texts.download;
    for (const button of setup.buttons) {
      const node = textElement("button", button.title);
      if (button.keyLabel) node.prepend(textElement("kbd", button.keyLabel));
      node.tabIndex = -1;
      node.addEventListener("pointerdown", ({ pointerId }) => onPress(button, pointerId));
      node.addEventListener("contextmenu", (event) => event.preventDefault());
      element(button.side).append(node);
    }
    // The card lets drags through to the level, but for a part that is too long to fit.
    const observer = new ResizeObserver((entries) => {
      for (const { target } of entries)
        target.classList.toggle("scrolls", target.scrollHeight > target.clientHeight + 1);
    });
    for (const id of ["description", "help"]) observer.observe(element(id));
  }

  /**
   * @param {string} key
   * @param {string} value In place of its %1.
   */
  text(key, value = "") {
    return this.#setup.texts[key].split("%1").join(value);
  }

  /**
   * The goal and the controls.
   * @param {string[]} controls Keys of the texts that say how to move in the present view.
   * @param {boolean} isPaused
   */
  showCard(controls, isPaused) {
    const { goals, buttons, pictures } = this.#setup;
    /** @type {(Hint & {key?: string})[]} */
    const hints = [
      ...goals,
      ...controls.map((key) => ({ text: this.text(key) })),
      ...buttons.map(({ keyLabel, title, action }) => ({
        key: (this.#hasKeyboard && keyLabel) || title,
        text: action,
      })),
      ...(this.#hasKeyboard ? [{ text: this.text("commands") }] : []),
    ];
    element("help").replaceChildren(
      ...hints.map(({ text, picture, key }) => {
        const item = textElement("li", text);
        if (key) item.prepend(textElement("kbd", key));
        if (picture !== undefined)
          item.prepend(Object.assign(new Image(), { src: pictures[picture], alt: "" }));
        return item;
      }),
    );
    element("prompt").textContent = this.text(isPaused ? "paused" : "start");
    element("description").hidden = isPaused;
    element("card").hidden = false;
  }

  hideCard() {
    element("card").hidden = true;
  }

  /**
   * It stays until it is hidden, and offers to start again.
   * @param {{headline: string, detail?: string, isGood?: boolean, isLow?: boolean}} banner
   */
  showBanner({ headline, detail = "", isGood = false, isLow = false }) {
    element("headline").textContent = headline;
    element("detail").textContent = detail;
    element("banner").classList.toggle("low", isLow);
    element("banner").style.setProperty("--color", isGood ? "#3ee07f" : "#f2545b");
    element("banner").hidden = false;
  }

  hideBanner() {
    element("banner").hidden = true;
  }

  /**
   * @param {Game} game
   * @param {number} shots
   */
  update(game, shots) {
    element("clock").textContent = clockText(game.steps);
    element("shots").textContent = shots > 0 ? this.text("shots", String(shots)) : "";
    const keys = [...game.keys];
    if (JSON.stringify(keys) === this.#shownKeys) return;
    this.#shownKeys = JSON.stringify(keys);
    element("keys").replaceChildren(
      ...keys.map(([name, count]) => {
        const item = textElement("li", count > 1 ? `${name} × ${count}` : name);
        item.style.borderColor = this.#setup.keys[name];
        return item;
      }),
    );
  }
}
