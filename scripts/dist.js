// Writes js/dist, which is committed so that an install from git needs no build step.
// Usage: node scripts/dist.js [FOLDER]

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { CHECK_FILES } from "../js/checks/checks.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = process.argv[2] ?? join(root, "js/dist");
const NOTICE = "// Written by `npm run dist`.\n";

/** @param {string} path of a folder; those in it that have a manifest are packs */
function packsIn(path) {
  const folder = join(root, path);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => existsSync(join(folder, name, "manifest.json")));
}

/** @param {string[]} names */
function writeCultures(names) {
  const comment =
    '/** @type {readonly string[]} The shipped cultures. Each loads as "cultures/NAME". */';
  const list = `export const cultures = ${JSON.stringify(names)};`;
  writeFileSync(join(out, "cultures.js"), `${NOTICE}\n${comment}\n${list}\n`);
}

function writeTypes() {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const project = join(root, "scripts/tsconfig.types.json");
  execFileSync(process.execPath, [tsc, "-p", project, "--outDir", join(out, "types")], {
    stdio: "inherit",
  });
}

/** For a plain script tag. It finds the shipped packs from its own address, as js/pack/pack.js does. */
function writeClassicScript() {
  buildSync({
    absWorkingDir: root,
    entryPoints: ["js/index.js"],
    outfile: join(out, "nonesuch.js"),
    bundle: true,
    minify: true,
    format: "iife",
    globalName: "nonesuch",
    target: "es2022",
    define: { "import.meta.url": "scriptAddress" },
    banner: { js: `/*!\n${readFileSync(join(root, "LICENSE"), "utf8")}*/` },
    inject: ["scripts/script-address.js"],
  });
}

/**
 * `import pack from "nonesuch/NAME"`: the default model, its writer and the checks.
 * @param {string} name such as germany or cultures/welsh
 */
function writePackModule(name) {
  const folder = join(root, "packs", name);
  const manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const checks = CHECK_FILES.filter((file) => file in manifest.files);
  const models = [
    manifest.default_model,
    manifest.models[manifest.default_model].writer ?? [],
  ].flat();
  const files = ["manifest.json", ...models.map((model) => `${model}.int8.safetensors`), ...checks];
  const lines = files.map((file) => {
    const text = gzipSync(readFileSync(join(folder, file)), { level: 9 }).toString("base64");
    return `  "${file}": embedded("${text}"),\n`;
  });
  const terms = `/*! The nonesuch pack "${name}", ${manifest.licence}. Credits and terms: nonesuch/packs/${name}/LICENSE-NOTICES.txt */\n`;
  const library = "../".repeat(1 + name.split("/").length);
  mkdirSync(dirname(join(out, "packs", name)), { recursive: true });
  writeFileSync(
    join(out, `packs/${name}.js`),
    `${NOTICE}import { embedded } from "${library}pack/embedded.js";\n${terms}export default {\n${lines.join("")}};\n`,
  );
  writeFileSync(
    join(out, `packs/${name}.d.ts`),
    `${NOTICE}declare const files: Record<string, () => ReadableStream<Uint8Array>>;\nexport default files;\n`,
  );
}

for (const folder of ["types", "packs"]) {
  rmSync(join(out, folder), { recursive: true, force: true });
  mkdirSync(join(out, folder), { recursive: true });
}
const cultures = packsIn("packs/cultures");
writeCultures(cultures); // first, for the library imports it
writeTypes();
writeClassicScript();
for (const name of packsIn("packs")) writePackModule(name);
for (const name of cultures) writePackModule(`cultures/${name}`);
