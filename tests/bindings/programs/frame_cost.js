// For carom-bench. Turns on the spot in first person in each page, at 1600×900 and with no graphics card.
// It prints a line a page: the milliseconds of processor time a frame in the page's thread, and in all of Chromium.
// Usage: frame_cost.js CHROMIUM PAGE...

import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [width, height] = [1600, 900];
/** One whole turn. */
const frames = 144;

const [executablePath, ...paths] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const browserTools = await browser.newBrowserCDPSession();

for (const path of paths) {
  const page = await browser.newPage({ viewport: { width, height } });
  const pageTools = await page.context().newCDPSession(page);
  await pageTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const secondsAfter = async (/** @type {number} */ count) => {
    await page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
    const { metrics } = await pageTools.send("Performance.getMetrics");
    const { processInfo } = await browserTools.send("SystemInfo.getProcessInfo");
    return [
      metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN,
      processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    ];
  };
  await page.goto(pathToFileURL(path).href);
  await page.click("#view");
  const view = await page.locator("canvas").evaluate((canvas) => canvas.clientHeight);
  await page.setViewportSize({ width, height: 2 * height - view });
  await page.keyboard.down("ArrowLeft");
  const before = await secondsAfter(frames / 2);
  const after = await secondsAfter(frames);
  console.log(after.map((seconds, index) => (1000 * (seconds - before[index])) / frames).join(" "));
  await page.close();
}
await browser.close();
