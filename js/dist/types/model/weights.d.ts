export type FileConfig = import("../forward.js").Config & {
    regions: string[];
    anchors: number[][];
    spread: number;
    window: number;
    positions: number;
};
import type { Weights } from "../forward.js";
export type FileWeights = Weights & {
    conditions: number[][];
};
export type Tensors = Record<string, number[][]>;
/**
 * @param {Uint8Array} bytes
 * @param {string} file its name, for messages
 */
export declare function readWeights(bytes: Uint8Array, file: string): {
    config: FileConfig;
    weights: FileWeights;
    tensors: Tensors;
    header: import("./safetensors.js").Header;
};
