import type { Pack, PackSource, Transfer } from "./pack.js";
export type LoadOptions = Transfer & {
    model?: string;
    precision?: "int8" | "f32";
};
export type LoadedGenerator = import("../generate/generator.js").NameGenerator & {
    pack: Pack;
    network: import("../model/network.js").NetworkModel;
    checks: import("../checks/checks.js").Checks;
};
/**
 * Loads one model of a pack, with its writer, if it has one, and the pack's checks.
 * @param {PackSource} source
 * @param {LoadOptions} [options]
 * @returns {Promise<LoadedGenerator>}
 */
export declare function load(source: PackSource, options?: LoadOptions): Promise<LoadedGenerator>;
