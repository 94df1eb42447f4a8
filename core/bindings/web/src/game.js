/** @import { Core } from "./core.js" */
/** @import { Body, BodyName, Game, GameEvent, Marker, Mover, Zone } from "./types.js" */
import { CaromError, numbersOfBall, sizeOf } from "./core.js";
import { queryOf } from "./query.js";
import { eventKinds, lists } from "./tables.js";

/** @type {WeakMap<Game, {core: Core, handle: bigint}>} */
const handlesOfGames = new WeakMap();
/** @type {WeakMap<object, [number, number]>} The list and index of each marker and zone that a game has. */
const placesOfSources = new WeakMap();

/**
 * @param {Game} game
 * @param {Core} core
 */
export function handleOfGame(game, core) {
  const known = handlesOfGames.get(game);
  if (known?.core !== core) throw new CaromError("badArgument", "The saved game is of another level.");
  return known.handle;
}

/**
 * @param {number} body As carom.h numbers them.
 * @returns {BodyName}
 */
function nameOfBody(body) {
  if (body >= 0) return { kind: "ball", index: body };
  return body === -1 ? { kind: "player", index: 0 } : { kind: "enemy", index: -2 - body };
}

/**
 * @param {Core} core
 * @param {Record<number, readonly (Marker | Zone | Mover)[]>} sources By their carom_list.
 * @param {ReturnType<Core["create"]>} owned
 * @param {readonly string[]} buttons Those that the core takes for owned.
 * @returns {Game}
 */
export function gameOf(core, sources, owned, buttons) {
  /**
   * @param {number} address
   * @returns {GameEvent}
   */
  function eventAt(address) {
    const source = sources[core.countAt(address + 12)]?.[core.countAt(address + 16)];
    return {
      kind: eventKinds[core.countAt(address)],
      body: nameOfBody(core.view.getInt32(address + 4, true)),
      other: nameOfBody(core.view.getInt32(address + 8, true)),
      id: core.idAt(address + 24),
      source,
      name: source?.name ?? "",
      ...core.hitAt(address + 32),
    };
  }

  /**
   * @param {number} address
   * @returns {Body}
   */
  function bodyAt(address) {
    const flags = core.countAt(address + 4);
    return {
      ...nameOfBody(core.view.getInt32(address, true)),
      id: core.idAt(address + 8),
      position: core.pointAt(address + 16),
      velocity: core.pointAt(address + 32),
      radius: core.numberAt(address + 48),
      grounded: (flags & 16) !== 0,
      chasing: (flags & 32) !== 0,
    };
  }

  /** @param {readonly string[]} wanted */
  function hold(wanted) {
    for (const button of [...buttons, ...wanted]) {
      const isWanted = wanted.includes(button);
      if (isWanted !== buttons.includes(button))
        core.call("carom_game_hold", owned.handle, core.putText(button)[0], Number(isWanted));
    }
    buttons = [...wanted];
  }

  /**
   * @param {string} name
   * @param {Marker | Zone} source
   */
  function ask(name, source) {
    if (!placesOfSources.has(source)) {
      for (const list of [lists.markers.number, lists.zones.number])
        sources[list].forEach((each, index) => placesOfSources.set(each, [list, index]));
    }
    const [list, index] = placesOfSources.get(source) ?? [0, 0];
    core.call(name, owned.handle, sources[list]?.[index] === source ? list : 0, index, core.cell);
    return core.countAt(core.cell) !== 0;
  }

  /** @type {Game} */
  const game = {
    steer({ x, y }) {
      core.call("carom_game_steer", owned.handle, x, y, core.cell);
      return core.pointAt(core.cell);
    },
    step({ move = { x: 0, y: 0 }, buttons = [], shot } = {}) {
      hold(buttons);
      if (shot) core.call("carom_game_shoot", owned.handle, shot.ball, shot.velocity.x, shot.velocity.y);
      core.call("carom_game_step", owned.handle, move.x, move.y);
      return core.list("carom_game_events", [owned.handle], sizeOf.event, eventAt);
    },
    get steps() {
      core.call("carom_game_standing", owned.handle, core.cell);
      return core.idAt(core.cell);
    },
    get finished() {
      core.call("carom_game_standing", owned.handle, core.cell);
      return (core.countAt(core.cell + 8) & 64) !== 0;
    },
    get bodies() {
      return core.list("carom_game_bodies", [owned.handle], sizeOf.body, bodyAt);
    },
    get player() {
      const address = core.reserve("output", sizeOf.body);
      core.call("carom_game_bodies", owned.handle, address, 1, core.cell);
      const first = core.countAt(core.cell) > 0 ? bodyAt(address) : undefined;
      return first?.kind === "player" ? first : undefined;
    },
    get keys() {
      const keys = core.list("carom_game_keys", [owned.handle], sizeOf.value, (address) =>
        core.valueAt(address),
      );
      return /** @type {Map<string, number>} */ (new Map(keys));
    },
    get movers() {
      return core.list("carom_game_movers", [owned.handle], sizeOf.mover, (address) => ({
        progress: core.numberAt(address),
        pivot: core.pointAt(address + 8),
        shift: core.pointAt(address + 24),
        heading: core.pointAt(address + 40),
      }));
    },
    walls: ({ movingOnly = false } = {}) =>
      core.list("carom_game_walls", [owned.handle, Number(movingOnly)], sizeOf.segment, (address) => ({
        wall: core.idAt(address),
        from: core.pointAt(address + 8),
        to: core.pointAt(address + 24),
      })),
    isTaken: (source) => ask("carom_game_is_taken", source),
    isShown: (source) => ask("carom_game_is_shown", source),
    copy: () => gameOf(core, sources, core.create("carom_game_copy", owned.handle), buttons),
    restore: (saved) => core.call("carom_game_restore", owned.handle, handleOfGame(saved, core)),
    recording() {
      core.call("carom_game_recording", owned.handle, core.cell, core.cell + 4);
      return core.textAt(core.countAt(core.cell), core.countAt(core.cell + 4));
    },
    replay: (recording) => core.call("carom_game_replay", owned.handle, ...core.putText(recording)),
    addBall(ball) {
      core.call("carom_game_add_ball", owned.handle, core.putNumbers(numbersOfBall(ball)), core.cell);
      return core.idAt(core.cell);
    },
    removeBall: (id) => core.call("carom_game_remove_ball", owned.handle, BigInt(id)),
    place: ({ kind, index }, { x, y }) =>
      core.call("carom_game_place", owned.handle, { ball: index, player: -1, enemy: -2 - index }[kind], x, y),
    walk({ position, velocity, radius, maxSlope, drops = false }) {
      const address = core.putNumbers([position.x, position.y, velocity.x, velocity.y, radius, maxSlope, 0]);
      core.view.setInt32(address + 48, Number(drops), true);
      return core.move("carom_game_walk", owned.handle, address);
    },
    fly: (ball) => core.move("carom_game_fly", owned.handle, core.putNumbers(numbersOfBall(ball))),
    query: (filter) => queryOf(core, owned.handle, filter),
    free: () => owned.free(),
  };
  handlesOfGames.set(game, { core, handle: owned.handle });
  return game;
}
