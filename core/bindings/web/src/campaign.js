/** @import { Core } from "./core.js" */
/** @import { Campaign, CampaignLevel, LevelReader } from "./types.js" */
import { gameOf } from "./game.js";
import { handleOfLevel, levelOf, sourcesOf } from "./level.js";

/** CAROM_CAMPAIGN. */
const campaignItself = -1;

/**
 * Calls `give` for each level, which returns its handle, or nothing if it has none.
 * @param {Core} core
 * @param {string | Uint8Array} text
 * @param {(entry: Omit<CampaignLevel, "level" | "fault">, index: number) => bigint | undefined} give
 */
export function parsedCampaign(core, text, give) {
  const owned = core.create("carom_campaign_parse", ...core.putText(text));
  const { start, levels } = /** @type {{start: string, levels: string[]}} */ (
    core.record("carom_campaign_field", [owned.handle, campaignItself], { start: "one", levels: "list" })
  );
  levels.forEach((_, index) => {
    const entry = core.record("carom_campaign_field", [owned.handle, index], {
      name: "one",
      path: "one",
      position: "optional",
    });
    const level = give(/** @type {CampaignLevel} */ (entry), index);
    if (level !== undefined) core.call("carom_campaign_set_level", owned.handle, index, level);
  });
  return { owned, start };
}

/**
 * @param {Core} core
 * @param {string | Uint8Array} text
 * @param {LevelReader} read
 * @returns {Campaign}
 */
export function campaignOf(core, text, read) {
  /** @type {CampaignLevel[]} */
  const levels = [];
  const { owned, start } = parsedCampaign(core, text, (entry, index) => {
    try {
      const level = levelOf(core, read(entry.path, index));
      levels.push({ ...entry, level, fault: undefined });
      return handleOfLevel(level);
    } catch (fault) {
      levels.push({ ...entry, level: undefined, fault });
      return undefined;
    }
  });
  return {
    start,
    levels,
    play({ record = false } = {}) {
      const first = levels.find(({ name }) => name === start);
      if (!first?.level) throw first?.fault;
      const sources = levels.map(({ level }) => level && sourcesOf(level));
      return gameOf(core, sources, core.create("carom_game_create", owned.handle, Number(record)), []);
    },
    free() {
      levels.forEach(({ level }) => level?.free());
      owned.free();
    },
  };
}
