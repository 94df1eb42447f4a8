import type { Checks } from "./types.js";

/** Starts a second, larger core, which a game that makes no levels need not load. */
export function loadChecks(): Promise<Checks>;
