/** @import { Campaign, Game, Level, Query, Segment, Vec2 } from "carom" */
/** @import { PageSetup, Setup, WallLook } from "./types.js" */

/**
 * @typedef {object} Figure
 * @property {"ball" | "enemy" | "token"} kind
 * @property {Vec2} position
 * @property {number} radius 0 for a marker that has no size.
 * @property {HTMLImageElement} picture
 * @property {string} label
 */

/** A game, and how its things look.  */
export class Scene {
  /**
   * The walls of the visible layers, where they are now. `risen` is the progress of a door that rises.
   * @type {Map<number, Segment & {look: WallLook, risen: number}>}
   */
  walls = new Map();
  /** The place among the page's levels of the one that is shown. */
  index = -1;
  hasCueBall = false;
  /** @type {Setup["markers"]} */
  lookOfEnemies = [];
  #page;

  /**
   * @param {Level | Campaign} source
   * @param {PageSetup} page
   * @param {HTMLImageElement[]} pictures
   */
  constructor(source, page, pictures) {
    this.#page = page;
    this.pictures = pictures;
    /** The names of a campaign's levels. */
    this.names = "levels" in source ? source.levels.map(({ name }) => name) : [];
    /** @type {Game} */
    this.game = source.play({ record: true });
    this.start = this.game.copy();
    /** @type {Query} */
    this.query = this.game.query();
    /** @type {Level} */
    this.level = this.game.level;
    /** @type {Setup} */
    this.setup = { ...page.levels[0], ...page };
    this.followLevel();
  }

  /** Shows the level that the game is in. False if it did so already. */
  followLevel() {
    const { game } = this;
    if (this.index === game.levelIndex) return false;
    this.index = game.levelIndex;
    const level = (this.level = game.level);
    const setup = (this.setup = { ...this.#page.levels[this.index], ...this.#page });
    this.walls = new Map();
    game.walls().forEach((wall, index) => {
      const look = setup.walls[index];
      if (look !== null) this.walls.set(wall.wall, { ...wall, look: setup.wallLooks[look], risen: 0 });
    });
    this.hasCueBall = level.balls.some((ball) => ball.cue);
    this.lookOfEnemies = setup.markers.filter((_, index) => level.markers[index].enemy);
    return true;
  }

  /** The level's own or, in a level of a campaign that has none, the first level's. */
  get character() {
    return this.game.player && (this.level.player ?? this.start.level.player);
  }

  get isOver() {
    return this.game.finished || this.game.lost;
  }

  /** Those that rest. Where there is a cue ball, no other is struck. */
  ballsToShoot() {
    return this.game.bodies.filter(
      ({ kind, index, inPlay, velocity }) =>
        kind === "ball" &&
        inPlay &&
        velocity.x === 0 &&
        velocity.y === 0 &&
        (!this.hasCueBall || this.level.balls[index].cue),
    );
  }

  followMovers() {
    for (const now of this.game.walls({ movingOnly: true }))
      Object.assign(this.walls.get(now.wall) ?? {}, now);
    this.game.movers.forEach(({ progress }, index) => {
      const { walls, floors, rise } = this.level.movers[index];
      if (rise === 0 || floors.length > 0) return;
      for (const id of walls) Object.assign(this.walls.get(id) ?? {}, { risen: progress });
    });
  }

  /**
   * All that stands among the walls, but for the player.
   * @param {(position: Vec2, radius: number) => boolean} isSeen
   */
  figures(isSeen) {
    /** @type {Figure[]} */
    const figures = [];
    this.level.markers.forEach((marker, index) => {
      const look = this.setup.markers[index];
      const position = marker.rides ? this.game.positionOf(marker) : marker.position;
      if (!look || !isSeen(position, look.radius) || !this.game.isShown(marker)) return;
      // The picture says as much as the type's name.
      const label = marker.name === marker.type ? "" : marker.name;
      figures.push({
        radius: look.radius,
        kind: "token",
        position,
        picture: this.pictures[look.picture],
        label,
      });
    });
    for (const { kind, index, position, radius, inPlay } of this.game.bodies) {
      const picture = kind === "ball" ? this.setup.balls[index] : this.lookOfEnemies[index]?.picture;
      if (kind !== "player" && inPlay && picture !== undefined && isSeen(position, radius))
        figures.push({ kind, position, radius, picture: this.pictures[picture], label: "" });
    }
    return figures;
  }

  zones() {
    return this.level.zones.flatMap((zone, index) => {
      const look = this.setup.zones[index];
      if (!look || !this.game.isShown(zone)) return [];
      return [{ ...look, name: zone.name, points: zone.rides ? this.game.pointsOf(zone) : zone.points }];
    });
  }
}

/**
 * @param {Vec2} a
 * @param {Vec2} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @param {Iterable<Vec2>} points */
export function boundsOf(points) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {readonly Vec2[]} points
 */
export function tracePolygon(context, points) {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.closePath();
}
