/** @import { Setup } from "./types.js" */
import { Core, bytesOfBase64 } from "../../../../core/bindings/web/src/core.js";
import { levelOf } from "../../../../core/bindings/web/src/level.js";
import { FirstPerson } from "./first_person.js";
import { element } from "./hud.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";

/** @param {string} id Of an element that holds deflated bytes, as Base64. */
function unpack(id) {
  const bytes = bytesOfBase64(element(id).textContent ?? "");
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

try {
  const core = await Core.start(await unpack("core").arrayBuffer());
  /** @type {Setup} */
  const setup = await unpack("setup").json();
  const pictures = setup.pictures.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(pictures.map((picture) => picture.decode()));
  const level = levelOf(core, new Uint8Array(await unpack("level").arrayBuffer()));
  const scene = new Scene(level, setup, pictures);
  new Session(scene, new FirstPerson(core, scene));
} catch (error) {
  element("help").textContent = String(error);
  throw error;
}
