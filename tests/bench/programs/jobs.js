// The jobs of interfaces.cpp, through the npm package. Prints each one's milliseconds and result.

import { readFileSync } from "node:fs";
import { loadCarom } from "carom";
import { loadChecks } from "carom/checks";

const text = readFileSync(process.argv[2] ?? "", "utf8");
const carom = await loadCarom();
const { check } = await loadChecks();

/** @param {(run: number) => number} job */
function time(job) {
  let best = Infinity;
  let result = 0;
  for (let run = 0; run < 3; ++run) {
    const start = performance.now();
    result = job(run);
    best = Math.min(best, performance.now() - start);
  }
  console.log(best, result);
}

/**
 * @param {number} times
 * @param {(index: number) => number} work
 */
function sum(times, work) {
  let total = 0;
  for (let index = 0; index < times; ++index) total += work(index);
  return total;
}

/** @type {import("carom").Level[]} */
const levels = [];
time(() => Number(levels.push(carom.parseLevel(text)) > 0));
time((run) => levels[run].walls.length);

const level = levels[0];
const game = level.play();
time(() => sum(100, () => game.step().length + game.bodies.length));
time(() =>
  sum(100, () => {
    const saved = game.copy();
    game.restore(saved);
    saved.free();
    return 1;
  }),
);

const query = level.query({ body: "player" });
const casts = Array.from({ length: 20000 }, (_, index) => level.balls[index % level.balls.length]);
time(() =>
  sum(casts.length, (index) => (query.cast(casts[index].position, casts[index].velocity, 8) ? 1 : 0)),
);
const sweeps = new Float64Array(
  casts.flatMap(({ position, velocity }) => [position.x, position.y, velocity.x, velocity.y, 8]),
);
const hits = new Float64Array(6 * casts.length);
time(() => {
  query.castMany(sweeps, hits);
  return sum(casts.length, (index) => (hits[6 * index] ? 1 : 0));
});
const open = level.query({ ignore: level.movers.flatMap((door) => door.walls) });
time(() =>
  sum(50, (index) => open.findPath(casts[index].position, casts[index + 1].position, 8).points.length),
);
time(() => Number(check(text).finishable));
