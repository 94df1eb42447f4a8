/** @import { BodyName } from "carom" */
/** @import { FirstPerson } from "./first_person.js" */
/** @import { Scene } from "./scene.js" */
import { Announcer } from "./announcer.js";
import { Controls } from "./controls.js";
import { Gestures } from "./gestures.js";
import { Hud, element } from "./hud.js";
import { Plan } from "./plan.js";

const stepMilliseconds = 1000 / 60;
/** A slow machine plays slower, rather than piling steps up. */
const mostStepsInAFrame = 6;
const radiansInADegree = Math.PI / 180;

/** Plays the level from the page's keys and pointers. */
export class Session {
  #canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  #scene;
  #plan;
  #firstPerson;
  #controls;
  #gestures;
  #hud;
  #announcer;
  #isRunning = false;
  #isFirstPerson = false;
  /** Degrees anticlockwise from the right. From above, it is the way that the player last walked. */
  #heading = 0;
  /** Milliseconds that have passed, and have not been played yet. */
  #lag = 0;
  #lastFrame = 0;
  /** What the canvas shows, so that it is not drawn twice. */
  #drawn = "";

  /**
   * @param {Scene} scene
   * @param {FirstPerson} firstPerson
   */
  constructor(scene, firstPerson) {
    this.#scene = scene;
    this.#plan = new Plan(scene);
    this.#firstPerson = firstPerson;
    this.#controls = new Controls(scene);
    this.#gestures = new Gestures(this.#canvas, scene, () => this.#plan, this.#controls);
    this.#hud = new Hud(scene, (button, pointerId) => {
      this.#controls.press(pointerId, button);
      this.#resume();
    });
    this.#announcer = new Announcer(scene, this.#hud, (body) => this.#isInUpperHalf(body));
    /** @type {Record<string, () => void>} */
    const commands = {
      view: () => this.#setView(!this.#isFirstPerson),
      restart: () => this.#restart(),
      again: () => this.#restart(),
      download: () => this.#download(),
      card: () => this.#resume(),
    };
    for (const [id, command] of Object.entries(commands)) {
      element(id).addEventListener("click", () => {
        this.#canvas.focus(); // Or the next jump would press the button again.
        command();
      });
    }
    addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("keyup", (event) => this.#controls.release(event.code));
    addEventListener("blur", () => this.#pause());
    this.#canvas.addEventListener("pointerdown", (event) => {
      this.#resume();
      if (this.#isRunning && event.button === 0) this.#gestures.begin(event, this.#isFirstPerson);
    });
    this.#restart();
    requestAnimationFrame((time) => this.#frame(time));
  }

  get #isTopDown() {
    const player = this.#scene.character;
    return player !== undefined && player.mode !== "platformer";
  }

  #restart() {
    this.#scene.game.restore(this.#scene.start);
    this.#followLevel();
    this.#heading = this.#scene.setup.heading;
    this.#announcer.restart();
    this.#pause();
    this.#setView(this.#isFirstPerson);
  }

  #followLevel() {
    if (!this.#scene.followLevel()) return;
    this.#plan = new Plan(this.#scene);
    this.#setView(this.#isFirstPerson);
  }

  #showCard() {
    const { level, game } = this.#scene;
    if (this.#scene.isOver) return;
    // Under gravity a ball that has buttons to move it, as in pinball, only seems to rest.
    const { gravity } = level.physics;
    const isPinball = level.buttons.length > 0 && (gravity.x !== 0 || gravity.y !== 0);
    const shoots = !this.#isFirstPerson && !isPinball && this.#scene.ballsToShoot().length > 0;
    const moving = this.#isFirstPerson ? "look" : this.#isTopDown ? "walk" : "run";
    this.#hud.showCard([...(game.player ? [moving] : []), ...(shoots ? ["shoot"] : [])], game.steps > 0);
  }

  #pause() {
    this.#isRunning = false;
    this.#gestures.cancelAll();
    this.#controls.releaseAll();
    this.#showCard();
  }

  #resume() {
    this.#isRunning = !this.#scene.isOver;
    this.#hud.hideCard();
  }

  /** @param {boolean} isFirstPerson */
  #setView(isFirstPerson) {
    this.#isFirstPerson = isFirstPerson && this.#isTopDown;
    element("view").hidden = !this.#isTopDown;
    element("view").textContent = this.#hud.text(this.#isFirstPerson ? "plan" : "firstPerson");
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
      this.#hud.showBanner({ headline: this.#hud.text("download"), detail: String(error) });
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
    this.#canvas.focus();
    if (isWanted) this.#controls.press(event.code, key);
    if (!isWanted && key === "V") this.#setView(!this.#isFirstPerson);
    else if (!isWanted && (key === "R" || (key === "Return" && this.#scene.isOver))) this.#restart();
    else if (key === "ESCAPE" && this.#gestures.aim) this.#gestures.cancelAll();
    else if (this.#isRunning && (key === "P" || key === "ESCAPE")) this.#pause();
    else this.#resume();
  }

  #step() {
    const { direction, turn, buttons, shot } = this.#controls.take(this.#isFirstPerson);
    let { x, y } = direction;
    if (this.#isFirstPerson) {
      this.#heading += turn;
      const angle = this.#heading * radiansInADegree;
      [x, y] = [x * Math.sin(angle) - y * Math.cos(angle), x * Math.cos(angle) + y * Math.sin(angle)];
    } else if (x !== 0 || y !== 0) {
      this.#heading = Math.atan2(-y, x) / radiansInADegree;
    }
    const { game, setup } = this.#scene;
    const move = game.steer({ x, y: this.#isTopDown || setup.climbs ? y : 0 });
    const events = game.step({ move, buttons, shot });
    this.#followLevel();
    this.#announcer.follow(events);
    if (this.#scene.isOver) this.#pause();
  }

  /** @param {BodyName} name */
  #isInUpperHalf({ kind, index }) {
    const body = this.#scene.game.bodies.find((each) => each.kind === kind && each.index === index);
    return !this.#isFirstPerson && body !== undefined && body.position.y < this.#plan.centre.y;
  }

  /** @param {number} time Milliseconds. */
  #frame(time) {
    requestAnimationFrame((next) => this.#frame(next));
    const passed = time - this.#lastFrame;
    this.#lag = this.#isRunning ? Math.min(this.#lag + passed, mostStepsInAFrame * stepMilliseconds) : 0;
    this.#lastFrame = time;
    // Rounding to the nearest step keeps a screen of 60 Hz at one step a frame.
    for (; this.#isRunning && this.#lag > stepMilliseconds / 2; this.#lag -= stepMilliseconds) this.#step();
    this.#draw();
  }

  #draw() {
    const { game } = this.#scene;
    const { aim } = this.#gestures;
    const size = { x: this.#canvas.clientWidth, y: this.#canvas.clientHeight };
    const ratio = this.#isFirstPerson ? 1 : devicePixelRatio;
    const wanted = JSON.stringify([game.steps, size, ratio, this.#isFirstPerson, aim]);
    if (wanted === this.#drawn || size.x === 0 || size.y === 0) return;
    this.#drawn = wanted;
    const [width, height] = [Math.round(size.x * ratio), Math.round(size.y * ratio)];
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    if (this.#isFirstPerson) this.#firstPerson.draw(context, this.#heading);
    else this.#plan.draw(context, size, aim);
    this.#hud.update(game);
  }
}
