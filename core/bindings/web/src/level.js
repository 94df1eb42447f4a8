/** @import { Core } from "./core.js" */
/** @import { Level, Marker, Mover, Player, Wall, Zone, Ball, Layer } from "./types.js" */
import { lists, sizeOf } from "./core.js";
import { gameOf } from "./game.js";
import { queryOf } from "./query.js";

/**
 * Reads the fields of one item. The C API's tables decide their types, and types.d.ts repeats them.
 * @typedef {object} Fields
 * @property {<T>(key: string) => T} one
 * @property {<T>(key: string) => T[]} all
 * @property {<T>(keys: string) => T} pick An object of those single values, whose keys are parted by spaces.
 * @property {() => Level["properties"]} properties
 */

/**
 * @param {Core} core
 * @param {string | Uint8Array} text
 * @returns {Level}
 */
export function levelOf(core, text) {
  const held = core.create("carom_level_parse", ...core.putText(text));

  /**
   * @param {number} list
   * @param {number} index
   * @returns {Fields}
   */
  function fieldsAt(list, index) {
    /** @param {string} key */
    const named = (key) =>
      core.list(
        "carom_level_field",
        [held.handle, list, index, core.putText(key)[0]],
        sizeOf.value,
        (address) => core.valueAt(address),
      );
    /** @param {string} key */
    const all = (key) => named(key).map(([, value]) => /** @type {never} */ (value));
    return {
      all,
      one: (key) => all(key)[0],
      pick: (keys) =>
        /** @type {never} */ (Object.fromEntries(keys.split(" ").map((key) => [key, all(key)[0]]))),
      properties: () => /** @type {Level["properties"]} */ (new Map(named("properties"))),
    };
  }

  /** @type {unknown[][]} */
  const known = [];
  /**
   * @template T
   * @param {number} list
   * @param {(fields: Fields) => T} read
   */
  function itemsOf(list, read) {
    if (!known[list]) {
      core.call("carom_level_count", held.handle, list, core.cell);
      known[list] = Array.from({ length: core.countAt(core.cell) }, (_, index) =>
        read(fieldsAt(list, index)),
      );
    }
    return /** @type {T[]} */ (known[list]);
  }

  /** @type {Level} */
  const level = {
    get walls() {
      return itemsOf(
        lists.walls,
        (fields) =>
          /** @type {Wall} */ ({
            ...fields.pick("id from to layer oneWay bounce friction kick smooth height surface"),
            passes: fields.all("passes"),
            properties: fields.properties(),
          }),
      );
    },
    get player() {
      return itemsOf(
        lists.player,
        (fields) => /** @type {Player} */ (fields.pick("position radius speed mode jump maxSlope")),
      )[0];
    },
    get balls() {
      return itemsOf(
        lists.balls,
        (fields) => /** @type {Required<Ball>} */ (fields.pick("position velocity radius mass bounce")),
      );
    },
    get markers() {
      return itemsOf(
        lists.markers,
        (fields) =>
          /** @type {Marker} */ ({
            ...fields.pick("id name position facing layer type gives exit"),
            enemy: fields.one("enemy")
              ? {
                  radius: fields.one("enemy.radius"),
                  speed: fields.one("enemy.speed"),
                  sight: fields.one("enemy.sight"),
                  patrol: fields.all("enemy.patrol"),
                }
              : undefined,
            properties: fields.properties(),
          }),
      );
    },
    get zones() {
      return itemsOf(
        lists.zones,
        (fields) =>
          /** @type {Zone} */ ({
            ...fields.pick("id name layer type gives exit teleport restart"),
            points: fields.all("points"),
            properties: fields.properties(),
          }),
      );
    },
    get movers() {
      return itemsOf(
        lists.movers,
        (fields) =>
          /** @type {Mover} */ ({
            ...fields.pick("id name slide pivot turn seconds when wait button needs spends"),
            walls: fields.all("walls"),
          }),
      );
    },
    get layers() {
      return itemsOf(lists.layers, (fields) => /** @type {Layer} */ (fields.pick("name color visible")));
    },
    get physics() {
      return /** @type {Level["physics"]} */ (fieldsAt(lists.physics, 0).pick("gravity drag bodiesCollide"));
    },
    get properties() {
      return fieldsAt(lists.level, 0).properties();
    },
    get buttons() {
      return /** @type {string[]} */ (fieldsAt(lists.level, 0).all("buttons"));
    },
    play({ record = false } = {}) {
      // Read now, as the level may be freed before its game.
      const sources = {
        [lists.markers]: level.markers,
        [lists.zones]: level.zones,
        [lists.movers]: level.movers,
      };
      return gameOf(core, sources, core.create("carom_game_create", held.handle, Number(record)), []);
    },
    query: (filter) => queryOf(core, held.handle, filter),
    free: () => held.free(),
  };
  return level;
}
