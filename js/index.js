export { NonesuchError } from "./core/errors.js";
export { cultures } from "./dist/cultures.js";
export { learn, restore } from "./learn/learn.js";
export { load } from "./pack/load.js";

/**
 * @typedef {import("./generate/generator.js").NameGenerator} NameGenerator
 * @typedef {import("./pack/load.js").LoadOptions} LoadOptions
 * @typedef {import("./generate/options.js").NameOptions} NameOptions
 * @typedef {import("./generate/people.js").Person} Person
 * @typedef {import("./generate/options.js").PersonOptions} PersonOptions
 * @typedef {import("./pack/pack.js").PackSource} PackSource
 */
