export { NonesuchError } from "./errors.js";
export { learn, restore } from "./learn.js";
export { load } from "./load.js";
export type NameGenerator = import("./generator.js").NameGenerator;
export type LoadOptions = import("./load.js").LoadOptions;
export type NameOptions = import("./options.js").NameOptions;
export type PackSource = import("./pack.js").PackSource;
/**
 * @typedef {import("./generator.js").NameGenerator} NameGenerator
 * @typedef {import("./load.js").LoadOptions} LoadOptions
 * @typedef {import("./options.js").NameOptions} NameOptions
 * @typedef {import("./pack.js").PackSource} PackSource
 */
