import { readFile } from "node:fs/promises";
import { caromFrom } from "./carom.js";

export { CaromError } from "./core.js";

/** @type {typeof import("./types.js").loadCarom} */
export async function loadCarom(wasm = new URL("../carom.wasm", import.meta.url)) {
  return caromFrom(typeof wasm === "string" || wasm instanceof URL ? await readFile(wasm) : wasm);
}
