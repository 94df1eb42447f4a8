/** @import { Core } from "./core.js" */
/** @import { Body, BodyName, Game, GameEvent, Level, Marker, Mover, Zone } from "./types.js" */
import { CaromError, numbersOfBall, numbersOfBox, sizeOf } from "./core.js";
import { queryOf } from "./query.js";
import { eventKinds } from "./tables.js";

/**
 * @typedef {object} Sources
 * @property {Level} level
 * @property {Record<number, readonly (Marker | Zone | Mover)[]>} things By their carom_list.
 */

/** @type {WeakMap<Game, {core: Core, handle: bigint}>} */
const handlesOfGames = new WeakMap();
/** @type {WeakMap<object, [number, number]>} The list and index of each marker, zone and mover that a game has. */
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

/** @param {BodyName} body */
function numberOfBody({ kind, index }) {
  return { ball: index, player: -1, enemy: -2 - index }[kind];
}

/**
 * @param {Core} core
 * @param {readonly (Sources | undefined)[]} sources By level.
 * @param {ReturnType<Core["create"]>} owned
 * @param {readonly string[]} buttons Those that the core takes for owned.
 * @returns {Game}
 */
export function gameOf(core, sources, owned, buttons) {
  function levelIndex() {
    if (sources.length === 1) return 0;
    core.call("carom_game_level", owned.handle, core.cell);
    return core.countAt(core.cell);
  }
  const here = () => /** @type {Sources} */ (sources[levelIndex()]);

  /**
   * @param {number} address
   * @returns {GameEvent}
   */
  function eventAt(address) {
    const things = sources[core.countAt(address + 20)]?.things;
    const source = things?.[core.countAt(address + 12)]?.[core.countAt(address + 16)];
    const hit = core.hitAt(address + 32);
    return {
      kind: eventKinds[core.countAt(address)],
      body: nameOfBody(core.view.getInt32(address + 4, true)),
      other: nameOfBody(core.view.getInt32(address + 8, true)),
      id: core.idAt(address + 24),
      source,
      name: source?.name ?? "",
      rule: undefined,
      wall: hit.wall,
      t: hit.t,
      point: hit.point,
      normal: hit.normal,
    };
  }

  function events() {
    const all = core.list("carom_game_events", [owned.handle], sizeOf.event, eventAt);
    if (all.length === 0) return all;
    const rules = core.list("carom_game_event_rules", [owned.handle], sizeOf.int, (address) =>
      core.view.getInt32(address, true),
    );
    rules.forEach((rule, index) => (all[index].rule = rule < 0 ? undefined : rule));
    return all;
  }

  /** @returns {number} The address of its carom_body, or 0. */
  function firstBodyIfPlayer() {
    const address = core.reserve("output", sizeOf.body);
    core.call("carom_game_bodies", owned.handle, address, 1, core.cell);
    return core.countAt(core.cell) > 0 && core.view.getInt32(address, true) === -1 ? address : 0;
  }

  /** Its carom_player. */
  function playerState() {
    if (!firstBodyIfPlayer()) return undefined;
    core.call("carom_game_player", owned.handle, core.cell);
    return {
      box: { size: core.pointAt(core.cell), corner: core.numberAt(core.cell + 16) },
      health: core.numberAt(core.cell + 24),
      checkpoint: core.pointAt(core.cell + 32),
    };
  }
  /** @type {ReturnType<typeof playerState>[]} By level. */
  const characters = [];
  const playerBox = () => (characters[levelIndex()] ??= playerState())?.box;

  /**
   * @param {number} address
   * @param {{size: {x: number, y: number}, corner: number} | undefined} ownBox The player's.
   * @returns {Body}
   */
  function bodyAt(address, ownBox) {
    const name = nameOfBody(core.view.getInt32(address, true));
    const flags = core.countAt(address + 4);
    const radius = core.numberAt(address + 48);
    const box = name.kind === "player" ? ownBox : undefined;
    return {
      kind: name.kind,
      index: name.index,
      id: core.idAt(address + 8),
      position: core.pointAt(address + 16),
      velocity: core.pointAt(address + 32),
      radius,
      size: box ? { ...box.size } : { x: 2 * radius, y: 2 * radius },
      corner: box ? box.corner : radius,
      grounded: (flags & 16) !== 0,
      chasing: (flags & 32) !== 0,
      inPlay: (flags & 256) === 0,
      climbing: (flags & 512) !== 0,
      dashing: (flags & 1024) !== 0,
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
   * @param {Marker | Zone | Mover} source
   * @returns {[bigint, number, number]} The game's handle, and the thing's list and index.
   */
  function wordsFor(source) {
    const lists = here().things;
    if (!placesOfSources.has(source)) {
      for (const [list, things] of Object.entries(lists))
        things.forEach((each, index) => placesOfSources.set(each, [Number(list), index]));
    }
    const [list, index] = placesOfSources.get(source) ?? [0, 0];
    return [owned.handle, lists[list]?.[index] === source ? list : 0, index];
  }

  /**
   * @param {string} name
   * @param {Marker | Zone | Mover} source
   */
  function ask(name, source) {
    core.call(name, ...wordsFor(source), core.cell);
    return core.countAt(core.cell) !== 0;
  }

  /** @param {Marker | Zone} source */
  function pointsOf(source) {
    return core.list("carom_game_points", wordsFor(source), sizeOf.point, (address) => core.pointAt(address));
  }

  /** @param {number} flag Of carom_standing. */
  function hasFlag(flag) {
    core.call("carom_game_standing", owned.handle, core.cell);
    return (core.countAt(core.cell + 8) & flag) !== 0;
  }

  /** @param {string} name */
  function counts(name) {
    const all = core.list(name, [owned.handle], sizeOf.value, (address) => core.valueAt(address));
    return /** @type {Map<string, number>} */ (new Map(all));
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
      return events();
    },
    get steps() {
      core.call("carom_game_standing", owned.handle, core.cell);
      return core.idAt(core.cell);
    },
    get level() {
      return here().level;
    },
    get levelIndex() {
      return levelIndex();
    },
    get scoreCard() {
      return core.list("carom_game_score_card", [owned.handle], sizeOf.score, (address) => ({
        level: core.countAt(address),
        shots: core.idAt(address + 8),
        par: core.idAt(address + 16),
      }));
    },
    get finished() {
      return hasFlag(64);
    },
    get lost() {
      return hasFlag(128);
    },
    get health() {
      return playerState()?.health;
    },
    get checkpoint() {
      return playerState()?.checkpoint;
    },
    get bodies() {
      const box = playerBox();
      return core.list("carom_game_bodies", [owned.handle], sizeOf.body, (address) => bodyAt(address, box));
    },
    get player() {
      const box = playerBox();
      const address = firstBodyIfPlayer();
      return address ? bodyAt(address, box) : undefined;
    },
    get keys() {
      return counts("carom_game_keys");
    },
    get counters() {
      return counts("carom_game_counters");
    },
    get movers() {
      return core.list("carom_game_movers", [owned.handle], sizeOf.mover, (address) => ({
        progress: core.numberAt(address),
        pivot: core.pointAt(address + 8),
        shift: core.pointAt(address + 24),
        heading: core.pointAt(address + 40),
      }));
    },
    walls({ movingOnly = false, shownOnly = false } = {}) {
      const name = shownOnly ? "carom_game_shown_walls" : "carom_game_walls";
      return core.list(name, [owned.handle, Number(movingOnly)], sizeOf.segment, (address) => ({
        wall: core.idAt(address),
        from: core.pointAt(address + 8),
        to: core.pointAt(address + 24),
      }));
    },
    isTaken: (source) => ask("carom_game_is_taken", source),
    isShown: (source) => ask("carom_game_is_shown", source),
    positionOf: (marker) => pointsOf(marker)[0],
    pointsOf,
    heightOf(body) {
      core.call("carom_game_height", owned.handle, numberOfBody(body), core.cell);
      return core.numberAt(core.cell);
    },
    floorHeight(floor) {
      core.call("carom_game_floor_height", owned.handle, floor, core.cell);
      return core.numberAt(core.cell);
    },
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
    place: (body, { x, y }) => core.call("carom_game_place", owned.handle, numberOfBody(body), x, y),
    walk({ position, velocity, radius = 16, maxSlope, drops = false, box, step = 0 }) {
      const character = [position.x, position.y, velocity.x, velocity.y, radius, maxSlope, 0];
      const address = core.putNumbers([...character, ...(box ? numbersOfBox(box) : [])]);
      core.view.setInt32(address + 48, Number(drops), true);
      return core.move("carom_game_walk_box", owned.handle, address, box ? address + 56 : 0, step);
    },
    fly: (ball) => core.move("carom_game_fly", owned.handle, core.putNumbers(numbersOfBall(ball))),
    query: (filter) => queryOf(core, owned.handle, filter),
    free: () => owned.free(),
  };
  handlesOfGames.set(game, { core, handle: owned.handle });
  return game;
}
