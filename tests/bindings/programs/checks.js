// As reportOf in verdicts_test.cpp.

import { readFileSync } from "node:fs";
import { loadCarom } from "carom";
import { loadChecks } from "carom/checks";

const [carom, checks] = await Promise.all([loadCarom(), loadChecks()]);
const digit = (/** @type {boolean | undefined} */ flag) => (flag === undefined ? "?" : Number(flag));

for (const path of process.argv.slice(2)) {
  const text = readFileSync(path);
  const { sealed, finishable, softlockFree, proved, message, problems, races, solution } = checks.check(text);
  console.log(`${digit(sealed)}${digit(finishable)}${digit(softlockFree)}${digit(proved)} ${message}`);
  for (const { kind, severity, position, walls, path, message } of problems)
    console.log(
      `${kind} ${digit(severity === "error")} ${Math.floor(position.x)} ${walls} ${path.length} ${message}`,
    );
  for (const { spare, position, walls, message } of races)
    console.log(`race ${Math.floor(1000 * spare)} ${Math.floor(position.x)} ${walls} ${message}`);
  if (solution) {
    const game = carom.parseLevel(text).play();
    game.replay(solution);
    console.log(`finished ${digit(game.finished)} ${game.steps} ${game.bodies.length}`);
  }
}
