// Drives a browser for browser.cpp. Each line of input is a verb and its arguments as a JSON list, and gets one in reply.
// Usage: browse.js CHROMIUM|FIREFOX

import { mkdtempSync, readdirSync, renameSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

const executablePath = process.argv[2];
const isFirefox = executablePath.includes("firefox");
const downloadsPath = isFirefox ? resolve(mkdtempSync("downloads-")) : "";
const browser = await (isFirefox
  ? firefox.launch({
      executablePath,
      channel: "moz-firefox",
      downloadsPath,
      // That panel would take the focus from the page.
      firefoxUserPrefs: { "browser.download.alwaysOpenPanel": false, "browser.download.panel.shown": true },
    })
  : chromium.launch({ executablePath }));
/** @type {import("playwright-core").Page} */
let page;
/** @type {import("playwright-core").CDPSession} */
let devTools;
let isPhone = false;
/** @type {string[]} */
const errors = [];

/** @type {Record<string, import("playwright-core").BrowserContextOptions>} */
const devices = {
  desktop: { viewport: { width: 960, height: 600 } },
  scriptless: { javaScriptEnabled: false },
  phone: { hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } },
  "phone on its side": { hasTouch: true, isMobile: true, viewport: { width: 720, height: 340 } },
};
/** Modules cannot come from files, so an address on this origin is answered from the working folder. */
const origin = "http://game.test/";

/** In the page: frames come only from `advance`, and `pixelOf` finds where a place of the level was drawn. */
function stopTime() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let time = 0;
  let view = new DOMMatrix();
  const { drawImage } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    /**
     * @this {CanvasRenderingContext2D}
     * @param {Parameters<typeof drawImage>} words
     */
    drawImage(...words) {
      view = this.getTransform();
      drawImage.apply(this, words);
    },
  });
  Object.assign(globalThis, {
    requestAnimationFrame: (/** @type {FrameRequestCallback} */ callback) => waiting.push(callback),
    advance(/** @type {number} */ steps) {
      for (; steps > 0; steps -= 5) {
        time += (Math.min(steps, 5) * 1000) / 60;
        for (const callback of waiting.splice(0)) callback(time);
      }
    },
    pixelOf(/** @type {number} */ x, /** @type {number} */ y) {
      const box = document.querySelector("canvas")?.getBoundingClientRect() ?? new DOMRect();
      const pixel = view.transformPoint({ x, y });
      return { x: box.x + pixel.x / devicePixelRatio, y: box.y + pixel.y / devicePixelRatio };
    },
  });
}

/**
 * @param {string} address
 * @param {string} device
 */
async function open(address, device, stopsTime = false) {
  await page?.close();
  page = await browser.newPage(devices[device]);
  isPhone = devices[device].hasTouch === true;
  if (isPhone) devTools = await page.context().newCDPSession(page);
  if (stopsTime) await page.addInitScript(stopTime);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "debug" || errors.push(message.text()));
  page.on("dialog", (dialog) => errors.push(dialog.message()));
  page.on("request", (request) => {
    if (address.startsWith("file:") && !request.isNavigationRequest() && !/^(data|blob):/.test(request.url()))
      errors.push(`It loads ${request.url()}`);
  });
  if (address.startsWith(origin))
    await page.route(origin + "**", (route) =>
      route.fulfill({ path: route.request().url().slice(origin.length) }),
    );
  await page.goto(address);
}

/**
 * Serves the working folder, and returns the address of its index.html, or none if Node is too old.
 * @param {"files" | "vite" | "vite build"} kind
 */
async function serve(kind) {
  if (kind === "files") return origin + "index.html";
  if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0) return "";
  const vite = await import("vite");
  const local = { host: "127.0.0.1", port: 0 };
  /** @type {import("vite").InlineConfig} */
  const config = { logLevel: "silent", server: local, preview: local };
  if (kind === "vite build") await vite.build(config);
  const server =
    kind === "vite" ? await (await vite.createServer(config)).listen() : await vite.preview(config);
  return server.resolvedUrls?.local[0];
}

/**
 * In the page: the middle of the canvas's pixels that come nearest to one colour, and how near they come.
 * @param {string} wanted
 */
function survey(wanted) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const { width, height } = canvas;
  // From a copy, since Chromium warns of a canvas that is read twice.
  const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  const colors = Array.from(
    new Uint32Array(data.buffer),
    (_, i) => (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2],
  );
  const rgb = parseInt(wanted.slice(1), 16);
  const gaps = colors.map((color) =>
    Math.hypot(...[0, 8, 16].map((shift) => ((color >> shift) & 255) - ((rgb >> shift) & 255))),
  );
  const least = gaps.reduce((a, b) => Math.min(a, b));
  const places = gaps.flatMap((gap, i) => (gap === least ? [i] : []));
  /** @param {(place: number) => number} part */
  const mean = (part) => places.reduce((sum, place) => sum + part(place), 0) / places.length;
  const box = canvas.getBoundingClientRect();
  const scale = box.width / width;
  return {
    gap: least,
    x: box.left + scale * mean((i) => i % width),
    y: box.top + scale * mean((i) => Math.floor(i / width)),
  };
}

/**
 * Firefox tells Playwright nothing of a download, so this waits for the file.
 * @param {string} file
 */
async function takeFirefoxDownload(file) {
  for (let tries = 0; tries < 600; ++tries) {
    await sleep(50);
    const [name, ...parts] = readdirSync(downloadsPath);
    if (
      !name ||
      parts.length > 0 ||
      name.endsWith(".part") ||
      statSync(resolve(downloadsPath, name)).size === 0
    )
      continue;
    renameSync(resolve(downloadsPath, name), file);
    return name;
  }
  throw new Error("Nothing was downloaded.");
}

/** @type {Record<string, (...words: never[]) => Promise<unknown>>} */
const verbs = {
  open,
  serve,
  down: (key) => page.keyboard.down(key),
  up: (key) => page.keyboard.up(key),
  press: (key) => page.keyboard.press(key),
  click: (selector) => (isPhone ? page.tap(selector) : page.click(selector)),
  focus: (selector) => page.focus(selector),
  touch: (type, touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints }),
  async flick(x, y) {
    // The times make it quick however slow the machine is.
    const now = Date.now() / 1000;
    for (let step = 0; step <= 5; ++step) {
      const type = step === 0 ? "touchStart" : step < 5 ? "touchMove" : "touchEnd";
      const touchPoints = step < 5 ? [{ x: x + 30 * step, y }] : [];
      await devTools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + 0.008 * step });
    }
  },
  await: (selector, pattern) =>
    page
      .locator(selector)
      .filter({ hasText: new RegExp(pattern) })
      .waitFor(),
  frames: (count) =>
    page.evaluate(async (/** @type {number} */ left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count),
  advance: (steps) => page.evaluate(`advance(${steps})`),
  pixel: (x, y) => page.evaluate(`pixelOf(${x}, ${y})`),
  async drag(fromX, fromY, toX, toY) {
    await page.mouse.move(fromX, fromY);
    await page.mouse.down();
    await page.mouse.move(toX, toY);
    await page.mouse.up();
  },
  read: (selector) => page.textContent(selector),
  count: (selector) => page.locator(selector).count(),
  box: (selector) => page.locator(selector).boundingBox(),
  scrolled: (selector) => page.locator(selector).evaluate((node) => node.scrollTop),
  survey: (color) => page.evaluate(survey, color),
  screenshot: async (path) => void (await page.screenshot({ path })),
  async download(file) {
    const clicked = isPhone ? page.tap("#download") : page.click("#download");
    if (isFirefox) return clicked.then(() => takeFirefoxDownload(file));
    const [download] = await Promise.all([page.waitForEvent("download"), clicked]);
    await download.saveAs(file);
    return download.suggestedFilename();
  },
};

for await (const line of createInterface(process.stdin)) {
  const [verb, ...words] = /** @type {[string, ...never[]]} */ (JSON.parse(line));
  const value = await verbs[verb](...words).catch((error) => void errors.push(String(error)));
  console.log(JSON.stringify({ value, errors: errors.splice(0) }));
}
await browser.close();
process.exit(); // Vite's servers would keep it running.
