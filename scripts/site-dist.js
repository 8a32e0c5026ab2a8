// Writes site_src/dist: one file for each page and each worker, since every module that a browser
// has to ask for costs a round trip. It is committed so that building a site needs no Node.
// Usage: node scripts/site-dist.js [FOLDER]

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const scripts = fileURLToPath(new URL("../site_src/scripts", import.meta.url));
const out = process.argv[2] ?? join(scripts, "../dist");
const paths = readdirSync(scripts, { recursive: true, encoding: "utf8" }).map((path) =>
  path.replaceAll("\\", "/"),
);

/** @param {string} path @param {string} contents @param {"esm" | "iife"} format */
const bundle = (path, contents, format = "esm") =>
  build({
    stdin: { contents, resolveDir: scripts },
    outfile: join(out, path),
    bundle: true,
    minify: true,
    format,
    target: "es2022",
    charset: "utf8",
    banner: { js: `// Written by \`npm run dist\` from site_src/scripts/${path}.` },
  });

/** @param {string} path */
const page = (path) => bundle(path, `import "./${path}";`);

/** @param {string} path of a module whose exports the page can call */
const worker = (path) =>
  bundle(
    path,
    `import * as functions from "./${path}";
     import { serve } from "./shared/worker/serve.js";
     serve(functions);`,
  );

if (!process.argv[2]) rmSync(out, { recursive: true, force: true });
await Promise.all([
  bundle("early.js", 'import "./early.js";', "iife"),
  ...paths.filter((path) => path.endsWith("page.js")).map(page),
  ...paths.filter((path) => path.endsWith("worker.js")).map(worker),
]);
