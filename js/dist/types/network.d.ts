import type { Model, Place, Step } from "./model.js";
import type { Config, Tensors } from "./weights.js";
export type Weights = ReturnType<typeof nameWeights>;
export type Run = ReturnType<typeof allocateRun>;
export type Forward = (weights: Weights, run: Run, state: NetworkState, input: number[]) => void;
export type Network = Omit<Model, "reader"> & {
    reader: (place: Place) => Step<NetworkState>;
    config: Config;
    tensors: Tensors;
    run: Run;
};
export type NetworkState = {
    /**
     * undefined at the start mark
     */
    previous: NetworkState;
    position: number;
    /**
     * [alphabet]
     */
    logits: number[];
    /**
     * [width]
     */
    hidden: number[];
    /**
     * [sublayer][width]; this and the rest are a transformer's
     */
    inputs: number[][];
    /**
     * [layer][attention]
     */
    keys: number[][];
    /**
     * [layer][attention]
     */
    values: number[][];
};
/** @import { Model, Place, Step } from "./model.js" */
/** @import { Config, Tensors } from "./weights.js" */
/**
 * @typedef {ReturnType<typeof nameWeights>} Weights
 * @typedef {ReturnType<typeof allocateRun>} Run scratch space; it holds the last step's workings
 * @typedef {(weights: Weights, run: Run, state: NetworkState, input: number[]) => void} Forward
 * @typedef {Omit<Model, "reader"> & { reader: (place: Place) => Step<NetworkState>,
 *   config: Config, tensors: Tensors, run: Run }} Network
 */
/**
 * @typedef {object} NetworkState
 * @property {NetworkState} previous undefined at the start mark
 * @property {number} position
 * @property {number[]} logits [alphabet]
 * @property {number[]} hidden [width]
 * @property {number[][]} inputs [sublayer][width]; this and the rest are a transformer's
 * @property {number[][]} keys [layer][attention]
 * @property {number[][]} values [layer][attention]
 */
/**
 * @param {{ config: Config, tensors: Tensors }} file
 * @returns {Network}
 */
export declare function createNetwork({ config, tensors }: {
    config: Config;
    tensors: Tensors;
}): Network;
/**
 * @param {Tensors} tensors
 * @param {number} width
 * @param {number} layers
 */
declare function nameWeights(tensors: Tensors, width: number, layers: number): {
    output: number[][];
    outputBias: number[];
    start: number[];
    hidden: number[][];
    hiddenBias: number[];
    positions: number[][];
    blocks: {
        attentionMix: number[][];
        query: number[][];
        key: number[][];
        value: number[][];
        merge: number[][];
        mlpMix: number[][];
        gate: number[][];
        up: number[][];
        down: number[][];
    }[];
};
/**
 * @param {Config} config
 * @param {number} layers
 */
declare function allocateRun({ architecture, width, heads, attention, mlp }: Config, layers: number): {
    fromHidden: number[];
    reset: number[];
    update: number[];
    candidate: number[];
    x: number[];
    query: number[];
    attended: number[];
    change: number[];
    gate: number[];
    wide: number[];
    attention: number[][][];
};
export {};
