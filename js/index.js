export { NonesuchError } from "./errors.js";
export { load } from "./load.js";
