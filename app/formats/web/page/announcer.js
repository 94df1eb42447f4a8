/** @import { Body, BodyName, GameEvent } from "carom" */
/** @import { Hud } from "./hud.js" */
/** @import { Scene } from "./scene.js" */
import { clockText } from "./hud.js";
import { distance } from "./scene.js";

/** Tells the one who plays what has happened: a hurt, a checkpoint, a catch or the end. */
export class Announcer {
  #scene;
  #hud;
  #isInUpperHalf;
  #isCaught = false;
  #deaths = 0;

  /**
   * @param {Scene} scene
   * @param {Hud} hud
   * @param {(body: BodyName) => boolean} isInUpperHalf Of the view. A banner keeps clear of that body.
   */
  constructor(scene, hud, isInUpperHalf) {
    this.#scene = scene;
    this.#hud = hud;
    this.#isInUpperHalf = isInUpperHalf;
  }

  restart() {
    this.#isCaught = false;
    this.#deaths = 0;
    this.#hud.hideBanner();
    this.#hud.hideNotice();
  }

  /** @param {GameEvent[]} events Of one step. */
  follow(events) {
    const hud = this.#hud;
    /** @param {GameEvent["kind"]} wanted */
    const find = (wanted) => events.find(({ kind }) => kind === wanted);
    const notice = find("runaway") ?? find("die") ?? find("checkpoint");
    if (notice) hud.showNotice(hud.text(notice.kind), this.#scene.game.steps);
    if (find("travel")) {
      const { game, names, index } = this.#scene;
      hud.showNotice([...hud.scoreCardText(game).slice(-1), names[index]].join(" → "), game.steps);
      hud.hideBanner();
      this.#isCaught = false;
      return;
    }
    if (find("hurt")) hud.flash();
    if (find("die")) ++this.#deaths;

    const end = find("finish") ?? find("lose");
    const caught = find("catch");
    if (end) {
      this.#showEnd(end);
    } else if (caught && this.#scene.level.rulesOf(caught.source).length === 0) {
      // An enemy that has rules shows its catch by what they do.
      this.#isCaught = true;
      hud.showBanner({
        headline: hud.text("caught", caught.name || hud.text("enemy")),
        isLow: this.#isInUpperHalf(caught.other),
      });
    } else if (this.#isCaught && this.#hasEscaped()) {
      this.#isCaught = false;
      hud.hideBanner();
    }
  }

  /** @param {GameEvent} end */
  #showEnd({ kind, body }) {
    const hud = this.#hud;
    const { game } = this.#scene;
    const deaths = this.#deaths > 0 ? hud.text("deaths", String(this.#deaths)) : "";
    hud.hideNotice();
    hud.showBanner({
      headline: hud.text(kind, clockText(game.steps)),
      detail: [
        ...hud.scoreCardText(game),
        [hud.shotsText(game), ...hud.scoresText(game), deaths].filter(Boolean).join(" · "),
      ].join("\n"),
      isGood: kind === "finish",
      isLow: this.#isInUpperHalf(body),
    });
  }

  /** Whether there is room for the player between it and each enemy. */
  #hasEscaped() {
    const [player, ...others] = this.#scene.game.bodies;
    /** @param {Body} body */
    const isNear = ({ position, radius }) =>
      distance(position, player.position) <= radius + 1.5 * Math.max(player.size.x, player.size.y);
    return !others.some((body) => body.kind === "enemy" && body.inPlay && isNear(body));
  }
}
