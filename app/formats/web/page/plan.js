/** @import { Body, Vec2 } from "carom" */
/** @import { Scene } from "./scene.js" */
import { PlanFloors } from "./plan_floors.js";
import { boundsOf, distance, tracePolygon } from "./scene.js";

// In pixels.
const planMargin = 24;
const smallestPlayer = 7;
const smallestToken = 13;
const smallestBall = 2;
const checkpointRing = 18;
/** The share of the view that the game's own screen takes. */
const screenShare = 0.88;

/** The level from above: all of it, or the part round the player if that would be a speck or the game has a screen size. */
export class Plan {
  #scene;
  #bounds;
  #grounds;
  #floors;
  /** The point of the level that is in the middle of the view. */
  centre = { x: 0, y: 0 };
  /** Pixels a unit. */
  scale = 1;
  #size = { x: 1, y: 1 };

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#bounds = boundsOf([
      ...[...scene.walls.values()].flatMap((wall) => [wall.from, wall.to]),
      ...[...scene.game.bodies, ...scene.level.markers].map((thing) => thing.position),
      ...[...scene.level.zones, ...scene.level.floors].flatMap((area) => area.points),
    ]);
    this.#floors = new PlanFloors(scene);
    if (this.#bounds.left > this.#bounds.right) this.#bounds = boundsOf([this.centre]);
    this.#grounds = scene.setup.grounds.map(({ color, outlines }) => {
      const path = new Path2D();
      const polygons = outlines.map((numbers) =>
        Array.from({ length: numbers.length / 2 }, (_, index) => ({
          x: numbers[2 * index],
          y: numbers[2 * index + 1],
        })),
      );
      for (const polygon of polygons)
        polygon.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
      return { color, path, bounds: boundsOf(polygons[0]) };
    });
  }

  /** @param {Vec2} pixel */
  pointOf({ x, y }) {
    return {
      x: this.centre.x + (x - this.#size.x / 2) / this.scale,
      y: this.centre.y + (y - this.#size.y / 2) / this.scale,
    };
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Vec2} size
   * @param {{from: Vec2, to: Vec2} | undefined} aim Of a shot.
   */
  draw(context, size, aim) {
    const { game, setup } = this.#scene;
    this.#scene.followMovers();
    this.#frame(size);
    context.fillStyle = setup.colors.outside;
    context.fillRect(0, 0, size.x, size.y);
    context.translate(size.x / 2, size.y / 2);
    context.scale(this.scale, this.scale);
    context.translate(-this.centre.x, -this.centre.y);
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";

    const view = boundsOf([
      this.pointOf({ x: -planMargin, y: -planMargin }),
      this.pointOf({ x: size.x + planMargin, y: size.y + planMargin }),
    ]);
    /** @param {typeof view} box */
    const overlaps = (box) =>
      box.left <= view.right && box.right >= view.left && box.top <= view.bottom && box.bottom >= view.top;
    /** @param {boolean} isSolid */
    const drawGrounds = (isSolid) => {
      for (const { color, path, bounds } of this.#grounds) {
        context.fillStyle = color;
        if ((color !== setup.colors.floor) === isSolid && overlaps(bounds)) context.fill(path, "evenodd");
      }
    };
    drawGrounds(false);
    this.#floors.draw(context, this.scale, overlaps);
    drawGrounds(true);
    this.#drawZones(context);
    this.#drawWalls(
      context,
      this.#scene.query.overlapBox({ x: view.left, y: view.top }, { x: view.right, y: view.bottom }),
    );
    const figures = this.#scene.figures(({ x, y }, radius) =>
      overlaps({ left: x - radius, top: y - radius, right: x + radius, bottom: y + radius }),
    );
    for (const { kind, position, radius, picture, label } of figures) {
      const reach = Math.max(radius, (kind === "token" ? smallestToken : smallestBall) / this.scale);
      context.drawImage(picture, position.x - reach, position.y - reach, 2 * reach, 2 * reach);
      this.#drawLabel(context, label, { x: position.x, y: position.y - reach - 4 / this.scale });
    }
    const { player } = game;
    if (player) {
      this.#drawCheckpoint(context);
      this.#drawPlayer(context, player);
      this.#drawCameraFrame(context, player.position, view);
    }
    if (aim) {
      tracePolygon(context, [aim.from, aim.to]);
      this.#stroke(context, setup.colors.ball, 3);
    }
  }

  /** @param {Vec2} size */
  #frame(size) {
    const { left, top, right, bottom } = this.#bounds;
    const room = { x: Math.max(size.x - 2 * planMargin, 1), y: Math.max(size.y - 2 * planMargin, 1) };
    const player = this.#scene.game.player;
    this.#size = size;
    this.scale = Math.min(room.x / Math.max(right - left, 1), room.y / Math.max(bottom - top, 1), 4);
    const frame = player && this.#cameraFrameAt(player.position);
    if (frame) {
      this.scale = screenShare * Math.min(size.x / frame.width, size.y / frame.height);
      this.centre = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
      return;
    }
    const across = player ? Math.max(player.size.x, player.size.y) : 0;
    if (across > 0) this.scale = Math.max(this.scale, (2 * smallestPlayer) / across);
    /** @type {(low: number, high: number, pixels: number, followed: number | undefined) => number} */
    const middle = (low, high, pixels, followed) => {
      const half = Math.min(pixels / this.scale, high - low) / 2;
      const inside = Math.min(Math.max(followed ?? low, low + half), high - half);
      // A player that has left an open level stays in view.
      const reach = pixels / this.scale / 2;
      return followed === undefined ? inside : Math.min(Math.max(inside, followed - reach), followed + reach);
    };
    this.centre = {
      x: middle(left, right, room.x, player?.position.x),
      y: middle(top, bottom, room.y, player?.position.y),
    };
  }

  /**
   * What the game's own screen shows.
   * @param {Vec2} player
   */
  #cameraFrameAt(player) {
    const frame = this.#scene.setup.cameraFrame;
    return frame && { ...frame, x: player.x + frame.x, y: player.y + frame.y };
  }

  /**
   * Dims all that the game would not show.
   * @param {CanvasRenderingContext2D} context
   * @param {Vec2} player
   * @param {ReturnType<typeof boundsOf>} view
   */
  #drawCameraFrame(context, player, { left, top, right, bottom }) {
    const frame = this.#cameraFrameAt(player);
    if (!frame) return;
    const { background, text } = this.#scene.setup.colors;
    context.beginPath();
    context.rect(frame.x, frame.y, frame.width, frame.height);
    this.#stroke(context, `${text}b0`, 1);
    context.rect(left, top, right - left, bottom - top);
    context.fillStyle = `${background}b0`;
    context.fill("evenodd");
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Body} player
   */
  #drawPlayer(context, { position, size, corner }) {
    const growth = Math.max(0, smallestBall / this.scale - Math.min(size.x, size.y) / 2);
    const [width, height] = [size.x + 2 * growth, size.y + 2 * growth];
    context.fillStyle = this.#scene.setup.colors.player;
    context.beginPath();
    context.roundRect(position.x - width / 2, position.y - height / 2, width, height, corner + growth);
    context.fill();
  }

  /**
   * A ring where the player restarts, once that is not its start.
   * @param {CanvasRenderingContext2D} context
   */
  #drawCheckpoint(context) {
    const { game, level, setup } = this.#scene;
    const { checkpoint } = game;
    if (!checkpoint || distance(checkpoint, level.player?.position ?? checkpoint) === 0) return;
    context.beginPath();
    context.arc(checkpoint.x, checkpoint.y, checkpointRing / this.scale, 0, 2 * Math.PI);
    this.#stroke(context, setup.colors.checkpoint, 2.5);
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawZones(context) {
    for (const { name, points, color, picture } of this.#scene.zones()) {
      tracePolygon(context, points);
      context.fillStyle = `${color}33`;
      context.fill("evenodd");
      this.#stroke(context, color, 1.5, true);
      const { left, top, right, bottom } = boundsOf(points);
      const [x, y, reach] = [(left + right) / 2, (top + bottom) / 2, smallestToken / this.scale];
      if (picture === null) this.#drawLabel(context, name, { x, y });
      else context.drawImage(this.#scene.pictures[picture], x - reach, y - reach, 2 * reach, 2 * reach);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number[]} ids
   */
  #drawWalls(context, ids) {
    for (const id of ids) {
      const wall = this.#scene.walls.get(id);
      if (!wall) continue;
      const { from, to, look, risen } = wall;
      context.globalAlpha = 1 - 0.8 * risen;
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
      this.#stroke(context, look.color, look.thick ? 7 : 2.5, look.dashed);
    }
    context.globalAlpha = 1;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} color
   * @param {number} pixels
   */
  #stroke(context, color, pixels, isDashed = false) {
    context.strokeStyle = color;
    context.lineWidth = pixels / this.scale;
    context.setLineDash(isDashed ? [6 / this.scale] : []);
    context.stroke();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} text
   * @param {Vec2} place
   */
  #drawLabel(context, text, { x, y }) {
    if (!text) return;
    context.save();
    context.translate(x, y);
    context.scale(1 / this.scale, 1 / this.scale);
    context.font = "12px system-ui, sans-serif";
    context.fillStyle = this.#scene.setup.colors.text;
    const shown = text.length > 40 ? `${text.slice(0, 39)}…` : text;
    // An outline keeps a wall from crossing it out.
    context.strokeStyle = this.#scene.setup.colors.background;
    context.lineWidth = 5;
    context.setLineDash([]);
    context.strokeText(shown, 0, 0);
    context.fillText(shown, 0, 0);
    context.restore();
  }
}
