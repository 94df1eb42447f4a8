/** @import { Core } from "./core.js" */
/** @import { Box, Filter, Hit, Path, Query, Vec2 } from "./types.js" */
import { CaromError, numbersOfBall, numbersOfBox, sizeOf } from "./core.js";

/** @type {Path["outcome"][]} */
const pathOutcomes = ["found", "noWay", "startInWall", "goalInWall", "tooFar", "invalid", "goalInZone"];

/**
 * @param {Core} core
 * @param {bigint} source A level or a game.
 * @param {Filter} filter
 * @returns {Query}
 */
export function queryOf(core, source, { body = "", ignore = [] } = {}) {
  const ids = core.reserve("output", sizeOf.id * ignore.length);
  ignore.forEach((id, index) => core.view.setBigUint64(ids + sizeOf.id * index, BigInt(id), true));
  const owned = core.create("carom_query_create", source, core.putText(body)[0], ids, ignore.length);

  /** @type {(start: Vec2, move: Vec2, radius: number) => number} */
  const putSweep = (start, move, radius) => core.putNumbers([start.x, start.y, move.x, move.y, radius]);

  /** @type {(start: Vec2, move: Vec2, box: Box) => number} */
  const putBoxSweep = (start, move, box) =>
    core.putNumbers([start.x, start.y, move.x, move.y, ...numbersOfBox(box)]);

  /** @type {(name: string, sweep: number) => Hit[]} */
  const allHits = (name, sweep) =>
    core.list(name, [owned.handle, sweep], sizeOf.hit, (address) => core.hitAt(address));

  /** @type {(name: string, ...numbers: number[]) => number[]} */
  const overlap = (name, ...numbers) =>
    core.list(name, [owned.handle, ...numbers], sizeOf.id, (address) => core.idAt(address));

  /**
   * @param {string} name
   * @param {Float64Array} inputs
   * @param {number} inputLength Numbers in each.
   * @param {number[]} more Arguments after the count.
   * @param {"hit" | "motion"} kind
   * @param {Float64Array | undefined} given
   */
  function batch(name, inputs, inputLength, more, kind, given) {
    const count = inputs.length / inputLength;
    const length = sizeOf[kind] / 8;
    if (!Number.isInteger(count) || (given && given.length < count * length))
      throw new CaromError("badArgument", `Each input is ${inputLength} numbers, and each result ${length}.`);
    const results = given ?? new Float64Array(count * length);
    const address = core.reserve("output", count * sizeOf[kind]);
    core.call(name, owned.handle, core.putNumbers(inputs), count, ...more, address);
    results.set(new Float64Array(core.view.buffer, address, count * length));
    // A wall's id and the flags are whole numbers there.
    for (const place of kind === "hit" ? [0] : [4, 10]) {
      for (let index = place; index < count * length; index += length)
        results[index] = core.idAt(address + 8 * index);
    }
    return results;
  }

  return {
    cast(start, move, radius = 0) {
      core.call("carom_cast", owned.handle, putSweep(start, move, radius), 1, core.cell);
      return core.wallHitAt(core.cell);
    },
    castAll: (start, move, radius = 0) => allHits("carom_cast_all", putSweep(start, move, radius)),
    castBox(start, move, box) {
      core.call("carom_cast_boxes", owned.handle, putBoxSweep(start, move, box), 1, core.cell);
      return core.wallHitAt(core.cell);
    },
    castBoxAll: (start, move, box) => allHits("carom_cast_box_all", putBoxSweep(start, move, box)),
    overlapCircle: ({ x, y }, radius) => overlap("carom_overlap_circle", x, y, radius),
    overlapBox: (corner, opposite) =>
      overlap("carom_overlap_box", corner.x, corner.y, opposite.x, opposite.y),
    nearestWall({ x, y }, within = Infinity) {
      core.call("carom_nearest_wall", owned.handle, x, y, within, core.cell);
      return core.wallHitAt(core.cell);
    },
    slide: (position, move, radius) =>
      core.move("carom_slide", owned.handle, putSweep(position, move, radius), 1),
    pushOut: (position, radius) =>
      core.move("carom_push_out", owned.handle, putSweep(position, { x: 0, y: 0 }, radius), 1),
    bounce: (ball, seconds) =>
      core.move("carom_bounce", owned.handle, core.putNumbers(numbersOfBall(ball)), 1, seconds),
    findPath(start, goal, radius) {
      const words = [owned.handle, start.x, start.y, goal.x, goal.y, radius];
      const points = core.list("carom_find_path", words, sizeOf.point, (address) => core.pointAt(address), 4);
      return {
        outcome: pathOutcomes[core.countAt(core.cell)] ?? "noWay",
        points,
        length: core.numberAt(core.cell + 8),
        wall: core.idAt(core.cell + 16),
        jumps: core.list("carom_path_jumps", [owned.handle], sizeOf.int, (address) => core.countAt(address)),
      };
    },
    castMany: (sweeps, results) => batch("carom_cast", sweeps, 5, [], "hit", results),
    castManyBoxes: (sweeps, results) => batch("carom_cast_boxes", sweeps, 7, [], "hit", results),
    slideMany: (sweeps, results) => batch("carom_slide", sweeps, 5, [], "motion", results),
    bounceMany: (balls, seconds, results) => batch("carom_bounce", balls, 7, [seconds], "motion", results),
    free: () => owned.free(),
  };
}
