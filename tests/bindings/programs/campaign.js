// As Campaigns.cs: walks to the right through a campaign, and then plays its solution.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadCarom } from "carom";
import { loadChecks } from "carom/checks";

const [carom, checks] = await Promise.all([loadCarom(), loadChecks()]);
const [file = ""] = process.argv.slice(2);
const read = (/** @type {string} */ path) => readFileSync(join(dirname(file), path));
const campaign = carom.parseCampaign(readFileSync(file), read);
const game = campaign.play();
for (let step = 1; step <= 40; ++step) {
  for (const event of game.step({ move: { x: 4, y: 0 } }))
    if (event.kind === "travel") console.log(`travel ${step}`);
}
console.log(
  `${campaign.levels[game.levelIndex]?.name} ${game.level.markers.length} ${game.player?.position.x}`,
);

const { levels, problems, solution } = checks.checkCampaign(readFileSync(file), read);
for (const { name, stage, needs } of levels) console.log(`${name} ${stage} ${needs}`);
for (const { kind, level } of problems) console.log(`${kind} ${level}`);
game.replay(solution ?? "");
console.log(`${Number(game.finished)} ${game.scoreCard.map(({ level }) => level)}`);
