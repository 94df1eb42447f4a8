import { caromFrom } from "./carom.js";
import { CaromError, bytesOfBase64 } from "./core.js";

export { CaromError };

/** @type {typeof import("./types.js").loadCarom} */
export async function loadCarom(wasm) {
  wasm ??= bytesOfBase64((await import("./carom_wasm.js")).default);
  if (!(typeof wasm === "string" || wasm instanceof URL)) return caromFrom(wasm);
  const response = await fetch(wasm);
  if (!response.ok)
    throw new CaromError("cannotRead", `${response.url}: ${response.status} ${response.statusText}`);
  return caromFrom(await response.arrayBuffer());
}
