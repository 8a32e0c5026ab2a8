// The library's own source, for tests of what it may and may not hold.

import { readdirSync, readFileSync } from "node:fs";

export const LIBRARY = new URL("../../../js/", import.meta.url);

/** Paths from `folder`, with forward slashes. */
export const modulesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".js"));

export const libraryModules = () => modulesIn(LIBRARY).filter((path) => !path.startsWith("dist/"));

/** Without its comments. */
export const codeOf = (file) =>
  readFileSync(new URL(file, LIBRARY), "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
