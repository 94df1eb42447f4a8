/** @import { Game } from "carom" */
/** @import { Scene } from "./scene.js" */
/** @import { Hint, PageButton } from "./types.js" */

/** More health than this is shown as a number. */
const mostHearts = 10;
const noticeSteps = 100;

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
  #scene;
  #counterLooks;
  #shownCounters = "";
  /** The step at which the notice goes. */
  #noticeEnd = 0;
  #hasKeyboard = !matchMedia("(pointer: coarse)").matches;

  /**
   * @param {Scene} scene
   * @param {(button: PageButton, pointerId: number) => void} onPress
   */
  constructor(scene, onPress) {
    const { setup } = scene;
    this.#scene = scene;
    this.#counterLooks = new Map(setup.counters.map((look) => [look.name, look]));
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
   * @param {string[]} values In place of its %1 and %2.
   */
  text(key, ...values) {
    return this.#scene.setup.texts[key].replace(/%(\d)/g, (_, number) => values[number - 1]);
  }

  /**
   * Against par, if there is one. In a campaign they are the present level's, until it is over.
   * @param {Game} game
   */
  shotsText(game) {
    const card = game.scoreCard.filter(({ level }) => this.#scene.isOver || level === game.levelIndex);
    const alone = { shots: game.counters.get("shots") ?? 0, par: this.#scene.level.par };
    const lines = card.length > 0 ? card : [alone];
    const shots = lines.reduce((sum, line) => sum + line.shots, 0);
    const par = lines.reduce((sum, line) => sum + line.par, 0);
    if (par > 0) return this.text("shotsAndPar", String(shots), String(par));
    return shots === 0 ? "" : this.text("shots", String(shots));
  }

  /**
   * A line for each level of a campaign in which a shot was played.
   * @param {Game} game
   */
  scoreCardText(game) {
    return game.scoreCard
      .filter(({ shots }) => shots > 0)
      .map(({ level, shots, par }) => {
        const name = this.#scene.names[level];
        return par > 0 ? this.text("scoreCard", name, String(shots), String(par)) : `${name}: ${shots}`;
      });
  }

  /**
   * The counters that are no keys.
   * @param {Game} game
   */
  scoresText(game) {
    return [...game.keys].flatMap(([name, count]) =>
      this.#counterLooks.get(name)?.isKey ? [] : [this.#counterText(name, count)],
    );
  }

  /**
   * The goal and the controls.
   * @param {string[]} controls Keys of the texts that say how to move in the present view.
   * @param {boolean} isPaused
   */
  showCard(controls, isPaused) {
    const { goals, buttons, pictures } = this.#scene.setup;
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
   * A line that goes by itself.
   * @param {string} text
   * @param {number} step The present one.
   */
  showNotice(text, step) {
    element("notice").textContent = text;
    this.#noticeEnd = step + noticeSteps;
  }

  hideNotice() {
    element("notice").textContent = "";
  }

  /** Reddens the edges of the view for a moment. */
  flash() {
    element("flash").animate({ opacity: [1, 0] }, 500);
  }

  /** @param {Game} game */
  update(game) {
    element("clock").textContent = clockText(game.steps);
    element("shots").textContent = this.shotsText(game);
    if (game.steps >= this.#noticeEnd) this.hideNotice();
    if (this.#scene.setup.showsHealth) this.#showHealth(game.health ?? 0, this.#scene.character?.health ?? 0);
    // What the end asks for is shown from the start.
    const counts = new Map(
      this.#scene.setup.counters.flatMap(({ name, goal }) => (goal > 0 ? [[name, 0]] : [])),
    );
    game.keys.forEach((count, name) => counts.set(name, count));
    const wanted = JSON.stringify([...counts]);
    if (wanted === this.#shownCounters) return;
    this.#shownCounters = wanted;
    element("keys").replaceChildren(
      ...[...counts].map(([name, count]) => {
        const item = textElement("li", this.#counterText(name, count));
        item.style.borderColor = this.#counterLooks.get(name)?.color ?? "";
        return item;
      }),
    );
  }

  /**
   * @param {number} left
   * @param {number} full
   */
  #showHealth(left, full) {
    const hasHearts = full <= mostHearts && Number.isInteger(left) && Number.isInteger(full);
    const numbers = `${Number(left.toPrecision(4))}/${full}`;
    element("health").textContent = hasHearts ? "♥".repeat(left).padEnd(full, "♡") : `♥ ${numbers}`;
    element("health").title = this.text("health", numbers);
  }

  /**
   * @param {string} name
   * @param {number} count
   */
  #counterText(name, count) {
    const { goal = 0, isKey = false } = this.#counterLooks.get(name) ?? {};
    if (goal > 0) return `${name} ${count}/${goal}`;
    return !isKey ? `${name}: ${count}` : count > 1 ? `${name} × ${count}` : name;
  }
}
