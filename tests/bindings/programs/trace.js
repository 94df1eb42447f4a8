// As traceOf in same_bits_test.cpp.

import { readFileSync } from "node:fs";
import { loadCarom } from "carom";

const { eventKinds } = await import(String(new URL("node_modules/carom/src/tables.js", import.meta.url)));
const carom = await loadCarom();

for (const path of process.argv.slice(2)) {
  const level = carom.parseLevel(readFileSync(path));
  const game = level.play({ record: true });
  const saved = game.copy();
  const walls = level.query();
  for (let step = 0; step < 240; ++step) {
    if (step === 70) saved.restore(game);
    if (step === 100) game.restore(saved);
    if (step === 180) game.replay(game.recording());
    const turn = Math.floor(step / 20);
    /** @param {number} size */
    const way = (size) => ({ x: (((turn * 7) % 5) - 2) * size, y: (((turn * 3) % 5) - 2) * size });
    const events = game.step({
      move: game.steer(way(1)),
      buttons: [...(step % 60 < 30 ? ["go", "jump"] : []), ...(step % 45 === 20 ? ["dash"] : [])],
      shot: step % 50 === 10 && level.balls.length > 0 ? { ball: 0, velocity: way(150) } : undefined,
    });
    const places = game.bodies.map((body) => body.position);
    const box = { size: { x: 6, y: 10 }, corner: 1 };
    const stride = game.walk({ position: places[0], velocity: way(200), box, maxSlope: 50, step: 4 });
    const numbers = [
      ...events.flatMap(({ kind, t, normal, point, rule = -1 }) => [
        eventKinds.indexOf(kind),
        t,
        normal.x,
        point.y,
        rule,
      ]),
      ...places.flatMap(({ x, y }) => [x, y]),
      ...game.movers.map((mover) => mover.progress),
      ...["score", "shots"].map((name) => game.counters.get(name) ?? 0),
      ...[game.health, game.checkpoint?.x, game.player?.size.y].filter((number) => number !== undefined),
      ...level.markers.map((marker) => (game.isShown(marker) ? game.positionOf(marker).x : -1)),
      ...level.zones.map((zone) => (game.isShown(zone) ? game.pointsOf(zone)[1].y : -1)),
      game.walls({ shownOnly: true }).length,
      stride.position.x,
      stride.position.y,
      walls.castBox(places[0], way(300), box)?.t ?? 1,
      walls.castBoxAll(places[0], way(300), box).length,
      walls.cast(places[0], way(300), 3)?.t ?? 1,
      walls.slide(places[0], way(300), 3).position.x,
      walls.bounce({ position: places[0], velocity: way(900), radius: 3 }, 0.5).position.y,
    ];
    if (step % 60 === 0) numbers.push(walls.findPath(places[0], places[places.length - 1], 3).length);
    const words = new BigUint64Array(new Float64Array(numbers).buffer);
    console.log(Array.from(words, (word) => word.toString(16) + " ").join(""));
  }
}
