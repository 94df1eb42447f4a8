/** @import { Carom } from "./types.js" */
import { campaignOf } from "./campaign.js";
import { Core } from "./core.js";
import { levelOf } from "./level.js";

/**
 * @param {BufferSource} wasm
 * @returns {Promise<Carom>}
 */
export async function caromFrom(wasm) {
  const core = await Core.start(wasm);
  return {
    parseLevel: (text) => levelOf(core, text),
    parseCampaign: (text, read) => campaignOf(core, text, read),
  };
}
