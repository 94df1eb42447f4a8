// Walks up the step and rides the lift of stairs.carom.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { loadCarom } from "carom";

const level = (await loadCarom()).parseLevel(readFileSync(process.argv[2], "utf8"));
const game = level.play();
const heights = () => [
  game.heightOf({ kind: "player", index: 0 }),
  game.heightOf({ kind: "ball", index: 0 }),
  game.floorHeight(1),
];

assert.deepEqual([level.floors[2].ceiling, level.movers[0].floors], [200, [2]]);
assert.deepEqual(heights(), [0, 16, 16]);
while (!game.finished && game.steps < 600) game.step({ move: { x: 4, y: 0 } });
assert.deepEqual(heights(), [80, 16, 80]);
assert.throws(() => game.floorHeight(3), { code: "badArgument" });
assert.throws(() => game.heightOf({ kind: "enemy", index: 0 }), { code: "badArgument" });
console.log("passed");
