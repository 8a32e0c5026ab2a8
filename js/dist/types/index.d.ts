export { NonesuchError } from "./core/errors.js";
export { cultures } from "./dist/cultures.js";
export { learn, restore } from "./learn/learn.js";
export { load } from "./pack/load.js";
export type NameGenerator = import("./generate/generator.js").NameGenerator;
export type LoadOptions = import("./pack/load.js").LoadOptions;
export type NameOptions = import("./generate/options.js").NameOptions;
export type Person = import("./generate/people.js").Person;
export type PersonOptions = import("./generate/options.js").PersonOptions;
export type PackSource = import("./pack/pack.js").PackSource;
/**
 * @typedef {import("./generate/generator.js").NameGenerator} NameGenerator
 * @typedef {import("./pack/load.js").LoadOptions} LoadOptions
 * @typedef {import("./generate/options.js").NameOptions} NameOptions
 * @typedef {import("./generate/people.js").Person} Person
 * @typedef {import("./generate/options.js").PersonOptions} PersonOptions
 * @typedef {import("./pack/pack.js").PackSource} PackSource
 */
