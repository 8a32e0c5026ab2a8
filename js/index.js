export { NonesuchError } from "./errors.js";
export { learn, restore } from "./learn.js";
export { load } from "./load.js";

/**
 * @typedef {import("./generator.js").NameGenerator} NameGenerator
 * @typedef {import("./load.js").LoadOptions} LoadOptions
 * @typedef {import("./options.js").NameOptions} NameOptions
 * @typedef {import("./pack.js").PackSource} PackSource
 */
