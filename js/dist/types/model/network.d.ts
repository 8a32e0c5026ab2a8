import type { Network, State } from "../forward.js";
import type { Model, Place, Step } from "./model.js";
import type { FileConfig, Tensors } from "./weights.js";
export type NetworkModel = Network & Omit<Model, "reader"> & {
    reader: (place: Place) => Step<State>;
    config: FileConfig;
    tensors: Tensors;
};
/** @import { Matrix } from "../core/arithmetic.js" */
/** @import { Network, State, Weights } from "../forward.js" */
/** @import { Model, Place, Step } from "./model.js" */
/** @import { FileConfig, Tensors } from "./weights.js" */
/**
 * @typedef {Network & Omit<Model, "reader"> & {
 *   reader: (place: Place) => Step<State>, config: FileConfig, tensors: Tensors }} NetworkModel
 */
/**
 * @param {{ config: FileConfig, tensors: Tensors }} file
 * @returns {NetworkModel}
 */
export declare function createNetwork({ config, tensors }: {
    config: FileConfig;
    tensors: Tensors;
}): NetworkModel;
