// The build writes this module, from the core's tables.

import type { EventKind, LevelLists } from "./fields.js";

/** How many values something has. A map's have names. */
export type Arity = "one" | "optional" | "list" | "map";
/**
 * By key. A table in a table is a flag, with the fields that exist while it is set. One in brackets describes each
 * record of a list.
 */
export interface FieldTable {
  [key: string]: Arity | FieldTable | [FieldTable];
}

export const eventKinds: EventKind[];
export const fieldsOfRule: FieldTable;
/** `number` is its carom_list. */
export const lists: Record<keyof LevelLists, { number: number; arity: Arity; fields: FieldTable }>;
