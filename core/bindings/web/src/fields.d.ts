// The build makes this file from the core's tables. docs/level-file.md describes the fields.

import type { Properties, Vec2 } from "./types.js";

export type EventKind = "hit" | "freed" | "stuck" | "capped" | "invalid" | "collide" | "crush" | "take" | "finish" | "catch" | "enter" | "leave" | "teleport";

export interface Physics {
  gravity: Vec2;
  drag: number;
  bodiesCollide: boolean;
}
export interface PlayerStart {
  position: Vec2;
  radius: number;
  speed: number;
  mode: "slide" | "pushOut" | "platformer";
  jump: number;
  maxSlope: number;
  layer: number | undefined;
}
export interface Wall {
  id: number;
  from: Vec2;
  to: Vec2;
  layer: number;
  oneWay: boolean;
  bounce: number;
  friction: number;
  kick: number;
  smooth: boolean;
  passes: Array<string>;
  height: number;
  surface: string;
  properties: Properties;
}
export interface BallStart {
  id: number;
  position: Vec2;
  velocity: Vec2;
  radius: number;
  mass: number;
  bounce: number;
  layer: number | undefined;
}
export interface Marker {
  id: number;
  name: string;
  type: string;
  position: Vec2;
  facing: number;
  gives: string;
  exit: boolean;
  radius: number | undefined;
  enemy: { radius: number; speed: number; sight: number; patrol: Array<Vec2> } | undefined;
  layer: number | undefined;
  properties: Properties;
}
export interface Zone {
  id: number;
  name: string;
  type: string;
  points: Array<Vec2>;
  teleport: Vec2 | undefined;
  restart: boolean;
  gives: string;
  exit: boolean;
  layer: number | undefined;
  properties: Properties;
}
export interface Mover {
  id: number;
  name: string;
  walls: Array<number>;
  slide: Vec2;
  pivot: Vec2;
  turn: number;
  seconds: number;
  when: "always" | "loop" | "touch" | "button" | "given";
  wait: number;
  button: string;
  needs: string;
  spends: boolean;
}
export interface Layer {
  name: string;
  color: string;
  visible: boolean;
  locked: boolean;
}
export interface ThingType {
  name: string;
  color: string;
  icon: string;
  image: string;
  size: number;
  faces: boolean;
  role: "none" | "key" | "exit" | "enemy";
  speed: number;
  sight: number;
  fields: Properties;
}
export interface LevelLists {
  readonly physics: Physics;
  readonly player: PlayerStart | undefined;
  readonly walls: readonly Wall[];
  readonly balls: readonly BallStart[];
  readonly markers: readonly Marker[];
  readonly zones: readonly Zone[];
  readonly movers: readonly Mover[];
  readonly layers: readonly Layer[];
  readonly types: readonly ThingType[];
}
