/** @import { Core } from "./core.js" */
/** @import { Sources } from "./game.js" */
/** @import { Level, LevelLists } from "./types.js" */
import { gameOf } from "./game.js";
import { queryOf } from "./query.js";
import { fieldsOfRule, lists } from "./tables.js";

/** CAROM_LEVEL. */
const levelItself = 1;

/** @type {WeakMap<Level, {handle: bigint}>} */
const handlesOfLevels = new WeakMap();

/** @param {Level} level */
export function handleOfLevel(level) {
  return handlesOfLevels.get(level)?.handle;
}

/**
 * They are read now, as the level may be freed before its game.
 * @param {Level} level
 * @returns {Sources}
 */
export function sourcesOf(level) {
  const things = {
    [lists.markers.number]: level.markers,
    [lists.zones.number]: level.zones,
    [lists.movers.number]: level.movers,
  };
  return { level, things };
}

/**
 * @param {Core} core
 * @param {string | Uint8Array} text
 * @returns {Level}
 */
export function levelOf(core, text) {
  const owned = core.create("carom_level_parse", ...core.putText(text));
  /** @type {Pick<Level, "properties" | "buttons" | "rules" | "par"> | undefined} */
  let knownFields;
  const ownFields = () =>
    (knownFields ??= /** @type {NonNullable<typeof knownFields>} */ (
      core.record("carom_level_field", [owned.handle, levelItself, 0], {
        properties: "map",
        buttons: "list",
        rules: [fieldsOfRule],
        par: "one",
      })
    ));

  /** @param {typeof lists.walls} list */
  function read({ number, arity, fields }) {
    core.call("carom_level_count", owned.handle, number, core.cell);
    const items = Array.from({ length: core.countAt(core.cell) }, (_, index) =>
      core.record("carom_level_field", [owned.handle, number, index], fields),
    );
    return arity === "list" ? items : items[0];
  }

  /** @type {Omit<Level, keyof LevelLists>} */
  const withoutLists = {
    get properties() {
      return ownFields().properties;
    },
    get buttons() {
      return ownFields().buttons;
    },
    get rules() {
      return ownFields().rules;
    },
    get par() {
      return ownFields().par;
    },
    rulesOf(source) {
      if (!source) return level.rules;
      const type = "type" in source ? level.types.find(({ name }) => name === source.type) : undefined;
      return [...(type?.rules ?? []), ...source.rules];
    },
    play({ record = false } = {}) {
      const sources = [sourcesOf(level)];
      return gameOf(core, sources, core.create("carom_game_create", owned.handle, Number(record)), []);
    },
    query: (filter) => queryOf(core, owned.handle, filter),
    free: () => owned.free(),
  };
  const level = /** @type {Level} */ (withoutLists);
  for (const [key, list] of Object.entries(lists)) {
    /** @type {unknown} */
    let known;
    Object.defineProperty(level, key, { enumerable: true, get: () => (known ??= read(list)) });
  }
  handlesOfLevels.set(level, owned);
  return level;
}
