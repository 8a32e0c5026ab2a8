export type Config = {
    architecture: "rnn" | "gru" | "transformer";
    alphabet: string[];
    regions: string[];
    /**
     * latitude and longitude
     */
    anchors: number[][];
    spread: number;
    embedding: number;
    width: number;
    layers: number;
    heads: number;
    attention: number;
    mlp: number;
    window: number;
    positions: number;
};
export type Tensors = Record<string, number[][]>;
/** @param {Uint8Array} bytes */
export declare function readWeights(bytes: Uint8Array, file?: string): {
    config: Config;
    tensors: Tensors;
    header: import("./safetensors.js").Header;
};
