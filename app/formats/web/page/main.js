/** @import { Setup } from "./types.js" */
import { caromFrom } from "../../../../core/bindings/web/src/carom.js";
import { bytesOfBase64 } from "../../../../core/bindings/web/src/core.js";
import { Eyes } from "./eyes.js";
import { element } from "./hud.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";

/** @param {string} id Of an element that holds deflated bytes, as Base64. */
function unpack(id) {
  const bytes = bytesOfBase64(element(id).textContent ?? "");
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

try {
  const carom = await caromFrom(await unpack("core").arrayBuffer());
  /** @type {Setup} */
  const setup = await unpack("setup").json();
  const pictures = setup.pictures.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(pictures.map((picture) => picture.decode()));
  const level = carom.parseLevel(new Uint8Array(await unpack("level").arrayBuffer()));
  const scene = new Scene(level, setup, pictures);
  new Session(scene, new Eyes(scene));
} catch (error) {
  element("help").textContent = String(error);
  throw error;
}
