/** @import { PageSetup } from "./types.js" */
import { campaignOf } from "../../../../core/bindings/web/src/campaign.js";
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
  /** @type {PageSetup} */
  const setup = await unpack("setup").json();
  const pictures = setup.pictures.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(pictures.map((picture) => picture.decode()));
  const bytes = new Uint8Array(await unpack("level").arrayBuffer());
  const texts = setup.ends.map((end, index) => bytes.subarray(setup.ends[index - 1] ?? 0, end));
  const source = setup.campaign
    ? campaignOf(core, setup.campaign, (_, index) => texts[index])
    : levelOf(core, texts[0]);
  const scene = new Scene(source, setup, pictures);
  new Session(scene, new FirstPerson(core, scene));
} catch (error) {
  element("help").textContent = String(error);
  throw error;
}
