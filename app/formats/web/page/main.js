/** @import { Input, Vec2 } from "carom" */
/** @import { Setup } from "./types.js" */
import { caromFrom } from "../../../../core/bindings/web/src/carom.js";
import { Controls } from "./controls.js";
import { Eyes } from "./eyes.js";
import { Panel, element } from "./panel.js";
import { Plan } from "./plan.js";
import { Scene } from "./scene.js";

const stepMilliseconds = 1000 / 60;
/** A slow machine plays slower, rather than piling steps up. */
const mostStepsInAFrame = 6;
/** The line of a shot is this many seconds of its flight. */
const aimSeconds = 0.25;
/** Pixels. A finger this near to a ball's centre is on it. */
const fingerReach = 20;

/** Plays the level from the page's keys and pointers. */
class Session {
  #canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  #scene;
  #plan;
  #eyes;
  #controls;
  #panel;
  #isRunning = false;
  #isFirstPerson = false;
  #heading = 0;
  #shots = 0;
  /** Milliseconds that have passed, and have not been played yet. */
  #owed = 0;
  #lastFrame = 0;
  /** @type {Input["shot"]} */
  #shot;
  /** @type {{ball: number, from: Vec2, to: Vec2} | undefined} */
  #aim;
  /** @type {Map<number, {move: (pixel: Vec2) => void, end: (isLifted: boolean) => void}>} By the pointer's id. */
  #drags = new Map();

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#plan = new Plan(scene);
    this.#eyes = new Eyes(scene);
    this.#controls = new Controls(scene.setup.buttons);
    this.#panel = new Panel(scene.setup, (button, node) =>
      node.addEventListener("pointerdown", (event) => {
        this.#controls.press(event.pointerId, button);
        this.#resume();
      }),
    );
    element("view").hidden = !this.#hasEyes;
    /** @type {Record<string, () => void>} */
    const commands = {
      view: () => this.#setView(!this.#isFirstPerson),
      restart: () => this.#restart(),
      download: () => this.#download(),
    };
    for (const [id, command] of Object.entries(commands)) {
      element(id).addEventListener("click", (event) => {
        // Or the next jump would click it again.
        if (event.detail > 0) element(id).blur();
        command();
      });
    }
    addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("keyup", (event) => this.#controls.release(event.code));
    addEventListener("blur", () => this.#pause());
    this.#canvas.addEventListener("pointerdown", (event) => this.#beginDrag(event));
    addEventListener("pointermove", (event) => this.#drags.get(event.pointerId)?.move(this.#pixelOf(event)));
    addEventListener("pointerup", (event) => this.#endDrag(event, true));
    addEventListener("pointercancel", (event) => this.#endDrag(event, false));
    this.#restart();
    requestAnimationFrame((time) => this.#frame(time));
  }

  get #hasEyes() {
    const player = this.#scene.level.player;
    return player !== undefined && player.mode !== "platformer";
  }

  #restart() {
    const { game, start, setup } = this.#scene;
    game.restore(start);
    this.#heading = setup.heading;
    this.#shots = 0;
    this.#shot = undefined;
    this.#isRunning = false;
    this.#panel.tell("");
    this.#setView(this.#isFirstPerson);
  }

  #showCard() {
    const { level, game, setup } = this.#scene;
    const hasRestingBall = game.bodies.some(
      ({ kind, velocity }) => kind === "ball" && velocity.x === 0 && velocity.y === 0,
    );
    this.#panel.showCard([
      game.steps > 0 ? setup.texts.paused : setup.description,
      level.player ? setup.texts[this.#isFirstPerson ? "look" : this.#hasEyes ? "walk" : "run"] : "",
      hasRestingBall && !this.#isFirstPerson ? setup.texts.shoot : "",
      setup.texts.start,
    ]);
  }

  #pause() {
    this.#isRunning = false;
    this.#controls.releaseAll();
    this.#showCard();
  }

  #resume() {
    this.#isRunning = true;
    this.#panel.showCard([]);
  }

  /** @param {boolean} isFirstPerson */
  #setView(isFirstPerson) {
    this.#isFirstPerson = isFirstPerson && this.#hasEyes;
    element("view").textContent = this.#panel.text(this.#isFirstPerson ? "plan" : "eyes");
    if (!this.#isRunning) this.#showCard();
  }

  #download() {
    try {
      const file = new Blob([this.#scene.game.recording()], { type: "application/json" });
      const link = Object.assign(document.createElement("a"), {
        href: URL.createObjectURL(file),
        download: `${this.#scene.setup.fileName}-playtest.json`,
      });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    } catch (error) {
      this.#panel.tell(String(error), true);
    }
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const key = this.#controls.nameOf(event);
    const clicks =
      event.target instanceof HTMLButtonElement &&
      event.target.tabIndex === 0 &&
      ["Space", "Return"].includes(key);
    if (event.ctrlKey || event.altKey || event.metaKey || clicks || ["TAB", "SHIFT"].includes(key)) return;
    const isWanted = this.#controls.wants(key);
    if (isWanted) event.preventDefault();
    if (event.repeat) return;
    if (isWanted) this.#controls.press(event.code, key);
    if (!isWanted && key === "V") this.#setView(!this.#isFirstPerson);
    else if (!isWanted && key === "R") this.#restart();
    else if (this.#isRunning && (key === "P" || key === "ESCAPE")) this.#pause();
    else this.#resume();
  }

  /** @param {PointerEvent} event */
  #pixelOf({ clientX, clientY }) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  #beginDrag(event) {
    this.#resume();
    const first = this.#pixelOf(event);
    const turns =
      this.#isFirstPerson && (event.pointerType === "mouse" || first.x > this.#canvas.clientWidth / 2);
    this.#drags.set(
      event.pointerId,
      turns ? this.#lookDrag(first) : (this.#shotDrag(first) ?? this.#stickDrag(first)),
    );
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isLifted
   */
  #endDrag({ pointerId }, isLifted) {
    this.#controls.release(pointerId);
    this.#drags.get(pointerId)?.end(isLifted);
    this.#drags.delete(pointerId);
  }

  /** @param {Vec2} last */
  #lookDrag(last) {
    /** @param {Vec2} pixel */
    const move = (pixel) => {
      this.#controls.look(pixel.x - last.x);
      last = pixel;
    };
    return { move, end() {} };
  }

  /** @param {Vec2} first */
  #stickDrag(first) {
    const ring = element("stick");
    ring.hidden = !this.#scene.level.player;
    Object.assign(ring.style, { left: `${first.x}px`, top: `${first.y}px` });
    return {
      move: (/** @type {Vec2} */ { x, y }) => this.#controls.pushStick({ x: x - first.x, y: y - first.y }),
      end: () => {
        this.#controls.pushStick({ x: 0, y: 0 });
        ring.hidden = true;
      },
    };
  }

  /** @param {Vec2} first */
  #shotDrag(first) {
    const point = this.#plan.pointOf(first);
    const gapTo = (/** @type {{position: Vec2}} */ { position }) =>
      Math.hypot(position.x - point.x, position.y - point.y);
    const [ball] = this.#scene.game.bodies
      .filter(
        (body) =>
          body.kind === "ball" &&
          body.velocity.x === 0 &&
          body.velocity.y === 0 &&
          gapTo(body) <= Math.max(body.radius, fingerReach / this.#plan.scale),
      )
      .sort((a, b) => gapTo(a) - gapTo(b));
    if (!ball || this.#isFirstPerson) return undefined;
    const aim = (this.#aim = { ball: ball.index, from: ball.position, to: ball.position });
    return {
      move: (/** @type {Vec2} */ pixel) => void (aim.to = this.#plan.pointOf(pixel)),
      end: (/** @type {boolean} */ isLifted) => {
        const velocity = { x: (aim.to.x - aim.from.x) / aimSeconds, y: (aim.to.y - aim.from.y) / aimSeconds };
        if (isLifted && Math.hypot(velocity.x, velocity.y) * aimSeconds > ball.radius)
          this.#shot = { ball: aim.ball, velocity };
        this.#aim = undefined;
      },
    };
  }

  #step() {
    const { game } = this.#scene;
    const { direction, turn, buttons } = this.#controls.take(this.#isFirstPerson);
    this.#heading += turn;
    let { x, y } = direction;
    if (this.#isFirstPerson) {
      const angle = (this.#heading * Math.PI) / 180;
      [x, y] = [x * Math.sin(angle) - y * Math.cos(angle), x * Math.cos(angle) + y * Math.sin(angle)];
    }
    const events = game.step({
      move: game.steer({ x, y: this.#hasEyes ? y : 0 }),
      buttons,
      shot: this.#shot,
    });
    if (this.#shot) ++this.#shots;
    this.#shot = undefined;
    for (const { kind, name } of events) {
      if (kind === "finish") this.#panel.tellFinish(game.steps);
      if (kind === "catch" && !game.finished)
        this.#panel.tell(this.#panel.text("caught", name || this.#panel.text("enemy")));
    }
  }

  /** @param {number} time Milliseconds. */
  #frame(time) {
    requestAnimationFrame((next) => this.#frame(next));
    this.#owed = this.#isRunning
      ? Math.min(this.#owed + time - this.#lastFrame, mostStepsInAFrame * stepMilliseconds)
      : 0;
    this.#lastFrame = time;
    // Rounding to the nearest step keeps a screen of 60 Hz at one step a frame.
    for (; this.#owed > stepMilliseconds / 2; this.#owed -= stepMilliseconds) this.#step();

    const size = { x: this.#canvas.clientWidth, y: this.#canvas.clientHeight };
    const ratio = this.#isFirstPerson ? 1 : devicePixelRatio;
    const [width, height] = [Math.round(size.x * ratio), Math.round(size.y * ratio)];
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.#scene.followMovers();
    if (this.#isFirstPerson) this.#eyes.draw(context, size, this.#heading);
    else this.#plan.draw(context, size, this.#aim);
    this.#panel.follow(this.#scene.game, this.#shots);
  }
}

/** @param {string} id Of an element that holds deflated bytes, as Base64. */
function unpack(id) {
  const bytes = Uint8Array.from(atob(element(id).textContent ?? ""), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

try {
  const carom = await caromFrom(await unpack("core").arrayBuffer());
  /** @type {Setup} */
  const setup = await unpack("setup").json();
  const pictures = setup.pictures.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(pictures.map((picture) => picture.decode()));
  new Session(
    new Scene(carom.parseLevel(new Uint8Array(await unpack("level").arrayBuffer())), setup, pictures),
  );
} catch (error) {
  element("card").textContent = String(error);
  throw error;
}
