// Playwright cannot drive an ordinary Firefox, so tests/parity/test_golden.py calls this.
// Usage: node firefox.js PROGRAM URL < EXPRESSION

import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 180_000 });
try {
  const page = await browser.newPage();
  await page.goto(url, { timeout: 180_000 });
  console.log(JSON.stringify(await page.evaluate(readFileSync(0, "utf8"))));
} finally {
  await browser.close();
}
