/** @import { Core } from "../../../../core/bindings/web/src/core.js" */
/** @import { Scene } from "./scene.js" */
import { handleOfGame } from "../../../../core/bindings/web/src/game.js";

/** The level from the player's eyes. The editor's own renderer draws it, through wasm/page_scene.cpp. */
export class FirstPerson {
  #core;
  #scene;
  /** @type {number[]} By level: of the renderer's scene, which is made when it is first shown. */
  #addresses = [];
  /** @type {number[] | undefined} */
  #textures;

  /**
   * @param {Core} core
   * @param {Scene} scene
   */
  constructor(core, scene) {
    this.#core = core;
    this.#scene = scene;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} heading
   */
  draw(context, heading) {
    const { width, height } = context.canvas;
    const address = (this.#addresses[this.#scene.index] ??= this.#makeScene());
    const size = 4 * width * height;
    const pixels = this.#core.reserve("output", size);
    this.#core.exports.page_draw(address, pixels, width, height, heading);
    const memory = /** @type {ArrayBuffer} */ (this.#core.view.buffer);
    context.putImageData(new ImageData(new Uint8ClampedArray(memory, pixels, size), width), 0, 0);
  }

  #makeScene() {
    const { game, setup, pictures } = this.#scene;
    const wasm = this.#core.exports;
    const textures = (this.#textures ??= pictures.map((picture) => this.#makeTexture(picture)));
    const scene = wasm.page_scene(handleOfGame(game, this.#core));
    for (const index of setup.walls) {
      const look = index === null ? null : setup.wallLooks[index];
      wasm.page_add_wall(scene, look ? textures[look.picture] : 0, Number(look?.continuous));
    }
    for (const picture of setup.balls) wasm.page_add_ball(scene, textures[picture]);
    for (const look of setup.markers)
      wasm.page_add_marker(
        scene,
        look ? textures[look.picture] : 0,
        Number(look?.ownImage),
        look?.radius ?? 0,
      );
    for (const look of setup.zones)
      wasm.page_add_zone(scene, look ? parseInt(`ff${look.color.slice(1)}`, 16) : 0);
    setup.floors.forEach((look, index) => {
      const images = [look?.picture, look?.ceilingPicture].map((picture) => textures[picture ?? -1] ?? 0);
      if (images.some(Boolean)) wasm.page_set_floor_images(scene, index, ...images);
    });
    return scene;
  }

  /** @param {HTMLImageElement} picture */
  #makeTexture(picture) {
    const wasm = this.#core.exports;
    const [width, height] = [wasm.page_texture_side(picture.width), wasm.page_texture_side(picture.height)];
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
    );
    context.drawImage(picture, 0, 0, width, height);
    const [pixels] = this.#core.putText(new Uint8Array(context.getImageData(0, 0, width, height).data));
    return wasm.page_texture(pixels, width, height, picture.width / picture.height);
  }
}
