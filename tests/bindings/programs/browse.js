// Opens a page in Chromium, and does the acts of a JSON list with real input events. It prints what it reads, a line each.
// Usage: browse.js CHROMIUM PAGE desktop|phone ACTS

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, path, device, acts] = process.argv.slice(2);
const isPhone = device === "phone";
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({
  hasTouch: isPhone,
  isMobile: isPhone,
  viewport: isPhone ? { width: 390, height: 720 } : { width: 960, height: 600 },
});
const devTools = await page.context().newCDPSession(page);
page.on("pageerror", (error) => console.log(`error: ${error.message}`));
page.on("console", (message) => console.log(`console: ${message.text()}`));
page.on("dialog", (dialog) => console.log(`dialog: ${dialog.message()}`));

// Modules cannot come from files, so an address on this origin is answered from the working folder.
const origin = "http://game.test/";
await page.route(origin + "**", (route) =>
  route.fulfill({ path: route.request().url().slice(origin.length) }),
);
const address = path.startsWith("/") ? pathToFileURL(path).href : origin + path;
page.on("request", (request) => {
  if (path.startsWith("/") && request.url() !== address && !/^(data|blob):/.test(request.url()))
    console.log(`loads: ${request.url()}`);
});
await page.goto(address);

/** @type {(type: "touchStart" | "touchMove" | "touchEnd", points: {x: number, y: number}[]) => Promise<unknown>} */
const touch = (type, touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });

/**
 * In the page: the middle of the canvas's pixels that come nearest to one colour, and how many colours it has.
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
    x: box.left + scale * mean((i) => i % width),
    y: box.top + scale * mean((i) => Math.floor(i / width)),
    colors: new Set(colors).size,
  };
}

/** @type {Record<string, (first: string, second: string) => Promise<unknown>>} */
const verbs = {
  down: (key) => page.keyboard.down(key),
  up: (key) => page.keyboard.up(key),
  press: (key) => page.keyboard.press(key),
  click: (selector) => (isPhone ? page.tap(selector) : page.click(selector)),
  await: (selector, pattern) =>
    page
      .locator(selector)
      .filter({ hasText: new RegExp(pattern) })
      .waitFor(),
  read: async (selector) => console.log(await page.locator(selector).evaluate((node) => node.textContent)),
  count: async (selector) => console.log(String(await page.locator(selector).count())),
  colors: async () => console.log(String((await page.evaluate(survey, "#000000")).colors)),
  screenshot: (file) => page.screenshot({ path: file }),
  // From what has this colour, so many pixels to the right. The finger stays down.
  async drag(color, pixels) {
    const { x, y } = await page.evaluate(survey, color);
    await touch("touchStart", [{ x, y }]);
    await touch("touchMove", [{ x: x + Number(pixels), y }]);
  },
  lift: () => touch("touchEnd", []),
  async download(file) {
    const [download] = await Promise.all([page.waitForEvent("download"), verbs.click("#download", "")]);
    await download.saveAs(file);
    console.log(download.suggestedFilename());
  },
};
for (const [verb, first, second] of JSON.parse(await readFile(acts, "utf8")))
  await verbs[verb](first, second);
await browser.close();
