/** @import { Carom } from "./types.js" */
import { CaromError, Core } from "./core.js";
import { levelOf } from "./level.js";

/** WASI's number for "not supported". */
const notSupported = 52;

/**
 * @param {BufferSource} wasm
 * @returns {Promise<Carom>}
 */
export async function caromFrom(wasm) {
  if (!WebAssembly.validate(wasm))
    throw new CaromError("cannotRead", "This is not carom.wasm. A server may have sent a page in its place.");
  // The C library asks for a few system calls, to print with before it aborts. The core makes none.
  const system = new Proxy({}, { get: () => () => notSupported });
  const { instance } = await WebAssembly.instantiate(wasm, { wasi_snapshot_preview1: system });
  const core = new Core(instance);
  return { parseLevel: (text) => levelOf(core, text) };
}
