import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const bundlesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".js"))
    .sort()
    .map((path) => `${path} ${readFileSync(join(folder, path), "utf8")}`);

test("the committed bundles are those of today's scripts and library", (t) => {
  const fresh = mkdtempSync(join(tmpdir(), "nonesuch-"));
  t.after(() => rmSync(fresh, { recursive: true }));
  execFileSync(process.execPath, [join(ROOT, "scripts/site-dist.js"), fresh], { timeout: 120_000 });
  const [made, committed] = [fresh, join(ROOT, "site_src/dist")].map(bundlesIn);
  assert.ok(made.length > 10 && `${made}` === `${committed}`, "Run `npm run dist`.");
});
