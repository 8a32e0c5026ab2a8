import type { Network, State } from "../forward.js";
import type { Model, Place, Step } from "./model.js";
import type { FileConfig, FileWeights, Tensors } from "./weights.js";
export type NetworkModel = Network & Omit<Model, "reader"> & {
    reader: (place: Place) => Step<State>;
    config: FileConfig;
    tensors: Tensors;
};
/** @import { Network, State } from "../forward.js" */
/** @import { Model, Place, Step } from "./model.js" */
/** @import { FileConfig, FileWeights, Tensors } from "./weights.js" */
/**
 * @typedef {Network & Omit<Model, "reader"> & {
 *   reader: (place: Place) => Step<State>, config: FileConfig, tensors: Tensors }} NetworkModel
 */
/**
 * @param {{ config: FileConfig, weights: FileWeights, tensors: Tensors }} file
 * @returns {NetworkModel}
 */
export declare function createNetwork({ config, weights, tensors }: {
    config: FileConfig;
    weights: FileWeights;
    tensors: Tensors;
}): NetworkModel;
