/** @import { Game } from "carom" */
/** @import { PageButton, Setup } from "./types.js" */

const noticeMilliseconds = 2500;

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
function clockText(steps) {
  const tenths = Math.floor(steps / 6);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** All that is not drawn on the canvas. A level's texts only ever become text nodes. */
export class Panel {
  #setup;
  #noticeTimer = 0;
  #shownKeys = "";

  /**
   * @param {Setup} setup
   * @param {(button: PageButton, node: HTMLElement) => void} connect
   */
  constructor(setup, connect) {
    this.#setup = setup;
    element("title").textContent = setup.title;
    element("restart").textContent = setup.texts.restart;
    element("download").textContent = setup.texts.download;
    for (const button of setup.buttons) {
      const node = textElement("button", button.title);
      if (button.keyLabel) node.prepend(textElement("kbd", button.keyLabel));
      node.tabIndex = -1;
      element("buttons").append(node);
      connect(button, node);
    }
  }

  /**
   * @param {string} key
   * @param {string} value In place of its %1.
   */
  text(key, value = "") {
    return this.#setup.texts[key].split("%1").join(value);
  }

  /** @param {string[]} lines With none, the card goes. */
  showCard(lines) {
    element("card").replaceChildren(...lines.filter(Boolean).map((line) => textElement("p", line)));
  }

  /**
   * @param {string} text
   * @param {boolean} stays
   */
  tell(text, stays = false) {
    element("notice").textContent = text;
    clearTimeout(this.#noticeTimer);
    if (!stays && text) this.#noticeTimer = window.setTimeout(() => this.tell(""), noticeMilliseconds);
  }

  /** @param {number} steps */
  tellFinish(steps) {
    this.tell(this.text("finished", clockText(steps)), true);
  }

  /**
   * @param {Game} game
   * @param {number} shots
   */
  follow(game, shots) {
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
