// Plays vault.carom, and looks at what its rules do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { loadCarom } from "carom";

const level = (await loadCarom()).parseLevel(readFileSync(process.argv[2]));
/** @type {(x: number, y: number) => import("carom").Vec2} */
const at = (x, y) => ({ x, y });
const [gate] = level.movers;
const prize = level.markers[3];

assert.deepEqual([level.par, [...level.rules[0].if], level.rules[0].then[0].do], [2, [["shots", 3]], "lose"]);

const game = level.play();
const walls = game.query();
const isGateMet = () => walls.cast(at(300, 10), at(40, 0)) !== undefined;
assert.deepEqual(
  [game.health, game.checkpoint, game.isShown(prize), isGateMet()],
  [2, at(50, 64), false, true],
);

const told = [];
while (!game.finished && game.steps < 600) {
  for (const { kind, source, name, rule } of game.step({ move: at(4, 0) })) {
    if (kind === "rule") told.push(`${name}: ${level.rulesOf(source)[rule ?? -1].then[0].do}`);
    if (kind === "die") assert.deepEqual([game.health, game.player?.position], [2, game.checkpoint]);
  }
  assert.equal(isGateMet(), game.isShown(gate));
  assert.equal(game.walls({ shownOnly: true }).length, game.isShown(gate) ? 7 : 6);
}
assert.deepEqual(told.slice(0, 7), [
  "first: add",
  "second: add",
  "second: show",
  "flag: checkpoint",
  "plate: hide",
  "spikes: hurt",
  "trap: hurt",
]);
assert.deepEqual([game.finished, game.lost, game.health, game.checkpoint], [true, false, 1, at(200, 64)]);
assert.deepEqual(
  [game.isShown(prize), game.positionOf(prize), game.pointsOf(level.zones[5])[0]],
  [true, at(150, 200), at(130, 210)],
);

const golf = level.play();
for (const speed of [1, 1, 1]) golf.step({ shot: { ball: 0, velocity: at(speed, 0) } });
assert.deepEqual(
  [golf.lost, golf.finished, [...golf.counters], golf.keys.size],
  [true, false, [["shots", 3]], 0],
);
const pool = level.play();
pool.step({ shot: { ball: 0, velocity: at(300, 0) } });
while (pool.bodies[1].inPlay && pool.steps < 60) pool.step();
assert.deepEqual([pool.bodies[1].inPlay, pool.player?.size, pool.player?.corner], [false, at(32, 32), 16]);
console.log("passed");
