// Uses all of the package on corridor.carom.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CaromError, loadCarom } from "carom";

const carom = await loadCarom();
const text = readFileSync(process.argv[2], "utf8");
const level = carom.parseLevel("\uFEFF" + text.replaceAll("\n", "\r\n"));
/** @type {(x: number, y: number) => import("carom").Vec2} */
const at = (x, y) => ({ x, y });

const { id, to, height, passes, bounce } = level.walls[4];
assert.deepEqual(
  [level.walls.length, id, to, height, passes, bounce],
  [7, 5, at(512, 128), 32, ["sight"], 1],
);
assert.deepEqual(
  [level.markers[0].gives, level.markers[1].exit, level.zones[0].points[2]],
  ["red", true, at(272, 208)],
);
assert.deepEqual([level.movers[0].walls, level.movers[0].when, level.buttons], [[6], "touch", ["lift"]]);
assert.deepEqual(
  [level.player?.mode, level.balls[0].mass, level.physics.drag, level.layers.length],
  ["slide", 1, 200, 1],
);
assert.deepEqual(Object.fromEntries(level.properties), { author: "Zoë", par: 2, wind: 0.5, night: true });

const game = level.play({ record: true });
const start = game.copy();
const told = [];
while (!game.finished && game.steps < 600) {
  const events = game.step({ move: game.steer(at(1, 0)), buttons: ["lift"] });
  told.push(
    ...events.filter(({ kind }) => kind !== "hit").map(({ kind, body, name }) => [kind, body.kind, name]),
  );
}
assert.deepEqual(told, [
  ["take", "player", "red key"],
  ["finish", "player", "way out"],
]);
assert.deepEqual([[...game.keys], game.isTaken(level.markers[0])], [[["red", 1]], true]);
assert.deepEqual(level.markers.map(game.isShown), [false, true]);
assert.deepEqual([game.movers[1].shift, game.walls({ movingOnly: true })[0].to], [at(0, 128), at(320, 0)]);
assert.equal(game.query().cast(at(300, 64), at(40, 0)), undefined);

const other = level.play();
other.replay(game.recording());
assert.deepEqual(other.bodies, game.bodies);
game.restore(start);
assert.deepEqual([game.steps, game.keys.size, game.player?.position], [0, 0, at(64, 64)]);

const added = other.addBall({ position: at(100, 200), velocity: at(0, 0) });
other.place({ kind: "ball", index: 1 }, at(120, 200));
other.removeBall(other.bodies[1].id);
assert.deepEqual(
  [other.bodies.length, other.bodies[1].id, other.bodies[1].position],
  [2, added, at(120, 200)],
);
assert.deepEqual(
  other.walk({ position: at(64, 64), velocity: at(0, 0), radius: 8, maxSlope: 50 }).position,
  at(64, 64),
);
assert.equal(other.fly({ position: at(10, 64), velocity: at(-600, 0) }).hit?.wall, 4);

const walls = level.query();
const sight = level.query({ body: "sight", ignore: [6] });
assert.deepEqual(
  [walls.cast(at(64, 64), at(0, 256))?.t, sight.cast(at(64, 64), at(0, 256))?.t],
  [0.25, 0.75],
);
assert.equal(walls.castAll(at(64, 64), at(0, 256)).length, 2);
assert.deepEqual(
  [walls.overlapCircle(at(4, 4), 8), walls.overlapBox(at(310, 9), at(330, 99))],
  [[1, 4], [6]],
);
assert.deepEqual([walls.nearestWall(at(64, 100))?.t, walls.pushOut(at(64, 4), 8).hit?.wall], [28, 1]);
assert.deepEqual(
  [walls.findPath(at(64, 64), at(448, 64), 8).outcome, sight.findPath(at(64, 64), at(448, 64), 8).length],
  ["noWay", 384],
);

const teleporting = carom
  .parseLevel(text.replace('"name": "hole"', '"teleport": [448, 192]'))
  .query({ body: "player" });
const { points: way, jumps } = teleporting.findPath(at(160, 192), at(480, 192), 8);
assert.deepEqual(
  jumps.map((jump) => way[jump]),
  [at(448, 192)],
);

// Large enough to grow the module's memory.
const count = 200_000;
const sweeps = Float64Array.from({ length: 5 * count }, (_, index) => [64, 64, 0, 256, 0][index % 5]);
assert.deepEqual([...walls.castMany(sweeps).subarray(-6, -2)], [5, 0.25, 64, 128]);
assert.equal(walls.castManyBoxes(Float64Array.of(64, 64, 0, 100, 10, 28, 0))[1], 0.5);
assert.equal(walls.slideMany(sweeps.subarray(0, 5))[1], walls.slide(at(64, 64), at(0, 256), 0).position.y);
assert.equal(walls.bounceMany(Float64Array.of(64, 64, 0, 100, 8, 1, 1), 1)[3], -100);

/** @type {(code: string, fault: () => unknown, message?: RegExp) => void} */
const fails = (code, fault, message = /./) =>
  assert.throws(
    fault,
    (error) => error instanceof CaromError && error.code === code && message.test(error.message),
  );
await assert.rejects(loadCarom(new TextEncoder().encode("<!doctype html>")), { code: "cannotRead" });
fails("syntax", () => carom.parseLevel(text.slice(0, 200)), /cut off/);
fails("syntax", () => carom.parseLevel('{"format": carom}'));
fails("invalid", () => carom.parseLevel(text.replace('"radius": 16', '"radius": -1')), /radius/);
fails("newerVersion", () => carom.parseLevel(text.replace('"version": 2', '"version": 99')));
assert.throws(() => carom.parseLevel(text.replace('"drag": 200', `"drag": 1e999`)), CaromError);
assert.throws(() => carom.parseLevel(`{"x": ${"[".repeat(100_000)}`), CaromError);
fails("badArgument", () => game.step({ move: at(NaN, 0) }));
fails("badArgument", () => walls.castMany(new Float64Array(4)));
fails("badArgument", () => game.removeBall(1));
fails("differs", () => {
  for (let step = 0; step < 60; ++step) game.step({ move: at(-4, 0) });
  carom.parseLevel(text.replace('"to": [0, 0]', '"to": [20, 0]')).play().replay(game.recording());
});
level.free();
assert.equal(other.step().length, 0);
other.free();
fails("badHandle", () => other.step());
console.log("passed");
