// Plays level.carom, which lies beside the page. An enemy sends the player back to the last key that it took.

import { loadCarom } from "carom";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

const carom = await loadCarom();
const level = carom.parseLevel(await (await fetch("level.carom")).text());
const game = level.play();
const checkpoint = game.copy();

/** @type {Record<string, number>} */
const keys = { ArrowLeft: 0, ArrowRight: 0, ArrowUp: 0, ArrowDown: 0 };
addEventListener("keydown", ({ key }) => (keys[key] = 1));
addEventListener("keyup", ({ key }) => (keys[key] = 0));
status.textContent = "Find the way out, with the arrow keys.";

function step() {
  const move = game.steer({ x: keys.ArrowRight - keys.ArrowLeft, y: keys.ArrowDown - keys.ArrowUp });
  for (const { kind } of game.step({ move })) {
    if (kind === "take") checkpoint.restore(game);
    if (kind === "catch" || kind === "lose") game.restore(checkpoint);
    if (kind === "finish") status.textContent = `You are out, in ${(game.steps / 60).toFixed(1)} s.`;
  }
}

/**
 * @param {import("carom").Vec2} centre
 * @param {number} radius
 * @param {string} color
 */
function drawDisc({ x, y }, radius, color) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

function draw() {
  const { x, y } = game.player?.position ?? { x: 0, y: 0 };
  context.reset();
  context.translate(canvas.width / 2 - x, canvas.height / 2 - y);
  for (const { from, to } of game.walls({ shownOnly: true })) {
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.strokeStyle = "white";
  context.stroke();
  for (const marker of level.markers) {
    if (game.isShown(marker)) drawDisc(game.positionOf(marker), 8, marker.exit ? "lime" : "gold");
  }
  for (const { kind, position, radius } of game.bodies.filter((body) => body.inPlay))
    drawDisc(position, radius, kind === "enemy" ? "tomato" : "skyblue");
}

// The game runs at 60 steps a second, whatever the screen's rate.
let played = performance.now();
requestAnimationFrame(function frame(now) {
  for (played = Math.max(played, now - 100); played < now && !game.finished; played += 1000 / 60) step();
  draw();
  requestAnimationFrame(frame);
});
