/** @import { Vec2 } from "carom" */
/** @import { Scene } from "./scene.js" */
/** @import { WallLook } from "./types.js" */
import { tracePolygon } from "./scene.js";

/** What far things fade to. */
const haze = "#566176";
/** Units. A wall's picture is repeated at this height. */
const pictureHeight = 128;
const mostColumns = 640;
const mostWallsBehindEachOther = 8;
const mostFigures = 300;

/** @typedef {{depth: number, draw: () => void}} Stroke Drawn from the farthest to the nearest. */

/** Takes places in the level to pixels. A depth is measured along the heading. */
class Lens {
  /**
   * @param {{position: Vec2, radius: number}} player
   * @param {number} heading Degrees anticlockwise from the right.
   * @param {Vec2} size
   */
  constructor({ position, radius }, heading, size) {
    const angle = (heading * Math.PI) / 180;
    this.position = position;
    this.size = size;
    this.height = Math.min(Math.max(3 * radius, 0.01), 64);
    this.nearest = this.height / 64;
    this.farthest = this.height * 160;
    this.ahead = { x: Math.cos(angle), y: -Math.sin(angle) };
    // 90° across, unless that would show less than 60° from top to bottom.
    this.focal = Math.min(size.x / 2, size.y * 0.87);
  }

  /**
   * @param {Vec2} point
   * @returns {Vec2} How far it lies to the right, and its depth.
   */
  toEye(point) {
    const [x, y] = [point.x - this.position.x, point.y - this.position.y];
    return { x: y * this.ahead.x - x * this.ahead.y, y: x * this.ahead.x + y * this.ahead.y };
  }

  /** @param {Vec2} seen From `toEye`. */
  columnOf(seen) {
    return this.size.x / 2 + (seen.x * this.focal) / seen.y;
  }

  /**
   * @param {number} height Above the floor.
   * @param {number} depth
   */
  rowOf(height, depth) {
    return this.size.y / 2 + ((this.height - height) * this.focal) / depth;
  }

  /** @param {number} column It advances by one unit of depth. */
  rayOf(column) {
    const aside = (column - this.size.x / 2) / this.focal;
    return { x: this.ahead.x - this.ahead.y * aside, y: this.ahead.y + this.ahead.x * aside };
  }

  /** @param {number} depth */
  hazeAt(depth) {
    const far = Math.min(depth / this.farthest, 1);
    return (1.25 * far) / (far + 0.25);
  }
}

/** The level from the player's eyes. The core casts the rays. */
export class Eyes {
  #scene;
  #tallest;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#tallest = scene.setup.wallLooks.reduce((most, look) => Math.max(most, look.height), 0);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Vec2} size In the canvas's own pixels.
   * @param {number} heading
   */
  draw(context, size, heading) {
    const player = this.#scene.game.player;
    if (!player) return;
    const lens = new Lens(player, heading, size);
    this.#drawGround(context, lens);
    const strokes = [...this.#walls(context, lens), ...this.#figures(context, lens)];
    for (const stroke of strokes.sort((a, b) => b.depth - a.depth)) stroke.draw();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   */
  #drawGround(context, lens) {
    const air = context.createLinearGradient(0, 0, 0, lens.size.y);
    air.addColorStop(0, "#1b2233");
    air.addColorStop(0.5, haze);
    air.addColorStop(0.56, "#3d4553");
    air.addColorStop(1, "#333a46");
    context.fillStyle = air;
    context.fillRect(0, 0, lens.size.x, lens.size.y);

    /** @type {(points: readonly Vec2[], color: string) => void} */
    const paintFloor = (points, color) => {
      const seen = points.map((point) => lens.toEye(point));
      // Only the part in front of the eye has a place on the screen.
      const clipped = seen.flatMap((from, index) => {
        const to = seen[(index + 1) % seen.length];
        const share = (lens.nearest - from.y) / (to.y - from.y);
        const crossing =
          share > 0 && share < 1 ? [{ x: from.x + (to.x - from.x) * share, y: lens.nearest }] : [];
        return from.y >= lens.nearest ? [from, ...crossing] : crossing;
      });
      if (clipped.length === 0) return;
      tracePolygon(
        context,
        clipped.map((point) => ({ x: lens.columnOf(point), y: lens.rowOf(0, point.y) })),
      );
      context.fillStyle = color;
      context.fill("evenodd");
    };
    // Tiles show the player's speed.
    const [tile, reach] = [lens.height * 1.5, 9];
    const [column, row] = [Math.floor(lens.position.x / tile), Math.floor(lens.position.y / tile)];
    for (let y = row - reach; y <= row + reach; ++y) {
      for (let x = column - reach; x <= column + reach; ++x) {
        const light =
          0.06 * (1 - Math.hypot(x + 0.5 - lens.position.x / tile, y + 0.5 - lens.position.y / tile) / reach);
        const corners = [
          [x, y],
          [x + 1, y],
          [x + 1, y + 1],
          [x, y + 1],
        ];
        if ((x + y) % 2 === 0 && light > 0)
          paintFloor(
            corners.map(([u, v]) => ({ x: u * tile, y: v * tile })),
            `rgb(255 255 255 / ${light})`,
          );
      }
    }
    for (const { zone, color } of this.#scene.zones()) paintFloor(zone.points, `${color}66`);
  }

  /**
   * Each batch of rays goes on from the walls that the last one could see over or through.
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   */
  #walls(context, lens) {
    const width = Math.ceil(lens.size.x / mostColumns);
    /** @type {{left: number, ray: Vec2, depth: number, last?: WallLook}[]} */
    let columns = Array.from({ length: Math.ceil(lens.size.x / width) }, (_, index) => ({
      left: index * width,
      ray: lens.rayOf((index + 0.5) * width),
      depth: 0,
    }));
    /** @type {Stroke[]} */
    const strokes = [];
    for (let layer = 0; layer < mostWallsBehindEachOther && columns.length > 0; ++layer) {
      const sweeps = columns.flatMap(({ ray, depth }) => [
        lens.position.x + ray.x * depth,
        lens.position.y + ray.y * depth,
        ray.x * (lens.farthest - depth),
        ray.y * (lens.farthest - depth),
        0,
      ]);
      const hits = this.#scene.query.castMany(new Float64Array(sweeps));
      columns = columns.flatMap((column, index) => {
        const [id, share, x, y, normalX] = hits.subarray(6 * index);
        if (id === 0) return [];
        const depth = Math.max(column.depth + share * (lens.farthest - column.depth), lens.nearest);
        const onward = { ...column, depth: depth + lens.nearest / 16 };
        const wall = this.#scene.walls.get(id);
        if (!wall) return [onward];
        const { look } = wall;
        // The far side of a low block is hidden by its top.
        if (column.last?.height === look.height && look.height < lens.height && !look.clear) {
          strokes.push({
            depth,
            draw: () => {
              const top = lens.rowOf(look.height, depth);
              context.fillStyle = look.top;
              context.fillRect(column.left, top, width, lens.rowOf(look.height, column.depth) - top + 1);
            },
          });
          return [{ ...onward, last: undefined }];
        }
        const along = Math.hypot(x - wall.from.x, y - wall.from.y);
        strokes.push({
          depth,
          draw: () =>
            this.#drawSlice(context, lens, {
              left: column.left,
              width,
              depth,
              along,
              shade: 0.22 * Math.abs(normalX),
              look,
            }),
        });
        const hidesAll = !look.clear && look.height >= Math.max(this.#tallest, lens.height);
        return hidesAll ? [] : [{ ...onward, last: look.clear ? undefined : look }];
      });
    }
    return strokes;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   * @param {{left: number, width: number, depth: number, along: number, shade: number, look: WallLook}} slice
   */
  #drawSlice(context, lens, { left, width, depth, along, shade, look }) {
    const picture = this.#scene.pictures[look.picture];
    const texels = picture.height / pictureHeight;
    const source = Math.floor(along * texels) % picture.width;
    const height = Math.min(
      look.height,
      lens.height + (lens.size.y / 2 / lens.focal) * depth,
      64 * pictureHeight,
    );
    for (let foot = 0; foot < height; foot += pictureHeight) {
      const part = Math.min(height - foot, pictureHeight);
      const top = lens.rowOf(foot + part, depth);
      context.drawImage(
        picture,
        source,
        picture.height - part * texels,
        1,
        part * texels,
        left,
        top,
        width,
        lens.rowOf(foot, depth) - top,
      );
    }
    if (look.clear) return;
    const top = lens.rowOf(height, depth);
    for (const [color, share] of /** @type {const} */ ([
      ["#000", shade],
      [haze, lens.hazeAt(depth)],
    ])) {
      context.globalAlpha = share;
      context.fillStyle = color;
      context.fillRect(left, top, width, lens.rowOf(0, depth) - top);
    }
    context.globalAlpha = 1;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   * @returns {Stroke[]}
   */
  #figures(context, lens) {
    const smallest = lens.height / 24;
    const bob = 0.04 * Math.sin(this.#scene.game.steps / 20);
    const figures = this.#scene.figures((position) => {
      const depth = lens.toEye(position).y;
      return depth > 8 * lens.nearest && depth < lens.farthest;
    });
    const strokes = figures.map(({ kind, position, radius, picture, floats }) => {
      const seen = lens.toEye(position);
      const reach = Math.max(radius, kind === "token" ? 5 * smallest : smallest);
      const foot = floats ? lens.height * (0.3 + bob) : 0;
      const tall = (reach * (kind === "enemy" ? 3.2 : 2) * picture.height) / picture.width;
      const scale = lens.focal / seen.y;
      const draw = () =>
        context.drawImage(
          picture,
          lens.columnOf(seen) - reach * scale,
          lens.rowOf(foot + tall, seen.y),
          2 * reach * scale,
          tall * scale,
        );
      // Its near side, so that a wall that it leans on does not cut into it.
      return { depth: seen.y - reach / 2, draw };
    });
    return strokes.sort((a, b) => a.depth - b.depth).slice(0, mostFigures);
  }
}
