/** @import { Scene } from "./scene.js" */
import { boundsOf, tracePolygon } from "./scene.js";

/** The share of white in the highest floor's shade, and of black in the lowest's, if they are this far from 0. */
const palest = 0.36;
const darkest = 0.6;
/** Units. Heights that differ by less do not use all of the shades. */
const leastSpread = 96;

/** The floors on the plan: the higher, the paler. A lift has an outline in its colour. */
export class PlanFloors {
  #scene;
  #floors;
  #highest = leastSpread;
  #lowest = -leastSpread;

  /** @param {Scene} scene */
  constructor(scene) {
    const { level, setup } = scene;
    this.#scene = scene;
    this.#floors = level.floors.flatMap(({ points, height }, index) => {
      const look = setup.floors[index];
      return look ? [{ index, points, height, liftColor: look.liftColor, bounds: boundsOf(points) }] : [];
    });
    for (const { height } of this.#floors) {
      this.#highest = Math.max(this.#highest, height);
      this.#lowest = Math.min(this.#lowest, height);
    }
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
    const share = Math.min(height / (height > 0 ? this.#highest : this.#lowest), 1.5);
    const channels = [1, 3, 5].map((at) => parseInt(this.#scene.setup.colors.floor.slice(at, at + 2), 16));
    const shaded = channels.map((own) => own + share * (height > 0 ? palest * (255 - own) : -darkest * own));
    return `rgb(${shaded.join(" ")})`;
  }
}
