import type { Matrix, Vector } from "./core/arithmetic.js";
export type Config = {
    architecture: "rnn" | "gru" | "transformer";
    /**
     * A letters. The first, "", starts and ends a name.
     */
    alphabet: string[];
    /**
     * E, the length of a letter's vector
     */
    embedding: number;
    /**
     * W, the length of the vector that sums up a name; in a transformer, E
     */
    width: number;
    /**
     * L; from here on, 0 unless it is a transformer
     */
    layers: number;
    /**
     * H
     */
    heads: number;
    /**
     * Q, the length of a query, key or value, over all heads
     */
    attention: number;
    /**
     * M
     */
    mlp: number;
};
export type Weights = {
    /**
     * [A][E]
     */
    letters: Matrix;
    /**
     * recurrent: U, [G·W][E], where G is 3 in a GRU and 1 in an RNN
     */
    input: Linear;
    /**
     * recurrent: V, [G·W][W]
     */
    hidden: Linear;
    /**
     * transformer: [positions][W]
     */
    positions: Matrix;
    /**
     * transformer: [L]
     */
    blocks: Block[];
    /**
     * [A][W]
     */
    output: Linear;
};
export type Linear = {
    weight: Matrix;
    bias: Vector;
};
export type Block = {
    /**
     * [2][steps back][W], one before attention and one before the MLP
     */
    mixes: Matrix[];
    /**
     * [Q][W]; merge [W][Q]
     */
    attention: {
        query: Matrix;
        key: Matrix;
        value: Matrix;
        merge: Matrix;
    };
    /**
     * [M][W]; down [W][M]
     */
    mlp: {
        gate: Matrix;
        up: Matrix;
        down: Matrix;
    };
};
export type State = {
    /**
     * none at the start of a name
     */
    previous: State | undefined;
    position: number;
    /**
     * recurrent: [W], the whole name so far
     */
    hidden: Vector;
    /**
     * transformer: [L]; [Q], [Q], [2][W]
     */
    cache: {
        key: Vector;
        value: Vector;
        normed: Matrix;
    }[];
    /**
     * [A]
     */
    logits: Vector;
};
export type Work = ReturnType<typeof createWork>;
export type Network = {
    config: Config;
    weights: Weights;
    work: Work;
};
export type Reader = (network: Network, state: State, letter: Vector, condition: Vector) => Vector;
/** @param {Config} config Room for one step's workings, used again by the next. */
export declare function createWork({ architecture, width: W, layers: L, heads: H, attention: Q, mlp: M }: Config): {
    fromInput: Vector;
    fromHidden: Vector;
    reset: Vector;
    update: Vector;
    candidate: Vector;
    kept: WeakMap<WeakKey, any>;
    residual: Vector;
    mixed: Vector;
    change: Vector;
    query: Vector;
    shares: Matrix[];
    attended: Vector;
    gate: Vector;
    up: Vector;
};
/**
 * Reads one more letter. A name begins with letter 0 and no previous state.
 * @type {(network: Network, previous: State | undefined, letter: number, condition: Vector) => State}
 */
export declare function step(network: Network, previous: State | undefined, letter: number, condition: Vector): State;
