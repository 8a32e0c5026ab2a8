// The main journeys in Firefox, which Playwright cannot drive. test_journeys.py calls this.
// Usage: node firefox_journeys.js PROGRAM URL

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

const HANG_GUARD = 180_000;
const [executablePath, site] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: HANG_GUARD });
const page = await browser.newPage();
page.setDefaultTimeout(HANG_GUARD);
// Firefox also reports downloads that were cut short by leaving a page. One that mattered would
// stop a journey.
page.on("pageerror", (error) => /ServiceWorker intercepted/.test(error) || console.error(error));
await page.setViewport({ width: 1280, height: 900 });

const click = (selector) => page.locator(selector).click();
const textOf = (selector) => page.$eval(selector, (element) => element.textContent);

/** Wait until an element has text that is, or is not, `text`. */
async function settled(selector, text = "", isWanted = false) {
  const isReady = (selector, text, isWanted) => {
    const now = document.querySelector(selector)?.textContent;
    return now && (now === text) === isWanted;
  };
  await page.waitForFunction(isReady, { polling: 50 }, selector, text, isWanted);
  return textOf(selector);
}

const JOURNEYS = {
  async invent() {
    await page.goto(`${site}#seed=1&region=Bayern&endsWith=ing`);
    const first = await settled("#names");
    assert.match(await textOf("#stage b"), /ing$/);
    await click("#keep:enabled");
    await click("#again");
    await settled("#names", first);
    await page.evaluate(() => history.back());
    await settled("#names", first, true);

    await click(".map.drawn");
    assert.match(await settled("#stage small", "Bayern"), /° N/);
    await page.type("[name=check]", "Ulm");
    await settled(".finding", "Ulm is real (Baden-Württemberg).", true);
    await page.goto(`${site}de/world/#region=Germany`);
    await settled("#stage small", "Deutschland", true);
    assert.ok(first.startsWith(await settled("#favourites b")));
  },

  async quiz() {
    await page.goto(`${site}quiz.html#round=firefox`);
    for (let turn = 1; turn <= 10; turn++) {
      if (turn === 5) await page.reload();
      await settled("#verdict strong", `${turn} of 10`, true);
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("Enter");
    }
    await settled("#score", "5 of 10", true);
  },

  async list() {
    await page.goto(`${site}list.html`);
    await click(".settled #example");
    const made = await settled("#names");
    await page.reload();
    await settled("#names", made, true);
    assert.match(await page.$eval("#pasted", (box) => box.value), /^Achernar\n/);
  },

  async letters() {
    await page.goto(`${site}letters.html#text=Rosenhei&temperature=0.2`);
    await settled(".predictor:nth-child(2) .chances b", "m", true);
    await click(".predictor:nth-child(2) .finish");
    await settled(".finished b", "Rosenheim", true);
  },

  async inside() {
    await page.goto(`${site}en/turkish/inside.html`);
    await page.waitForSelector("#vectors .plot-area");
    await page.$eval("#parity .primary", (button) => button.click());
    assert.match(await settled("#parity-result p"), /agrees with PyTorch/);
  },
};

try {
  for (const [name, journey] of Object.entries(JOURNEYS)) {
    await journey();
    console.log(name);
  }
} finally {
  await browser.close();
}
