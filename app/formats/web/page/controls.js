/** @import { Input, Vec2 } from "carom" */
/** @import { Scene } from "./scene.js" */
/** @import { PageButton } from "./types.js" */

/** @type {Record<string, [number, number] | undefined>} */
const directionsOfKeys = {
  Left: [-1, 0],
  A: [-1, 0],
  Right: [1, 0],
  D: [1, 0],
  Up: [0, -1],
  W: [0, -1],
  Down: [0, 1],
  S: [0, 1],
};
const degreesTurnedInAStep = 2.5;
const degreesTurnedInAPixel = 0.25;
/** Pixels. A finger that is dragged this far gives full speed. */
const stickReach = 48;

/** The keys, fingers and buttons that are down. */
export class Controls {
  /** @type {Map<string | number, string | PageButton>} A key's name or a button, by the key's place or the pointer's id. */
  #held = new Map();
  /** @type {Set<string | PageButton>} A tap shorter than a step still counts once. */
  #tapped = new Set();
  /** @type {Map<string | number, Vec2>} Each finger is a stick of its own, by its pointer's id. */
  #sticks = new Map();
  /** @type {Input["shot"]} */
  #shot;
  #turn = 0;
  #buttons;
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#buttons = scene.setup.buttons;
    this.#scene = scene;
  }

  /**
   * As the editor names it. WASD go by their places, unless the key is a button's.
   * @param {KeyboardEvent} event
   */
  nameOf({ key, code }) {
    if (key.startsWith("Arrow")) return key.slice("Arrow".length);
    const name = key === " " ? "Space" : key === "Enter" ? "Return" : key.toUpperCase();
    return /^Key[WASD]$/.test(code) && !this.#buttons.some((button) => button.key === name)
      ? code.slice(-1)
      : name;
  }

  /** @param {string} key */
  wants(key) {
    return Object.hasOwn(directionsOfKeys, key) || this.#buttons.some((button) => button.keys.includes(key));
  }

  /**
   * @param {string | number} holder
   * @param {string | PageButton} what
   */
  press(holder, what) {
    this.#held.set(holder, what);
    this.#tapped.add(what);
  }

  /** @param {string | number} holder */
  release(holder) {
    this.#held.delete(holder);
    this.#sticks.delete(holder);
  }

  releaseAll() {
    this.#held.clear();
    this.#tapped.clear();
    this.#sticks.clear();
    this.#shot = undefined;
  }

  /**
   * @param {number} pointerId
   * @param {Vec2} pixels From where the finger came down.
   */
  pushStick(pointerId, { x, y }) {
    // A thumb that runs strays up and down, and must not grab each ladder that it passes.
    const strays = this.#scene.setup.climbs && Math.abs(y) < Math.max(Math.abs(x), stickReach / 2);
    this.#sticks.set(pointerId, { x: x / stickReach, y: strays ? 0 : y / stickReach });
  }

  /** @param {Input["shot"]} shot */
  shoot(shot) {
    this.#shot = shot;
  }

  /** @param {number} pixels To the right. */
  look(pixels) {
    this.#turn -= pixels * degreesTurnedInAPixel;
  }

  /**
   * For the next step. In first person, up is ahead, and the left and right arrows turn.
   * @param {boolean} isFirstPerson
   */
  take(isFirstPerson) {
    const down = new Set([...this.#tapped, ...this.#held.values()]);
    this.#tapped.clear();
    // The stick that is pushed farthest counts, so a finger that only rests on the screen does nothing.
    const [stick] = [...this.#sticks.values()].sort((a, b) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y));
    const direction = { x: stick?.x ?? 0, y: stick?.y ?? 0 };
    const shot = this.#shot;
    let turn = this.#turn;
    this.#shot = undefined;
    this.#turn = 0;
    for (const key of down) {
      const [x, y] = directionsOfKeys[typeof key === "string" ? key : (key.steers ?? "")] ?? [0, 0];
      if (isFirstPerson && (key === "Left" || key === "Right")) {
        turn -= x * degreesTurnedInAStep;
      } else {
        direction.x += x;
        direction.y += y;
      }
    }
    const buttons = this.#buttons.filter(
      (button) => down.has(button) || button.keys.some((key) => down.has(key)),
    );
    return { direction, turn, shot, buttons: buttons.flatMap((button) => button.name ?? []) };
  }
}
