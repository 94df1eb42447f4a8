// x runs right and y runs down. A call that fails throws a CaromError, and has changed nothing.

import type { EventKind, LevelLists, Marker, Mover, Rule, Zone } from "./fields.js";

export * from "./fields.js";

/** Starts the core. The package holds it, but you may give the bytes or the address of carom.wasm. */
export function loadCarom(wasm?: BufferSource | URL | string): Promise<Carom>;

export class CaromError extends Error {
  readonly code: ErrorCode;
}
export type ErrorCode =
  | "badHandle"
  | "badArgument"
  | "cannotRead"
  | "syntax"
  | "invalid"
  | "newerVersion"
  | "overLimit"
  | "differs"
  | "outOfMemory"
  | "failed";

export interface Carom {
  /** Reads the contents of a .carom file. */
  parseLevel(text: string | Uint8Array): Level;
  /** Reads the contents of a .campaign file, and asks `read` for those of its levels. */
  parseCampaign(text: string | Uint8Array, read: LevelReader): Campaign;
}

/** The path is as the campaign's file has it. It may throw for a level that is missing. */
export type LevelReader = (path: string, index: number) => string | Uint8Array;
export interface CampaignLevel {
  name: string;
  path: string;
  position: Vec2 | undefined;
  /** Undefined if it could not be read. `fault` is then what was thrown. */
  level: Level | undefined;
  fault: unknown;
}
/** Freeing it frees its levels too. */
export interface Campaign extends Freeable {
  /** The name of the first level. */
  readonly start: string;
  readonly levels: readonly CampaignLevel[];
  /** The game goes from level to level, with the event "travel". */
  play(options?: { record?: boolean }): Game;
}

/** The garbage collector frees these too, but later. They may be freed in any order. */
export interface Freeable {
  free(): void;
}

export interface Vec2 {
  x: number;
  y: number;
}
export type Properties = Map<string, string | number | boolean>;

/** A ball with no radius has 8, and one with no mass or bounce has 1. */
export interface Ball {
  position: Vec2;
  velocity: Vec2;
  radius?: number;
  mass?: number;
  bounce?: number;
}

/** An upright box. With a corner of half its width it is a capsule, or if it is square a circle. */
export interface Box {
  size: Vec2;
  /** The radius of its corners. */
  corner?: number;
}

/** Each list is read when it is first asked for. Every default is filled in, and `layer` is an index. */
export interface Level extends LevelLists, Freeable {
  readonly properties: Properties;
  /** Those that do something in this level. */
  readonly buttons: readonly string[];
  /** The level's own. */
  readonly rules: readonly Rule[];
  /** The shots that a good player needs, or 0. */
  readonly par: number;
  /** Those of the thing's type and then its own, or with no thing the level's. */
  rulesOf(source: Marker | Zone | Mover | undefined): readonly Rule[];
  /** A game that records keeps its inputs, and its bodies can be changed only through them. */
  play(options?: { record?: boolean }): Game;
  /** Among the walls as they were drawn. */
  query(filter?: Filter): Query;
}

export interface Input {
  /** That the player wants in this step. */
  move?: Vec2;
  /** The names of those that are held. */
  buttons?: readonly string[];
  /** Gives the ball of this index a velocity. */
  shot?: { ball: number; velocity: Vec2 };
}
export interface Hit {
  wall: number;
  /** The share of the move, or of the step, gone at the hit. */
  t: number;
  point: Vec2;
  /** Of unit length, from the wall towards the body. */
  normal: Vec2;
}
export interface BodyName {
  kind: "player" | "ball" | "enemy";
  /** Among the balls, or the enemies. */
  index: number;
}
/** Its size and corner give its shape, whether that is a circle or a box. */
export interface Body extends BodyName, Required<Box> {
  /** It stays the same when others are removed. An enemy has its marker's. */
  id: number;
  position: Vec2;
  /** Of a ball, in units a second. */
  velocity: Vec2;
  radius: number;
  grounded: boolean;
  chasing: boolean;
  climbing: boolean;
  dashing: boolean;
  /** False for a ball that is pocketed, and an enemy that is hidden. */
  inPlay: boolean;
}
export interface GameEvent extends Hit {
  /** Later releases add kinds. */
  kind: EventKind;
  body: BodyName;
  id: number;
  /** Whom it met, for "collide" and "catch". */
  other: BodyName;
  /** From "crush" on: what it was that crushed, caught, or was taken or entered. */
  source: Mover | Marker | Zone | undefined;
  name: string;
  /** If a rule caused it: its place in the level's `rulesOf(source)`. */
  rule: number | undefined;
}
/** Its walls are turned about the pivot, and then shifted. */
export interface MoverPose {
  /** From 0 at rest to 1 at the far position. */
  progress: number;
  pivot: Vec2;
  shift: Vec2;
  /** What has become of one unit to the right. */
  heading: Vec2;
}
export interface Segment {
  wall: number;
  from: Vec2;
  to: Vec2;
}
export interface Motion {
  position: Vec2;
  /** After a slide, what the walls last touched leave of the move. */
  velocity: Vec2;
  /** The first. After a walk, the floor. */
  hit: Hit | undefined;
  stuck: boolean;
  capped: boolean;
  freed: boolean;
  invalid: boolean;
  /** After a walk: its run has met a wall. */
  blocked: boolean;
}
export interface Character {
  position: Vec2;
  /** The part across gravity is its run, and the rest is its fall. */
  velocity: Vec2;
  radius?: number;
  /** In place of the circle. */
  box?: Box;
  /** The highest ledge that it walks up. */
  step?: number;
  /** Degrees. */
  maxSlope: number;
  /** It falls through one-way floors. */
  drops?: boolean;
}

export interface Game extends Freeable {
  /** The move that the player wants in a step, for a stick or keys. A direction longer than 1 is shortened. */
  steer(direction: Vec2): Vec2;
  /** Plays 1/60 s. Each body's events are in time order. */
  step(input?: Input): GameEvent[];
  readonly steps: number;
  /** The one that it is in, and its place among a campaign's. */
  readonly level: Level;
  readonly levelIndex: number;
  /** A line for each level of its campaign that it has been in, in that order. */
  readonly scoreCard: { level: number; shots: number; par: number }[];
  /** The run is won. */
  readonly finished: boolean;
  readonly lost: boolean;
  /** The player's, if there is one. */
  readonly health: number | undefined;
  /** Where it restarts. At first, that is its start. */
  readonly checkpoint: Vec2 | undefined;
  /** The player if there is one, then the balls, then the enemies. */
  readonly bodies: Body[];
  readonly player: Body | undefined;
  /** How many the player has of each name. */
  readonly keys: Map<string, number>;
  /** Each that is above 0: the keys, and "shots". */
  readonly counters: Map<string, number>;
  /** In the order of the level's. */
  readonly movers: MoverPose[];
  /** Where they are now, in the level's order. `shownOnly` leaves out those of hidden movers. */
  walls(options?: { movingOnly?: boolean; shownOnly?: boolean }): Segment[];
  /** Whether the key of one of the level's markers or zones is gone. */
  isTaken(source: Marker | Zone): boolean;
  /** Whether to draw it. An enemy is among the bodies instead. */
  isShown(source: Marker | Zone | Mover): boolean;
  /** Of its feet: that of the highest floor that it overlaps, or 0 outside all floors. */
  heightOf(body: BodyName): number;
  /** Of the level's floor of this index, with its lifts where they are now. */
  floorHeight(floor: number): number;
  /** Where it is now. A mover may carry it. */
  positionOf(marker: Marker): Vec2;
  pointsOf(zone: Zone): Vec2[];

  /** Saves the state, as a game that can play on by itself. */
  copy(): Game;
  /** Takes the state of another game of the same level. */
  restore(saved: Game): void;
  /** The run so far, as the text of a file that the editor replays. */
  recording(): string;
  /** Plays such a text in place of the game's own run. */
  replay(recording: string | Uint8Array): void;

  /** Returns its id. */
  addBall(ball: Ball): number;
  removeBall(id: number): void;
  /** Puts the player, or a ball, there. */
  place(body: BodyName, position: Vec2): void;
  /** These two take a body of your own through the step that was just played. */
  walk(character: Character): Motion;
  fly(ball: Ball): Motion;
  /** Among the walls as they are at each call, without those that are hidden. */
  query(filter?: Filter): Query;
}

export interface Filter {
  /** Leaves out the walls that let this pass, such as "player" or "sight". */
  body?: string;
  /** Ids of walls. */
  ignore?: readonly number[];
}
export interface Path {
  outcome: "found" | "noWay" | "startInWall" | "goalInWall" | "tooFar" | "invalid" | "goalInZone";
  /** From the start to the goal. */
  points: Vec2[];
  /** The places in `points` that a teleporter leads to. The segment that ends there is not walked. */
  jumps: number[];
  length: number;
  /** That the start or the goal is in, or 0. */
  wall: number;
}

/** It may copy the level's walls, so keep it. */
export interface Query extends Freeable {
  /** The earliest hit of a circle whose centre goes from `start` by `move`. With no radius it is a ray. */
  cast(start: Vec2, move: Vec2, radius?: number): Hit | undefined;
  castAll(start: Vec2, move: Vec2, radius?: number): Hit[];
  castBox(start: Vec2, move: Vec2, box: Box): Hit | undefined;
  castBoxAll(start: Vec2, move: Vec2, box: Box): Hit[];
  overlapCircle(centre: Vec2, radius: number): number[];
  overlapBox(corner: Vec2, opposite: Vec2): number[];
  /** Its `t` is the distance. */
  nearestWall(point: Vec2, within?: number): Hit | undefined;
  slide(position: Vec2, move: Vec2, radius: number): Motion;
  pushOut(position: Vec2, radius: number): Motion;
  bounce(ball: Ball, seconds: number): Motion;
  /** With the body "player" it goes round restart zones, and through teleporters where that is shorter. */
  findPath(start: Vec2, goal: Vec2, radius: number): Path;

  // Batches are quicker, and make no object for each result. They fill `results` if you give it, and return it.

  /** A sweep is 5 numbers: start x and y, move x and y, radius. A hit is 6: wall or 0, t, point x and y, normal x and y. */
  castMany(sweeps: Float64Array, results?: Float64Array): Float64Array;
  /** Its sweep is 7 numbers: start x and y, move x and y, width, height, corner. */
  castManyBoxes(sweeps: Float64Array, results?: Float64Array): Float64Array;
  /** A motion is 11 numbers: position x and y, velocity x and y, a hit, and the flags of carom.h. */
  slideMany(sweeps: Float64Array, results?: Float64Array): Float64Array;
  /** A ball is 7 numbers: position x and y, velocity x and y, radius, mass, bounce. */
  bounceMany(balls: Float64Array, seconds: number, results?: Float64Array): Float64Array;
}

export interface Checks {
  /** Runs every check and the solver on the contents of a .carom file. A large level can take seconds. */
  check(text: string | Uint8Array): Report;
  /** Proves a campaign as one game. */
  checkCampaign(text: string | Uint8Array, read: LevelReader): Report;
}
/** It is about the level without its enemies. What is not known is undefined. */
export interface Report {
  sealed: boolean | undefined;
  finishable: boolean | undefined;
  /** An exit stays within reach, whatever the player does. */
  softlockFree: boolean | undefined;
  /** It is sealed or meant to be open and, if it has an exit, finishable with no softlock. */
  proved: boolean;
  /** Whether it can be finished, or why that is not known. */
  message: string;
  /** A recording for `replay` that finishes the level. */
  solution: string | undefined;
  /** The timed gates on its way. */
  races: Race[];
  /** Of a platformer's solution. */
  jumps: Jump[];
  /** Of the solution in a game of balls: the fewest that were found. */
  shots: AimedShot[];
  /** Empty unless the player is a platformer, as are the targets. */
  floors: PlatformFloor[];
  targets: PlatformTarget[];
  /** Of a campaign, in the order in which they open up. */
  levels: LevelAccess[];
  /** Errors first. */
  problems: Problem[];
}
export interface LevelAccess {
  name: string;
  reachable: boolean | undefined;
  /** From 1 for those that need no key, or 0 if no way was found. */
  stage: number;
  /** Keys from other levels, and for them. */
  needs: string[];
  gives: string[];
}
/** A gate that the solution gets past before it shuts. */
export interface Race {
  /** Seconds by which the player could have come later. */
  spare: number;
  message: string;
  position: Vec2;
  walls: number[];
}
/** A press of "jump" in a platformer's solution. */
export interface Jump {
  /** The player's centre at the press. */
  from: Vec2;
  /** Where it lands, or presses again. */
  to: Vec2;
  /** Of the press, from 1. */
  step: number;
  /** The steps in a row in which the press may come and still succeed, up to 30. */
  window: number;
  arc: Vec2[];
}
/** A shot of the solution in a game of balls. */
export interface AimedShot {
  from: Vec2;
  /** Where the ball stops, or the run ends. */
  to: Vec2;
  velocity: Vec2;
  /** From 1. */
  step: number;
  /** Degrees by which the aim may be off, to either side. */
  tolerance: number;
  path: Vec2[];
}
/** A place that a platformer may get to. */
export interface PlatformPlace {
  reach: "reached" | "unknown" | "out-of-reach";
  /** Moves, such as "airJumps". Without any one of them it is out of reach. */
  needs: string[];
}
/** A straight piece of still floor that the player has room to stand on. */
export interface PlatformFloor extends PlatformPlace {
  from: Vec2;
  to: Vec2;
}
/** A marker that is meant to be touched. */
export interface PlatformTarget extends PlatformPlace {
  position: Vec2;
}
export interface Problem {
  /** Such as "leak" or "softlock". */
  kind: string;
  severity: "error" | "warning";
  message: string;
  position: Vec2;
  walls: number[];
  /** The player's way into it, if it has one. */
  path: Vec2[];
  /** Of a campaign: the name of the one that it is in. */
  level: string | undefined;
}
