// As reportOf in verdicts_test.cpp.

import { readFileSync } from "node:fs";
import { loadCarom } from "carom";
import { loadChecks } from "carom/checks";

const [carom, checks] = await Promise.all([loadCarom(), loadChecks()]);
const digit = (/** @type {boolean | undefined} */ flag) => (flag === undefined ? "?" : Number(flag));
const spelt = (/** @type {import("carom").Vec2} */ { x, y }) => `${Math.floor(x)},${Math.floor(y)}`;

/** @param {import("carom").Report} report */
function printPlay({ jumps, shots, floors, targets }) {
  for (const { from, to, step, window, arc } of jumps)
    console.log(`jump ${spelt(from)} ${spelt(to)} ${step} ${window} ${arc.length}`);
  for (const { from, to, velocity, step, tolerance, path } of shots)
    console.log(
      `shot ${spelt(from)} ${spelt(to)} ${spelt(velocity)} ${step} ${Math.floor(1000 * tolerance)} ${path.length}`,
    );
  for (const { from, to, reach, needs } of floors)
    console.log(`floor ${spelt(from)} ${spelt(to)} ${[reach, ...needs].join("+")}`);
  for (const { position, reach, needs } of targets)
    console.log(`target ${spelt(position)} ${[reach, ...needs].join("+")}`);
}

for (const path of process.argv.slice(2)) {
  const text = readFileSync(path);
  const report = checks.check(text);
  const { sealed, finishable, softlockFree, proved, message, problems, races, solution } = report;
  console.log(`${digit(sealed)}${digit(finishable)}${digit(softlockFree)}${digit(proved)} ${message}`);
  for (const { kind, severity, position, walls, path, message } of problems)
    console.log(
      `${kind} ${digit(severity === "error")} ${Math.floor(position.x)} ${walls} ${path.length} ${message}`,
    );
  for (const { spare, position, walls, message } of races)
    console.log(`race ${Math.floor(1000 * spare)} ${Math.floor(position.x)} ${walls} ${message}`);
  printPlay(report);
  if (solution) {
    const game = carom.parseLevel(text).play();
    game.replay(solution);
    console.log(`finished ${digit(game.finished)} ${game.steps} ${game.bodies.length}`);
  }
}
