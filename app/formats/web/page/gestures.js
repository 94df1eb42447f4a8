/** @import { Body, Vec2 } from "carom" */
/** @import { Controls } from "./controls.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Scene } from "./scene.js" */
import { distance } from "./scene.js";

/** The line of a shot is this many seconds of its flight. */
const aimSeconds = 0.25;
/** Pixels. A finger this near to a ball's centre is on it. */
const fingerReach = 24;
/** Pixels. A shorter drag is a slip of the finger, and no shot. */
const shortestShot = 10;

/**
 * @typedef {object} Drag
 * @property {(offset: Vec2) => void} move In pixels, from where it began.
 * @property {(isLifted: boolean) => void} end It was cancelled unless it was lifted.
 */

/** Turns each drag on the canvas into a stick, a turn of the head or a shot. */
export class Gestures {
  /** @type {{from: Vec2, to: Vec2} | undefined} The shot that is being aimed. */
  aim;
  #canvas;
  #scene;
  #plan;
  #controls;
  /** @type {Map<number, Drag & {start: Vec2}>} By the pointer's id. */
  #drags = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Scene} scene
   * @param {() => Plan} plan Of the level that is shown.
   * @param {Controls} controls
   */
  constructor(canvas, scene, plan, controls) {
    this.#canvas = canvas;
    this.#scene = scene;
    this.#plan = plan;
    this.#controls = controls;
    addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      const drag = this.#drags.get(pointerId);
      drag?.move({ x: clientX - drag.start.x, y: clientY - drag.start.y });
    });
    // Or Chromium takes a quick drag for a fling, and the next tap only stops that, and presses no button.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    addEventListener("pointerup", ({ pointerId }) => this.#end(pointerId, true));
    addEventListener("pointercancel", ({ pointerId }) => this.#end(pointerId, false));
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isFirstPerson
   */
  begin({ pointerId, pointerType, clientX, clientY, offsetX, offsetY }, isFirstPerson) {
    this.#end(pointerId, false);
    const pixel = { x: offsetX, y: offsetY };
    const turns = isFirstPerson && (pointerType === "mouse" || pixel.x > this.#canvas.clientWidth / 2);
    const ball = isFirstPerson || this.aim ? undefined : this.#restingBallAt(pixel);
    const drag = turns ? this.#look() : ball ? this.#shot(ball) : this.#stick(pointerId, pixel);
    this.#drags.set(pointerId, { ...drag, start: { x: clientX, y: clientY } });
  }

  cancelAll() {
    for (const pointerId of this.#drags.keys()) this.#end(pointerId, false);
  }

  /**
   * @param {number} pointerId
   * @param {boolean} isLifted
   */
  #end(pointerId, isLifted) {
    this.#controls.release(pointerId);
    this.#drags.get(pointerId)?.end(isLifted);
    this.#drags.delete(pointerId);
  }

  /** @returns {Drag} */
  #look() {
    let last = 0;
    return {
      move: ({ x }) => {
        this.#controls.look(x - last);
        last = x;
      },
      end() {},
    };
  }

  /**
   * @param {number} pointerId
   * @param {Vec2} pixel
   * @returns {Drag}
   */
  #stick(pointerId, { x, y }) {
    const ring = Object.assign(document.createElement("div"), { className: "stick" });
    Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
    if (this.#scene.character) this.#canvas.after(ring);
    return { move: (offset) => this.#controls.pushStick(pointerId, offset), end: () => ring.remove() };
  }

  /** @param {Vec2} pixel */
  #restingBallAt(pixel) {
    const point = this.#plan().pointOf(pixel);
    const gapTo = (/** @type {Body} */ ball) => distance(ball.position, point);
    return this.#scene
      .ballsToShoot()
      .filter((ball) => gapTo(ball) <= Math.max(ball.radius, fingerReach / this.#plan().scale))
      .sort((a, b) => gapTo(a) - gapTo(b))
      .at(0);
  }

  /**
   * @param {Body} ball
   * @returns {Drag}
   */
  #shot({ index, position: from }) {
    const aim = (this.aim = { from, to: from });
    return {
      move: ({ x, y }) => {
        const pixels = Math.hypot(x, y);
        const longest = (this.#scene.level.physics.fastestShot || Infinity) * aimSeconds;
        const scale = Math.max(this.#plan().scale, pixels / longest);
        aim.to = pixels < shortestShot ? from : { x: from.x + x / scale, y: from.y + y / scale };
      },
      end: (isLifted) => {
        const velocity = { x: (aim.to.x - from.x) / aimSeconds, y: (aim.to.y - from.y) / aimSeconds };
        if (isLifted && aim.to !== from) this.#controls.shoot({ ball: index, velocity });
        this.aim = undefined;
      },
    };
  }
}
