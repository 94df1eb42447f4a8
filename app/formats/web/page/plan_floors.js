/** @import { Scene } from "./scene.js" */
import { boundsOf, tracePolygon } from "./scene.js";

/** The height at which a shade is half way to the palest, as in the editor. */
const halfwayHeight = 128;

/** The floors on the plan: the higher, the paler. A lift has an outline in its colour. */
export class PlanFloors {
  #scene;
  #floors;

  /** @param {Scene} scene */
  constructor(scene) {
    const { level, setup } = scene;
    this.#scene = scene;
    this.#floors = level.floors.flatMap(({ points, height }, index) => {
      const look = setup.floors[index];
      return look ? [{ index, points, height, liftColor: look.liftColor, bounds: boundsOf(points) }] : [];
    });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} scale Pixels a unit.
   * @param {(box: ReturnType<typeof boundsOf>) => boolean} isSeen
   */
  draw(context, scale, isSeen) {
    const { game, setup } = this.#scene;
    const seen = this.#floors.filter(({ bounds }) => isSeen(bounds));
    context.setLineDash([]);
    context.lineWidth = 1 / scale;
    context.strokeStyle = `${setup.colors.text}40`;
    for (const { index, points, height, liftColor } of seen) {
      tracePolygon(context, points);
      context.fillStyle = this.#shadeOf(liftColor ? game.floorHeight(index) : height);
      context.fill("evenodd");
      context.stroke();
    }
    context.setLineDash([6 / scale]);
    context.lineWidth = 2 / scale;
    for (const { points, liftColor } of seen) {
      if (!liftColor) continue;
      tracePolygon(context, points);
      context.strokeStyle = liftColor;
      context.stroke();
    }
  }

  /** @param {number} height */
  #shadeOf(height) {
    const { lowFloor, levelFloor, highFloor } = this.#scene.setup.colors;
    const share = Math.abs(height) / (Math.abs(height) + halfwayHeight);
    const channels = [1, 3, 5].map((at) => {
      const [level, far] = [levelFloor, height < 0 ? lowFloor : highFloor].map((color) =>
        parseInt(color.slice(at, at + 2), 16),
      );
      return Math.round(level + (far - level) * share);
    });
    return `rgb(${channels.join(" ")})`;
  }
}
